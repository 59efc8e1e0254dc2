# The default board: its title, its `art` and `text`, and the set that its `spaces` names.
defaults: {art: , crop_of_art: , text: , color: accent, board_spaces: , arrangement: }

let:
  side: "[deck.width, deck.height] | min"
  rim: "[4, [side * 0.04, 10] | min] | max"

parts:
  heading:
    gap: 1.5
    halo: "{{ 'white' if art }}"
    color: "{{ color }} legible"
    column:
      - text: $name
        font: heading
        bold: yes
        size: "{{ [10, [side * 0.13, 40] | min] | max }}"
        line_height: 1.05
      - {text: $text, size: 10, color: ink}

layers:
  - {image: $art, focus: $crop_of_art}
  - if: not art
    stroke: "{{ color }} 60%"
    stroke_width: 0.6
    radius: 2
    margin: "{{ rim * 0.4 }}"
  - if: arrangement == 'loop'
    track: board_spaces
    path: edge
    padding: $rim
    gap: 1
    content: {use: heading, padding: 6, align: center, valign: middle}
    else:
      padding: $rim
      gap: "{{ rim * 0.6 }}"
      align: "{{ 'left' if arrangement else 'center' }}"
      valign: "{{ 'top' if arrangement else 'middle' }}"
      column:
        - {use: heading}
        - {if: arrangement == 'track', track: board_spaces, path: snake, grow: 1}
        - {if: arrangement == 'grid', grid: board_spaces, grow: 1}
        - {if: arrangement == 'hexes', hexes: board_spaces, grow: 1}
        - {if: arrangement == 'globe', map: board_spaces, spread: yes, grow: 1}
        - {if: arrangement == 'areas', map: board_spaces, grow: 1}
  - {if: arrangement == 'map', map: board_spaces}

# One face of a standee: art or an icon, over its name.
defaults: {value: , icon: , label: , text: , art: , color: accent}

fill: "{{ color }} 14%"
align: center
column:
  - grow: 1
    layers:
      - if: art
        image: $art
        fit: contain  # a figure keeps its head and its feet
        focus: bottom
        else: {icon: "{{ icon or 'account' }}", padding: [2.5, 2, 1], color: "{{ color }} legible"}
      - {if: art, icon: $icon, x: 1.5, y: 1.5, shape: circle, size: 7, padding: 1, fill: $color, icon_colors: no}
      - text: $value
        anchor: top-right
        x: 1.5
        y: 1.5
        shape: circle
        width: 7
        height: 7
        fill: $color
        bold: yes
        size: 10
        line_height: 1
  - {text: $text, size: 6.5, padding: [0.5, 1.5]}
  - text: "{{ label if label is not none else name }}"
    fill: $color
    padding: [1.2, 1.5, 1.6]
    font: Fira Sans Condensed
    weight: semibold
    size: "{{ [6, deck.width * 0.36] | max }}"
    line_height: 1
    lines: 2

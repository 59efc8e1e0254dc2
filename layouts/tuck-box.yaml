# Every panel of a tuck box. `panel` is front, back, side, top or bottom.
defaults: {text: , icon: cards, art: , color: accent, panel: front, cards: }

let:
  crowd: game.players
  title: game.title if name | lower in ('box', 'tuck', 'tuckbox', 'tuck box') else name

styles:
  title: {font: heading, bold: yes, line_height: 1.05}

parts:
  facts:
    size: 8
    text: >-
      {{ cards }} card{{ 's' if cards != 1 }}{% if crowd %} · {{ crowd[0] }}{% if crowd | length > 1 %}–{{ crowd[-1] }}{% endif %}
      players{% endif %}
  front:
    layers:
      - if: art
        image: $art
        else: {stroke: "{{ color }} 50%", stroke_width: 0.4, radius: 2, margin: [12, 4, 4]}
      - padding: [15, 6, 7]
        gap: 3
        valign: "{{ 'bottom' if art else 'middle' }}"
        halo: "{{ color if art }}"
        column:
          - {if: not art, icon: $icon, width: "{{ [deck.width, deck.height * 0.6] | min * 0.5 }}", icon_colors: no}
          - {text: $title, style: title, size: "{{ [6, deck.width * 0.32] | max }}", lines: 3}
          - {if: title == game.title, text: $game.subtitle, italic: yes, size: 9}
          - {if: title != game.title, text: $game.title, size: 9}
  back:
    padding: [7, 6]
    gap: 3
    valign: middle
    column:
      - {text: $title, style: title, size: 13, lines: 2}
      - {width: 12, height: 0.4, fill: "{{ color }} 50%"}
      - {text: $text, size: 9}
      - {use: facts}
      - {text: $game.author, size: 8}
  edge:
    if: deck.height >= 5
    text: $title
    style: title
    size: "{{ [6, [deck.height * 1.3, 16] | min] | max }}"
    padding: [1, 4]
    valign: middle

fill: $color
align: center
layers:
  - {if: panel == 'front', use: front}
  - {if: panel == 'back', use: back}
  - {if: "panel not in ('front', 'back')", use: edge}

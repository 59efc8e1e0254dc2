# The default card. It draws whichever of these fields the deck has.
defaults: {cost: , type: , text: , flavor: , art: , art_if_missing: , crop_of_art: , icon: , color: accent}

styles:
  name: {font: heading, size: 12, bold: yes, lines: 2, line_height: 1.05}
  type: {size: 8, weight: semibold, tracking: 0.02, color: "{{ color }} legible"}
  text: {size: 11, line_height: 1.22}
  flavor: {font: PT Serif, italic: yes, size: 8, color: "#4d4d52"}

parts:
  heading:
    fill: $color
    padding: [3.4, 3.8, 2.2]
    min_height: 13.5
    gap: 1.8
    valign: middle
    row:
      - {if: art, icon: $icon, size: 6, icon_colors: no}
      - {text: $name, style: name, grow: 1}
      - {use: cost}
  cost:
    text: $cost
    fill: white
    radius: 4
    width: fit
    min_width: 8
    max_width: 20
    height: 8
    padding: [0.8, 1.3]
    align: center
    valign: middle
    size: 13
    bold: yes
    line_height: 1
    color: "{{ color }} legible"
  art: {image: $art, if_missing: $art_if_missing, focus: $crop_of_art, grow: 1, min_height: 14}
  type:
    text: $type
    style: type
    fill: "{{ color }} 14%"
    padding: [1.2, 3.8]
  emblem: {icon: $icon, grow: 1, max_height: 28, color: "{{ color }} legible", opacity: 0.8}
  ornament:
    gap: 1.2
    valign: middle
    row:
      - {width: 18%, height: 0.25, fill: "{{ color }} 60%"}
      - {shape: diamond, size: 1.8, fill: "{{ color }} 80%"}
      - {width: 18%, height: 0.25, fill: "{{ color }} 60%"}
  words:
    padding: [2.4, 3.8, 2]
    gap: 1.6
    column:
      - {text: $text, style: text, size: 9}
      - {text: $flavor, style: flavor}
  # With no art, the words and the icon get a panel of their own.
  panel:
    grow: 1
    margin: [2.4, 3]
    padding: [2, 1.8]
    gap: 2
    radius: 2
    fill: "{{ color }} 5%"
    stroke: "{{ color }} 35%"
    stroke_width: 0.25
    align: center
    column:
      - grow: 1
        gap: 2.5
        valign: middle
        column:
          - if: text
            use: emblem
            else: {use: emblem, if: icon, else: {use: filler}}
          - {text: $text, style: text}
      - {use: ornament}
      - {text: $flavor, style: flavor}
  filler: {icon: star-four-points, grow: 1, max_height: 28, color: "{{ color }} 25%"}
  foot: {height: 2.6, fill: $color}

  # A tile or a strip has room only for its words.
  compact:
    grow: 1
    fill: "{{ color }} 10%"
    padding: 3
    gap: 0.6
    align: center
    valign: middle
    line_height: 1.05
    column:
      - {image: $art, if_missing: $art_if_missing, focus: $crop_of_art, grow: 1}
      - if: cost is not none and deck.width >= 28 and deck.height >= 20
        gap: 1
        valign: middle
        row:
          - {text: $name, grow: 1, font: heading, size: 11, bold: yes, color: "{{ color }} legible"}
          - {use: cost, size: 9, min_width: 4.6, max_width: 12, height: 4.6, padding: [0.3, 0.8], stroke: $color, stroke_width: 0.2}
        else: {text: "{{ name }} {{ '·' if name and cost is not none }} {{ cost }}", font: heading, size: 11, bold: yes, color: "{{ color }} legible"}
      - {text: $type, size: 7, color: "{{ color }} legible"}
      - {icon: $icon, grow: 1, color: "{{ color }} legible"}
      - {text: $text, size: 8}
      - {text: $flavor, style: flavor, size: 7}

column:
  - if: is_small
    use: compact
    else:
      - {use: heading}
      - {use: art}
      - {use: type}
      - {if: art, use: words, else: {use: panel}}
      - {use: foot}

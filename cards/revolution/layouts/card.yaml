# The face of every playing card.
include: look.yaml
# Switch and Reverse have no suit, and take these.
defaults: {color: ink, frame_icon: frame-plain, field_icon: field-round}

parts:
  index:
    x: 3
    y: 3.2
    width: 9
    gap: 0.4
    column:
      - {text: $value, size: 22, bold: yes, tracking: -0.05, line_height: 0.95, lines: 1}
      - {if: "value in (6, 9)", width: 4.4, height: 0.5, fill: $color}   # tells them apart
      - if: suit
        icon: $suit_icon
        size: 6.2
        else: {icon: $icon, size: 9}
  pips:   # one for each point of value, or both emblems on a card that goes on either suit
    if: suit
    width: 27
    columns: 5
    gap: 0.5
    row: [{each: value, draw: {icon: $suit_icon, height: 4.6}}]
    else: {text: <star-four-points>, size: 18}

color: $color
align: center
layers:
  - {icon: $frame_icon, fit: cover}
  - {use: index, anchor: top-left}
  - {use: index, anchor: top-right}
  - {use: index, anchor: bottom-left, rotate: 180}
  - {use: index, anchor: bottom-right, rotate: 180}
  - padding: [6.5, 7, 6]
    column:
      - {height: 11, valign: middle, column: [{use: pips}]}
      - {use: arms, with: {crest: $icon, field: $field_icon}, width: 43}
      - {text: "{{ rank or name }}", style: title, width: fit, name: rank}
      - grow: 1
        width: 33
        valign: middle
        size: 8.5
        min_size: 8
        line_height: 1.15
        color: ink
        column:
          - {text: $text}
          - {text: $flavor, italic: yes}

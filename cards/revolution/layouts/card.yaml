# The face of every playing card. Switch and Reverse have no colour, and take these defaults.
include: look.yaml
defaults: {color: ink, frame: frame-plain, field: field-round}

parts:
  index:
    x: 3
    y: 3.4
    width: 9
    gap: 0.3
    column:
      - {text: $value, size: 22, bold: yes, tracking: -0.05, line_height: 1, lines: 1}
      - {icon: "{{ emblem or crest }}", size: "{{ 6.4 if value else 9 }}"}

color: $color
align: center
layers:
  - {icon: $frame, fit: cover}
  - {use: index, anchor: top-left}
  - {use: index, anchor: top-right}
  - {use: index, anchor: bottom-left, rotate: 180}
  - {use: index, anchor: bottom-right, rotate: 180}
  - padding: [6, 7]
    column:
      - height: 11   # a pip for each point of value
        width: 26
        valign: middle
        row: [{each: value or 0, draw: {icon: $emblem, size: 4.4}}]
        columns: 5
      - {use: arms, with: {crest: $crest, field: $field}, width: 43}
      - {text: "{{ title or name }}", style: title}
      - grow: 1
        width: 32
        valign: middle
        size: 8
        line_height: 1.15
        color: ink
        column:
          - {text: $text}
          - {text: $motto, italic: yes}

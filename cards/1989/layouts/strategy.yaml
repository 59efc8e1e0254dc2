include: look.yaml
let:
  look: facts.sides[side]
  tone: facts.sides[side].color

padding: 3.5
gap: 1.6
column:
  - height: 13
    gap: 2
    valign: middle
    row:
      - name: ops
        width: 11
        height: 13
        fill: $tone
        align: center
        valign: middle
        column:
          - {text: $ops, style: poster, size: 25, line_height: 0.9}
          - {text: Ops, style: label, size: 6.5}
      - {name: title, text: $name, style: poster, size: 15, lines: 2, color: $tone, grow: 1}
  - height: 32.5
    fill: "{{ tone }} 7%"
    layers:
      - {use: backdrop, with: {look: $look}}
      # The picture is printed twice, as by a duplicator that slipped.
      - {icon: "mdi:{{ icon }}", margin: [2.8, 0, 5.4, 1.6], color: ink, opacity: 0.3}
      - {icon: "mdi:{{ icon }}", margin: [2, 0, 6.2, 0], color: $tone}
      - {anchor: top-left, size: 8.5, padding: 1.1, fill: white, stroke: $tone, icon: $look.icon}
      - anchor: bottom
        width: 100%
        fill: $tone
        padding: [0.7, 1.5]
        style: label
        row: [{name: side, text: $side, weight: black}, {text: $date, grow: 1, align: right}]
  - {name: event, text: $text, size: 10, min_size: 8.5, line_height: 1.17, grow: 1, valign: middle}
  - {height: 0.2, fill: ink 45%}
  - {text: $flavor, style: typed, min_height: 6, valign: middle}
  - use: card_foot
    with: {note: "{{ '<once> Remove after event' if after == 'remove' }}"}

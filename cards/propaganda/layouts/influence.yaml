include: look.yaml

padding: 3
gap: 1.5
column:
  - height: 37
    clip: yes
    fill: cream
    stroke: coal
    stroke_width: 0.4
    layers:
      - {use: rays, with: {icon: beams, color: yellow 55%}}
      - {use: disc, with: {icon: $icon, color: coal, ring: ochre, across: 22}, anchor: top-right, x: 3.5, y: 2.5}
      - {use: band, with: {words: $name, color: ochre, edge: coal, room: 35}, size: 11, anchor: bottom, y: 4}
      - {use: price, with: {cost: $cost, across: 9}, anchor: top-left, x: 1.2, y: 1.2}
  - {text: $text, grow: 1, size: 9.5, min_size: 8, line_height: 1.12, align: center, valign: middle, padding: [0, 0.5]}
  - {text: Political influence, style: label, size: 6.5, color: ochre, align: center, padding: [0, 0, 0.5]}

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
      - {use: rays, with: {color: yellow 55%}}
      - {use: disc, with: {icon: $icon, color: coal, ring: ochre, across: 22}, anchor: top-right, x: 3.5, y: 2.5}
      - {use: band, with: {words: $name, color: coal, edge: ochre, room: 35}, size: 11, anchor: bottom, y: 4}
      - {use: price, with: {cost: $cost, across: 9}, anchor: top-left, x: 1.2, y: 1.2}
  - {text: $text, grow: 1, size: 11, min_size: 8, line_height: 1.08, align: center, valign: middle, padding: [0, 0.5]}
  - {fill: coal, height: 0.3}
  - {text: $flavor, italic: yes, size: 7.5, lines: 1, align: center, padding: [0, 0.3, 0.6]}

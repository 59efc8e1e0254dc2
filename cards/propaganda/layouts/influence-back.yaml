# The piles lie face down, so the back shows the cost.
include: look.yaml

padding: 3.5
layers:
  - clip: yes
    stroke: ochre
    stroke_width: 0.7
    layers:
      - {use: rays, with: {color: yellow 55%}}
      - {icon: bank, size: 11, color: coal, anchor: top, y: 3.5}
      - {use: price, with: {cost: $cost, across: 24}, anchor: center, y: -1}
      - {use: band, with: {words: Influence, color: coal, edge: ochre, room: 33}, size: 15, anchor: bottom, y: 5}

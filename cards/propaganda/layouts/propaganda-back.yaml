include: look.yaml
let:
  side: facts.sides[deck.name]

padding: 4
layers:
  - clip: yes
    stroke: $side.color
    stroke_width: 0.8
    layers:
      - {use: rays, with: {color: "{{ side.color }} 24%"}}
      - use: disc
        with: {icon: $deck.name, color: $side.color, ring: $side.second, across: 44}
        anchor: center
        y: -6
      - use: band
        with: {words: $side.title, color: $side.color, edge: $side.second}
        size: 22
        anchor: bottom
        y: 9

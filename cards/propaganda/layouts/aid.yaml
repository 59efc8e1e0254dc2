# The turn, the prices and the zones, straight from the rulebook.
include: look.yaml
let:
  look: facts.sides[side]

padding: 5
gap: 3
column:
  - height: 26
    clip: yes
    fill: cream
    stroke: coal
    stroke_width: 0.4
    layers:
      - {use: rays, with: {color: "{{ look.color }} 24%"}}
      - use: band
        with: {words: $name, color: $look.color, edge: $look.second, room: 60}
        rotate: -4
        size: 26
        anchor: center
      - use: disc
        with: {icon: $side, color: $look.color, ring: $look.second, across: 22}
        anchor: left
        x: 3
  - {section: [Your turn, Surcharge, Zones], grow: 1, size: 10, accent: $look.color}

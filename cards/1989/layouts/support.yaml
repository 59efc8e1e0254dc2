include: look.yaml
let: {look: "facts.sides[side]", points: value}
fill: "{{ look.color }} 18%"
padding: 1.1
align: center
valign: middle
gap: 0.2
row:
  - {icon: $look.icon, size: 5}
  - {text: $points, style: poster, size: 20, color: $look.color}

include: look.yaml
padding: 4.5
column:
  - grow: 1
    valign: spread
    stroke: ink
    stroke_width: 0.5
    column:
      - {use: half, with: {look: $facts.sides.Communist}}
      - {use: year, with: {points: 62}, align: center, padding: [1.5, 0, 0.5]}
      - {use: half, with: {look: $facts.sides.Democrat}}

parts:
  half:
    params: {look: }
    height: 25.5
    margin: 1.2
    clip: yes
    layers:
      - {icon: $look.backdrop, anchor: center, size: 64, color: "{{ look.color }} 22%"}
      - {icon: $look.icon, anchor: center, size: 18}

include: look.yaml
padding: 4.5
column:
  - grow: 1
    stroke: ink
    stroke_width: 0.5
    padding: 1.2
    valign: spread
    column:
      - {use: banner, with: {look: $facts.sides.Communist}, height: 26}
      - {use: year, with: {points: 62}, align: center}
      - {use: banner, with: {look: $facts.sides.Democrat}, height: 26}

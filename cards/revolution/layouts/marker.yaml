include: look.yaml

color: accent
layers:
  - {icon: rosette, color: accent 60%, margin: 1.5}
  - {shape: circle, margin: 8, fill: white, stroke: gold, stroke_width: 0.6}
  - anchor: center
    width: 33
    align: center
    column:
      - {icon: government, size: 17}
      - {text: Government, style: title, size: 10, tracking: 0.03}

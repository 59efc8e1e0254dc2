include: look.yaml

fill: "{{ color }} 25%"
padding: 1.2
layers:
  - shape: circle
    stroke: $color
    stroke_width: 0.7
    style: centered
    column:
      - {text: $value, style: figure, size: 15}
      - {icon: coin, size: 4.5, color: $color, icon_colors: no}

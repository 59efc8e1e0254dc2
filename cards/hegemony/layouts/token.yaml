# Resources: the greater the value, the deeper the tint.
include: look.yaml

fill: "{{ color }} {{ 8 if value == 1 else 20 if value == 3 else 34 }}%"
style: centered
column:
  - {text: $value, style: figure, size: 16, color: ink}
  - {icon: $icon, size: 6.5, color: "{{ color }} 115%", icon_colors: no}

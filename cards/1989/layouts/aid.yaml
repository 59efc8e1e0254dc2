# The stock aid, under a poster heading.
extends: aid
include: look.yaml
defaults: {columns: 2}

styles:
  body: {size: 10.5, line_height: 1.25}

parts:
  heading:
    margin: [7, 7.5, 0]
    gap: 4
    valign: middle
    row:
      - {use: banner, with: {look: "{{ facts.sides[side] }}", side_length: 13}, width: 40, height: 18}
      - {text: $side_name, style: poster, size: 30, color: $color, grow: 1}
      - {use: year, with: {points: 30, slip: 0.5}, width: 26}
  foot: {height: 0.9, fill: $color, margin: [0, 7.5, 6]}

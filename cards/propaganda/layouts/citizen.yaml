# One face of a citizen: a black figure under the sign of their trade.
include: look.yaml

fill: cream
layers:
  - {use: rays, with: {color: yellow 50%}}
  - align: center
    padding: [1.5, 0, 0]
    gap: 0.6
    column:
      - {icon: $icon, size: 6.5, color: coal}
      - {icon: target, grow: 1, color: coal}
      - {text: $name, style: shout, size: 9, lines: 1, fill: coal, padding: 1.2, margin: [0, 0, 1]}

include: look.yaml

column:
  - {use: heading, with: {emblem: $back_icon}, min_height: 12}
  - use: scene
    with: {skyline: capitalist}
    grow: 1
    content: {text: "+{{ facts.loan.amount }} <coin>", style: figure, size: 20, anchor: center, width: fit, fill: white, radius: 2, padding: [1.5, 2.5]}
  - {text: $text, padding: [2, 3.4, 3.4], size: 8, paragraph_gap: 0.4}

include: look.yaml

column:
  - {use: heading, with: {color: capitalist, size: 11}, min_height: 10}
  - use: scene
    with: {skyline: capitalist, color: capitalist}
    grow: 1
    content: {use: medal, with: {icon: $icon, color: capitalist}, size: 15, padding: 2.4, anchor: center}
  - padding: [2, 3.4]
    gap: 1
    align: center
    column:
      - gap: 3
        row:
          - {if: food, text: "{{ food }} <food>", style: figure, size: 18}
          - {if: luxury, text: "{{ luxury }} <luxury>", style: figure, size: 18}
      - {text: "for **{{ cost }}** <coin>", size: 12}
  - fill: capitalist 12%
    padding: [1.2, 3.4, 3.2]
    gap: 0.6
    align: center
    column:
      - {text: Tariff to store at home, style: label, size: 7, tracking: 0.02}
      - row:
          - each: facts.sections
            draw:
              let: {tariff: "food * facts.terms.food_tariff[item] + luxury * facts.terms.luxury_tariff[item]"}
              text: "6{{ item }} **{{ tariff }}**"
              font: heading
              size: 9
              grow: 1

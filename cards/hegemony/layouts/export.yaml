include: look.yaml

column:
  - {use: heading, with: {emblem: $back_icon}}
  - grow: 1
    padding: [2, 3.6, 0]
    gap: 1.4
    column:
      - each: facts.goods
        as: good
        draw:
          grow: 1
          fill: "{{ good }} 11%"
          radius: 1.6
          padding: [0, 2.5]
          gap: 2
          valign: middle
          row:
            - {icon: $good, size: 10}
            - grow: 1
              gap: 1.2
              align: right
              column:
                - each: card[good]
                  draw: {text: "{{ item | replace(' for ', ' <' ~ good ~ '>  →  ') }} <coin>", style: figure, size: 13}
  - {text: Make each transaction once per Export., size: 8, align: center, padding: [1.4, 3.6, 3.2]}

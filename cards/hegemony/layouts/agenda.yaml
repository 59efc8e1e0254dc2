include: look.yaml

column:
  - {use: heading, with: {color: state, emblem: $back_icon}}
  - use: scene
    with: {color: state}
    height: 21
    content: {use: medal, with: {icon: $icon, color: state}, size: 17, anchor: center}
  - grow: 1
    padding: [2, 3.6]
    valign: spread
    column:
      - each: facts.policies
        as: key, policy
        draw:
          if: card[key]
          gap: 2
          valign: middle
          row:
            - {use: section, with: {policy: $key, section: "{{ card[key] }}"}, size: 13, width: 10, height: 7}
            - {text: $policy.name, font: heading, weight: medium, size: 10.5, grow: 1, lines: 1}
            - {icon: $policy.icon, size: 5, color: state, icon_colors: no}
  - {text: "Scoring: **1** <vp> for each match.", fill: state 14%, size: 9, align: center, padding: [1.4, 3.6, 3.2]}

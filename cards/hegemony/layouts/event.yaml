include: look.yaml

column:
  - {use: heading, with: {color: state, emblem: $back_icon}}
  - use: scene
    with: {skyline: middle, color: state}
    grow: 1
    content: {use: medal, with: {icon: $icon, color: state}, size: 16, anchor: center}
  - padding: [1.4, 3.6, 2]
    gap: 1.1
    column:
      - {text: $flavor, style: flavor}
      - {text: $task, name: Task, size: 11, weight: semibold, align: center, line_height: 1.1}
      - each: facts.classes
        as: class
        draw:
          if: card[class]
          name: Reward for each choice
          fill: "{{ class }} 13%"
          radius: 1.4
          padding: [1, 1.6]
          gap: 1.6
          valign: middle
          row:
            - {icon: $class, size: 5}
            - {text: "Gain {{ card[class] }}", size: 9.5, grow: 1, lines: 1}
  - {text: "**Ignored:** {{ penalty }}", name: Penalty, fill: state 14%, size: 8.5, align: center, padding: [1.4, 3.6, 3.2]}

include: look.yaml

column:
  - {use: heading, with: {emblem: $back_icon, size: 11}, min_height: 12}
  - each: "['working', 'middle']"
    as: class
    draw:
      grow: 1
      fill: "{{ class }} 12%"
      padding: [1.5, 3.4, 3]
      gap: 1.5
      valign: middle
      row:
        - grow: 1
          gap: 1
          align: center
          column:
            - {icon: $class, size: 8}
            - {text: "{{ facts.roles[class].name }}", style: label}
        - {use: worker, with: {skill: "{{ card[class] }}"}, fill: white}

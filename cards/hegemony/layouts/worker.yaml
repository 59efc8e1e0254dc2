# The band gives the class, and the emblem the skill. Turned sideways, it is committed.
include: look.yaml

column:
  - grow: 1
    fill: "{{ skill }} {{ 4 if skill == 'unskilled' else 16 }}%"
    style: centered
    row:
      - {icon: "{{ skill if skill == 'unskilled' else 'worker' }}", size: "{{ 9 if skill == 'unskilled' else 7 }}", color: $skill}
      - {if: skill != 'unskilled', icon: $skill, size: 5.5, margin: [0, 0.6, 0, -0.8]}
  - {icon: $class, fill: $class, height: 6, padding: [0.6, 0, 1], icon_colors: no}

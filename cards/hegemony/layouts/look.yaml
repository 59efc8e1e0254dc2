# What every piece shares.
styles:
  title: {font: heading, weight: bold, size: 14, line_height: 1, lines: 2}
  label: {font: heading, weight: semibold, size: 7.5, case: upper, tracking: 0.06, line_height: 1.1}
  figure: {font: heading, weight: bold, size: 14, line_height: 1}
  flavor: {size: 7.5, italic: yes, color: ink 75%, line_height: 1.15, align: center}
  centered: {align: center, valign: middle}

parts:
  # A band of color with the card's name, and room on the right for one more thing.
  heading:
    params: {color: accent, emblem: , size: 14}
    fill: $color
    padding: [3.2, 3.6, 1.6]
    min_height: 13
    gap: 1.8
    valign: middle
    icon_colors: no
    row:
      - {icon: $emblem, size: 6.5}
      - {text: $name, style: title, size: $size, grow: 1}
      - {use: content}

  # An icon on a white disc.
  medal:
    params: {icon: , color: accent}
    shape: circle
    size: 20
    fill: white
    stroke: $color
    stroke_width: 0.6
    padding: 3.2
    icon: $icon
    icon_colors: no
    color: "{{ color }} legible"

  # Where a picture would be: a role's quarter of the city.
  scene:
    params: {skyline: state, color: accent}
    fill: ["{{ color }} 4%", "{{ color }} 14%"]
    layers:
      - {icon: "skyline-{{ skyline }}", anchor: bottom, width: 100%, ratio: 3.333, color: "{{ color }} 36%"}
      - {use: content}

  # A Policy's number and section, as in 2B.
  section:
    params: {policy: , section: }
    text: "{{ facts.policies[policy].number }}{{ section }}"
    style: [figure, centered]
    size: 10
    width: 7
    height: 5
    radius: 1
    fill: accent

  # Room for one Worker. `skill` is an industry, `any` or `unskilled`.
  worker:
    params: {skill: unskilled, label: }
    let:
      skilled: skill in facts.industries
      tint: skill if skill in facts.industries else 'unskilled'
    width: 16.5
    height: 18
    radius: 1.6
    stroke: $tint
    stroke_width: "{{ 0.6 if skilled else 0.3 }}"
    fill: "{{ tint }} {{ 12 if skilled else 4 }}%"
    color: "{{ tint }} legible"
    style: centered
    gap: 0.6
    column:
      - valign: bottom
        row:
          - {icon: "{{ 'worker' if skilled else skill }}", size: 9}
          - {if: skilled, icon: $skill, size: 5.5, margin: [0, 0, 1.2, -1]}
      - {text: "{{ label or ('Any skill' if skill == 'any' else skill | capitalize) }}", font: heading, weight: semibold, size: 8, lines: 1}

# Parts for boards, which every layout may `use`.
parts:
  # A titled panel with `content`.
  area:
    params: {title: , color: accent, icon: }
    fill: "{{ color }} 8%"
    stroke: $color
    stroke_width: 0.4
    radius: 2
    column:
      - if: title
        fill: $color
        radius: [2, 2, 0, 0]
        padding: [1.2, 2.5]
        gap: 1.5
        valign: middle
        row:
          - {icon: $icon, size: 4.5, icon_colors: no}
          - {text: $title, font: heading, bold: yes, size: 10, line_height: 1.1}
      - grow: 1
        padding: 2.5
        gap: 2
        column: [{use: content}]

  # A key to the `color` and `icon` of each entry of a mapping, or of each value of the field `by`.
  legend:
    params: {of: , by: name, columns: 1}
    columns: $columns
    gap: 1.5
    valign: middle
    align: left
    row:
      - if: of is mapping
        each: of
        as: key, entry
        draw:
          use: legend_entry
          with:
            label: "{{ entry.label | default(key) if entry is mapping else key }}"
            color: "{{ entry.color | default(none) if entry is mapping else entry }}"
            icon: "{{ entry.icon | default(none) if entry is mapping else none }}"
        else:
          each: of | selectattr(by) | unique(attribute=by) | list
          as: entry
          draw:
            use: legend_entry
            with:
              label: "{{ entry[by] }}"
              color: "{{ entry.color | default(none) }}"
              icon: "{{ entry.icon | default(none) }}"

  legend_entry:
    params: {label: , color: , icon: }
    gap: 1.5
    valign: middle
    row:
      - width: 5.5
        height: 5.5
        radius: 1
        padding: 0.6
        fill: $color
        layers: [{icon: $icon, icon_colors: "{{ not color }}"}]
      - {text: $label, size: 8, line_height: 1.05}

# Indices in opposite corners, readable in a fanned hand and either way up.
# `suit` and `icon` are icon names; the middle shows `icon`, or else the suit.
defaults: {rank: , suit: , icon: , text: , color: ink}

styles:
  rank: {font: heading, size: 22, bold: yes, lines: 1, line_height: 1}
  name: {font: heading, size: 12, bold: yes, lines: 2, line_height: 1.05}
  text: {size: 7.5, color: ink}

parts:
  index:
    x: 3
    y: 3.2
    width: 8.6
    gap: 0.4
    column:
      - {text: $rank, style: rank}
      - {icon: $suit, size: 6.4, icon_colors: no}
  face:
    grow: 1
    gap: 2
    valign: middle
    column:
      - if: icon
        icon: $icon
        width: 78%
        icon_colors: no
        else: {icon: $suit, width: 78%, icon_colors: no}
      - {text: $name, style: name}
      - {text: $text, style: text}

align: center
color: "{{ color }} legible"
layers:
  - margin: [9, 12.4]
    fill: "{{ color }} 7%"
    stroke: "{{ color }} 70%"
    radius: 2
    padding: 2
    color: "{{ color }} legible"
    column: [{use: face}]
  - {use: index, anchor: top-left}
  - {use: index, anchor: bottom-right, rotate: 180}

# A patterned back with a medallion. Its white border hides a printer's drift.
defaults: {back_text: , back_color: accent, back_icon: cards, back_pattern: lattice}
include: plain

if: not is_small
else: {use: compact, let: {back_icon: "none if back_icon == 'cards' else back_icon"}}
padding: 4
layers:
  - {fill: "{{ back_color }} 16%", radius: 2.5}
  - {pattern: $back_pattern, step: 5, radius: 2.5, color: "{{ back_color }} 48%", icon_colors: no}
  - {stroke: $back_color, stroke_width: 0.8, radius: 2.5}
  - anchor: center
    width: 84%
    gap: 2
    align: center
    column:
      - shape: circle
        width: "{{ '62%' if deck.width * 0.52 < deck.height - 16 else deck.height - 22 }}"
        ratio: 1
        fill: white
        stroke: $back_color
        stroke_width: 0.5
        padding: 1.3
        layers:
          - {shape: circle, fill: $back_color, padding: 3.6, icon: $back_icon, icon_colors: no}
      - width: fit
        fill: white
        stroke: $back_color
        stroke_width: 0.4
        radius: 1.2
        padding: [1.2, 2.6]
        font: heading
        size: 11
        bold: yes
        line_height: 1.1
        color: "{{ back_color }} legible"
        column:
          - if: back_text
            text: $back_text
            else: {text: $set_title}

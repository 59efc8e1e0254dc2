include: look.yaml
defaults: {color: accent, skyline: state, column: , starts: []}

padding: 4
column:
  - use: scene
    with: {skyline: $skyline, color: $color}
    grow: 1
    radius: 2.5
    clip: yes
    stroke: $color
    stroke_width: 0.7
    content:
      padding: [2, 2, 12]
      gap: 2.5
      style: centered
      color: "{{ color }} legible"
      column:
        - {use: medal, with: {icon: $back_icon, color: $color}, size: "{{ deck.width * 0.44 }}"}
        - {text: $back_text, style: title, size: "{{ 17 if deck.width > 50 else 13 }}"}
        - {text: "{{ 'Column ' ~ column if column else game.title }}", style: label, tracking: 0.2}

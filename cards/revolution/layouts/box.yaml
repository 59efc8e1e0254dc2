include: look.yaml
color: accent
align: center
use: border
content:
  - padding: [9, 3, 3]
    gap: 2
    valign: middle
    column:
      - {text: $game.title, style: title, size: 19}
      - {use: arms, with: {crest: crown, field: field-shield}, width: 44}
      - {text: $game.subtitle, italic: yes, size: 9.5, color: ink}

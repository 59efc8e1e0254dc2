include: look.yaml

use: border
margin: [11, 4, 4]   # below the thumb notch
content:
  - padding: 2
    gap: 1.5
    valign: middle
    column:
      - {text: $game.title, style: title, size: 19}
      - {use: arms, with: {crest: crown, field: field-shield}, width: 42}
      - {text: $game.subtitle, italic: yes, size: 9.5, color: ink}

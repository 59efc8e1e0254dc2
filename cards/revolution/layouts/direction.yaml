# UP on the front. game.yaml makes the back from this, with `rising` false.
include: look.yaml
let: {rising: true}

use: border
content:
  - padding: 3
    gap: 2
    valign: middle
    column:
      - {text: "{{ 'Up' if rising else 'Down' }}", style: title, size: 26}
      - {use: arms, with: {crest: "{{ 'up' if rising else 'down' }}"}, width: 46}
      - {text: "{{ 'Same colour and higher, or the same value' if rising else 'Same colour and lower, or the same value' }}", size: 9.5}

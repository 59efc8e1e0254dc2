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
      - {text: "{{ 'The same value or higher' if rising else 'The same value or lower' }}", size: 10, italic: yes}

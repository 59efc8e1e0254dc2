# The sides, the top and the bottom of the box.
include: look.yaml

use: border
margin: 2.5
content:
  - gap: 2
    valign: middle
    row:
      - {icon: lily, size: 6}
      - {text: $game.title, style: title}
      - {icon: rose, size: 6}

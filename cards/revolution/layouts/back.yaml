# The same either way up, so that a back gives nothing away.
include: look.yaml

parts:
  name: {text: $game.title, style: title, size: 11, y: 6, width: fit, padding: [1, 3], fill: white, stroke: accent}

use: border
content:
  - {pattern: lattice, step: 2.5, color: accent 30%}
  - {use: seal, with: {crest: compass-rose}, anchor: center, width: 47}
  - {use: name, anchor: top}
  - {use: name, anchor: bottom, rotate: 180}

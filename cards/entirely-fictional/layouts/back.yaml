include: look.yaml
padding: 4.5
gap: 1.5
column:
  - {text: $game.title, style: masthead, size: 17, lines: 1, padding: 1.6}
  - {text: Scandal!, style: headline, size: 36, lines: 1}
  - {height: 0.6, fill: ink}
  - grow: 1
    layers:
      - {use: halftone}
      - {use: button, with: {emblem: vote, tint: steel}, anchor: center, width: 38}
  - {height: 0.6, fill: ink}
  - {text: $game.subtitle, style: story}

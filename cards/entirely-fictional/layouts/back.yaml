include: look.yaml
padding: 4.5
gap: 1.5
column:
  - {text: Entirely Fictional, style: masthead, size: 27, padding: 2}
  - {height: 0.6, fill: ink}
  - grow: 1
    layers:
      - {use: halftone}
      - {use: button, with: {emblem: vote, tint: steel}, anchor: center, width: 38}
  - {height: 0.6, fill: ink}
  - {text: $game.subtitle, style: story}

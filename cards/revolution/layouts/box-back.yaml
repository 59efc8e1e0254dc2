include: look.yaml

use: border
content:
  - padding: 4
    valign: spread
    column:
      - {text: $game.title, style: title}
      - gap: 1.5
        row:
          - {picture: Blue King, width: 21}
          - {picture: Red Peasant, width: 21}
      - text: Raise a Kingdom from King to Peasant. Whoever governs had better watch the neighbours.
        size: 9
        color: ink
      - {text: "{{ game.players | first }}–{{ game.players | last }} players", size: 9, bold: yes}

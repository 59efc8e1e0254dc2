# How a card looks. This starts from the stock layout `basic` and changes two things.
# `$fame` is the card's value in the column `fame`. Lengths are millimetres, text sizes points.
# Run `punchboard preview` on this game to watch the cards change as you edit.
extends: basic

# `basic` tints a card with its `color`: here, the game's colour that is named as its type.
defaults:
  color: "{{ (type or 'accent') | lower }}"

# `basic` is made of parts: heading, cost, art, type, words, panel, emblem and foot. Replace any of them.
parts:
  foot:
    if: fame
    text: "{{ fame }} <fame>"
    fill: $color
    padding: [1.4, 4, 3.4]
    align: center
    size: 14
    bold: yes
    icon_colors: no
    else: {height: 2.6, fill: $color}

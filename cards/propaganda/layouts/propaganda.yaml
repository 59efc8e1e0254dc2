# A poster above; under it, what the card does. Each deck takes its look from `facts.sides`.
include: look.yaml
let:
  side: facts.sides[deck.name]

parts:
  # A number, with as many marks beside it.
  stat:
    params: {title: , value: , mark: , color: , turn: 0}
    grow: 1
    gap: 1.3
    valign: middle
    row:
      - {text: $value, style: shout, size: 28, color: $color}
      - gap: 0.5
        column:
          - {text: $title, style: label}
          - gap: 0.4
            row: [{each: value, draw: {icon: $mark, height: 5, width: 3, color: $color, rotate: $turn}}]

padding: 3
gap: 1.5
column:
  - grow: 1
    clip: yes
    fill: cream
    stroke: coal
    stroke_width: 0.4
    layers:
      - {use: rays, with: {color: "{{ side.color }} 24%"}}
      - use: disc
        with: {icon: $icon, color: coal, ring: $side.color, across: "{{ 32 if perk else 39 }}"}
        anchor: top-right
        x: "{{ 7 if perk else 3.5 }}"
        y: "{{ 2.5 if perk else 5 }}"
      - use: band
        with: {words: $name, color: $side.color, edge: $side.second}
        size: 16
        anchor: bottom
        y: 6
      - {use: price, with: {cost: $cost}, name: cost, anchor: top-left, x: 1.5, y: 1.5}
      - {icon: $deck.name, size: 6.5, color: $side.color, anchor: bottom-right, x: 1.2, y: 1}
  - padding: [0, 1]
    row:
      - {use: stat, name: target, with: {title: Target, value: $target, mark: target, color: coal}}
      - {use: stat, name: move, with: {title: Move, value: $move, mark: move, color: $side.color, turn: $side.heading}}
  - if: perk
    name: perk
    fill: "{{ side.color }} 10%"
    padding: [1.2, 1.5]
    gap: 1.5
    valign: middle
    row:
      - {icon: "{{ facts.perks[perk].icon }}", size: 5, color: $side.color, icon_colors: no}
      - {text: "**{{ perk }}.** {{ facts.perks[perk].text }}", size: 9, line_height: 1.05, grow: 1}
  - {fill: coal, height: 0.3}
  - {text: $flavor, italic: yes, size: 8, lines: 1, align: center, padding: [0, 0.5, 0.8]}

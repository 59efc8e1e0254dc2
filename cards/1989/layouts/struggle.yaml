include: look.yaml
let: {values: "facts.countries[country]"}

parts:
  score:
    params: {label: , value: }
    fill: purple 10%
    padding: [1.2, 0]
    align: center
    column:
      - {text: $value, style: poster, size: 17, color: purple}
      - {text: $label, style: label, size: 7, tracking: 0}

padding: 3.5
valign: spread
gap: 1.6
column:
  - fill: purple
    padding: [1.6, 2]
    align: center
    column:
      - {text: Power Struggle, style: label, size: 9, tracking: 0.15}
      - {text: $name, style: poster, size: 20, lines: 1}
  - columns: 2
    row:
      - {use: banner, with: {look: $facts.sides.Democrat, side_length: 13}, height: 16.5}
      - {use: banner, with: {look: $facts.sides.Communist, side_length: 13}, height: 16.5}
  - size: 8.5
    line_height: 1.15
    paragraph_gap: 0.2
    text: |
      **1** The Democrat may name a protest.
      **2** The Communist may crack down.
      **3** The Democrat rolls for the protest.
      **4** Both sides score {{ name }}:
  - columns: 3
    gap: 1
    row:
      - {use: score, with: {label: Support, value: $values.support}}
      - {use: score, with: {label: Domination, value: $values.domination}}
      - {use: score, with: {label: <com> Power, value: "{{ values.power }}+"}}
  - {text: "and 1 VP for each battleground.", size: 8.5}
  - {height: 0.2, fill: ink 45%}
  - {text: "Play it this turn, or lose. Remove it if the Democrat takes Power.", style: typed}
  - {use: card_foot, with: {note: $values.tier}}

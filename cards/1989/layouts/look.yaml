# The look that cards, board, markers and aid share: poster capitals over typewritten notes.
styles:
  poster: {font: heading, weight: black, case: upper, line_height: 0.95}
  label: {font: heading, weight: semibold, case: upper, size: 7.5, tracking: 0.05, line_height: 1.1}
  typed: {font: Space Mono, size: 6.5, line_height: 1.2, tracking: -0.03, color: ink 85%}

parts:
  # The year in two inks, out of register.
  year:
    params: {points: 60, slip: 0.9}
    style: poster
    size: $points
    layers:
      - {text: $game.title, color: blue, opacity: 0.4, margin: "{{ slip }} 0 0 {{ slip }}"}
      - {text: $game.title, color: red, margin: "0 {{ slip }} {{ slip }} 0"}
  card_foot:
    params: {note: }
    style: label
    valign: middle
    gap: 1.2
    row:
      - {text: "{{ facts.eras[era] }}", fill: ink, width: 5, padding: [0.5, 0], align: center, weight: black}
      - {text: $era, grow: 1}
      - {text: $note}

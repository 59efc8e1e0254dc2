# What the cards, the marker and the box share.
styles:
  title: {size: 12, bold: yes, case: upper, tracking: 0.08, lines: 1, line_height: 1.1}

parts:
  # A crest on a hatched field, in a wreath of laurel
  arms:
    params: {crest: , field: field-round}
    ratio: 1
    layers:
      - {icon: wreath, color: gold}
      - {icon: $field}
      - {icon: $crest, anchor: center, width: 39%, icon_colors: no}
  # A crest in a ring of engine turning
  seal:
    params: {crest: }
    ratio: 1
    layers:
      - {shape: circle, fill: white, stroke: accent}
      - {icon: rosette, color: accent 75%, margin: 0.6}
      - {shape: circle, anchor: center, width: 51%, ratio: 1, stroke: gold, stroke_width: 0.6}
      - {icon: $crest, anchor: center, width: 34%, color: accent}
  # A double rule round whatever is put in it
  border:
    color: accent
    align: center
    margin: 4
    padding: 0.9
    stroke: accent
    stroke_width: 0.6
    layers:
      - {stroke: gold, stroke_width: 0.2}
      - {use: content}

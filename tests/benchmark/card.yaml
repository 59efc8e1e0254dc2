# The benchmark's card. cards.typ and reportlab_script.py draw the same.
padding: 2
column:
  - grow: 1
    fill: "#f6f1e4"
    stroke: "#333333"
    stroke_width: 0.5
    radius: 2.5
    padding: 2.25
    gap: 1.2
    column:
      - valign: middle
        row:
          - {text: $name, size: 9.5, bold: yes, grow: 1}
          - {text: $cost, shape: circle, width: 7, height: 7, fill: "#27506b", size: 10, bold: yes}
      - {image: $art, height: 25}
      - {text: $type, size: 7.5, bold: yes}
      - {text: $text, size: 7.5, grow: 1}
      - {text: $flavor, size: 7, italic: yes}

# The default space of a track, grid or map. It draws whichever of these fields the spaces have.
defaults: {label: , value: , text: , icon: , art: , color: , column: }

let:
  side: "[cell_width, cell_height] | min"
  tone: color or 'accent'
  words: label if label is not none else name if column is none or name != id else none
  short: (words | string | length) <= 3 and not (icon or text or value is not none)
  outline: "'white' if art or over_art and not color else none"
  crowded: coordinate and side >= 16 and icon and words is not none and (text or value is not none)
  tapered: cell_shape != 'rectangle' and (text or '') | length > 16 and (icon or value is not none)
  inset: 0.04 if cell_shape == 'rectangle' else 0.13

styles:
  name: {bold: yes, line_height: 1.05}
  text: {size: "{{ [6.5, [side * 0.3, 9] | min] | max }}", line_height: 1.1}

shape: $cell_shape
radius: "{{ 0 if column else [side * 0.08, 2] | min }}"
fill: "{{ tone }} {{ 30 if color else 7 }}%{{ ' 20% opacity' if over_art and not color }}"
stroke: "{{ tone }} {{ 115 if color else 75 }}%"
stroke_width: 0.35
clip: $art
align: center
layers:
  - {image: $art}
  - if: side >= 9 and (side >= 16 or not (icon or text or words))
    text: $coordinate
    anchor: top
    y: "{{ cell_height * (0.12 if cell_shape == 'hexagon' else 0.05) }}"
    size: "{{ [6, [side * 0.24, 10] | min] | max }}"
    color: ink 85%
    halo: $outline
  - padding: ["{{ cell_height * (inset + 0.1 if crowded else inset) }}", "{{ cell_width * inset * 0.8 }}",
      "{{ cell_height * inset }}"]
    gap: "{{ side * 0.02 }}"
    valign: middle
    halo: $outline
    column:
      - icon: $icon
        size: "{{ side * (0.2 if crowded else 0.32 if words is not none or text else 0.48) }}"
        fill: $outline
        radius: "{{ side * 0.08 if outline }}"
        padding: "{{ side * 0.02 if outline }}"
        color: "{{ tone }} 125%"
      - text: $words
        style: name
        size: "{{ [6, [side * (1.25 if short else 0.62), 26 if short else 11] | min] | max }}"
      - if: (words | string).isdigit()  # the value must not pass for a second number
        text: $value
        style: name
        size: "{{ [6, [side * 0.55, 11] | min] | max }}"
        width: fit
        padding: [0.2, 1]
        radius: 2
        fill: "{{ tone }} 125%"
        halo: none
        else: {text: $value, style: name, size: "{{ [6, [side * 0.7, 14] | min] | max }}"}
      - {text: $text, style: text, margin: [0, "{{ cell_width * 0.1 if tapered else 0 }}"]}

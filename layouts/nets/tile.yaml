# A tile, drawn from its `edges`. `color` is its ground; `icon` or `value` goes in the middle.
defaults: {color: "#b9d28a", art: , icon: , value: , features: , token_six_and_nine: no}

let:
  side: "[deck.width, deck.height] | min"

fill: $color
layers:
  - {image: $art}
  - {use: features}
  - {use: badge}

parts:
  features:
    layers:
      - each: features
        as: it
        draw:
          if: it.draw == 'line'
          use: way
          else: {use: region}
  way:
    let: {wide: side * (it.width or 0.1)}
    layers:
      - {line: $it.path, stroke: "{{ it.color }} 135%", stroke_width: "{{ wide + side * 0.02 }}"}
      - {use: ends, with: {across: "{{ wide * 1.7 + side * 0.02 }}", paint: "{{ it.color }} 135%"}}
      - {line: $it.path, stroke: $it.color, stroke_width: $wide}
      - {use: ends, with: {across: "{{ wide * 1.7 }}", paint: $it.color}}
  ends:
    params: {across: , paint: }
    layers:
      - each: it.spots
        as: spot
        draw:
          x: "{{ spot.x - across / 2 }}"
          y: "{{ spot.y - across / 2 }}"
          width: $across
          height: $across
          shape: circle
          fill: $paint
  region:
    layers:
      - {line: $it.path, fill: $it.color}
      - {if: it.border, line: $it.border, stroke: "{{ it.color }} 140%", stroke_width: "{{ side * 0.016 }}"}
      - each: it.spots
        as: spot
        draw:
          icon: $it.icon
          x: "{{ spot.x - side * 0.085 }}"
          y: "{{ spot.y - side * 0.085 }}"
          size: "{{ side * 0.17 }}"
          color: "{{ it.color }} 155%"
          icon_colors: no
  badge:
    if: icon or value is not none
    anchor: center
    shape: circle
    width: "{{ side * 0.34 }}"
    height: "{{ side * 0.34 }}"
    padding: 0
    fill: white
    stroke: ink 70%
    row:
      - text: $value
        bold: yes
        size: "{{ [6, side * (0.3 if icon else 0.5)] | max }}"
        line_height: 1
        underline: "{{ token_six_and_nine and not icon and value | string in ['6', '9'] }}"
      - {icon: $icon, size: "{{ side * (0.24 if value is none else 0.15) }}"}

# The default token. It draws whichever of these fields the tokens have.
defaults: {cost: , value: $cost, icon: , label: , text: , art: , color: accent, token_shape: rectangle,
  token_six_and_nine: no, token_colors_differ: no, crop_of_art: }

let:
  repeated: "' ' ~ value if value is not none and (name or '').endswith(' ' ~ value) else ''"
  caption: label if label is not none else name[:-(repeated | length)] if repeated else name

use: token
with:
  value: $value
  icon: $icon
  words: $caption
  text: $text
  art: $art
  color: $color

parts:
  token:
    params: {value: , icon: , words: , text: , art: , color: }
    fill: $color
    align: center
    layers:
      - {image: $art, focus: $crop_of_art}
      - if: not art
        shape: $token_shape
        margin: "{{ [deck.width, deck.height, 24] | min * 0.05 }}"
        radius: 0.8
        stroke: "{{ color }} 45%"
        stroke_width: 0.3
      - if: art and token_colors_differ
        shape: $token_shape
        stroke: $color
        stroke_width: "{{ [deck.width, deck.height, 24] | min * 0.09 }}"
      - {use: face, halo: "{{ color if art }}"}
  # The words give way where a value, an icon or art leaves them too little room.
  face:
    let:
      side: "[deck.width, deck.height] | min"
      square: token_shape == 'rectangle'
      wide: deck.width * (0.8 if square else 0.68)
      high: deck.height * (0.78 if square else 0.68)
      marked: value is not none or icon
      letters: (words or '') | string | length
      longest: ((words or '') | string).split() | map('length') | max | default(0) if letters else 0
      lines: 1 if letters * 1.15 <= wide else 2
      fits: longest * 1.15 <= wide and letters * 1.4 <= wide * 2 and high >= 6.5 + lines * 3
      named: letters and (fits or not (marked or art or text))
      both: value is not none and icon
      lone: token_six_and_nine and not (icon or text or art)
      lined: lone and not named and value | string in ['6', '9']
      mark: "[high * (0.5 if text else 0.62 if named else 1), wide * (0.55 if both else 1)] | min"
    anchor: center
    width: $wide
    height: $high
    valign: "{{ 'bottom' if art and not marked else 'middle' }}"
    line_height: 1
    column:
      - if: marked
        height: $mark
        valign: middle
        row:
          - text: $value
            size: "{{ [6, mark * (2.2 if lined else 2.7)] | max }}"
            bold: yes
            underline: $lined
            lines: 1
          - {icon: $icon, size: "{{ mark * (0.8 if both else 1) }}", icon_colors: no}
      - if: named
        text: $words
        font: Fira Sans Condensed
        weight: semibold
        underline: "{{ lone and not marked and words | string in ['6', '9'] }}"
        size: "{{ [6, side * (0.36 if marked or text or art else 0.6 if letters > 2 else 1.5)] | max }}"
      - {text: $text, size: "{{ [6, side * 0.26] | max }}", line_height: 1.1}

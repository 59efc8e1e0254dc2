# A token of any outline. It draws what `token` does, in the roomiest part of the piece.
extends: token
defaults: {token_lines: , token_rim: , token_room: }

use: shaped
with: {value: $value, icon: $icon, words: $caption, text: $text, art: $art, color: $color}

parts:
  shaped:
    params: {value: , icon: , words: , text: , art: , color: }
    fill: $color
    align: center
    layers:
      - {image: $art}
      - {if: token_lines, line: $token_lines, stroke: "{{ color }} 70%", stroke_width: 0.25}
      - {if: token_rim and not art, line: $token_rim, stroke: "{{ color }} 45%", stroke_width: 0.3}
      - {if: token_rim and art and token_colors_differ, line: $token_rim, stroke: $color, stroke_width: 1.2}
      - x: $token_room.x
        y: $token_room.y
        width: $token_room.width
        height: $token_room.height
        layers:
          - let: {deck: token_room, token_shape: "'rectangle'"}
            if: value is not none or icon or text or (token_room.width >= 5 and token_room.height >= 4)
            layers:
              - {use: face, halo: "{{ color if art or token_lines }}"}

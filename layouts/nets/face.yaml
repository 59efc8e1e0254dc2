# One face of a die, a dial or a spinner. A d4 shows its three `corners`.
defaults: {color: accent, face: , corners: , token_rim: , token_lines: , token_room: , token_window: }

let:
  shade: face.shade if 'shade' in face else 0
  ground: (face.color if not corners) or color ~ ['', ' 22%', ' 50%'][shade]

fill: $ground
align: center
layers:
  - if: token_window
    image: $face.art
    fit: contain
    x: $token_room.x
    y: $token_room.y
    width: $token_room.width
    height: $token_room.height
    else: {if: not corners, image: $face.art}
  - {if: token_rim and not face.art, line: $token_rim, stroke: "{{ ground }} 45%", stroke_width: 0.3}
  - {if: token_lines, line: $token_lines, stroke: ink, stroke_width: 0.4}
  - if: corners
    layers:
      - each: corners
        as: corner
        draw:
          let: {reach: deck.width * 0.225, side: deck.width * 0.2}
          x: "{{ deck.width / 2 - side / 2 + reach * [0, 0.866, -0.866][index - 1] }}"
          y: "{{ deck.height * 2 / 3 - side / 2 + reach * [-1, 0.5, 0.5][index - 1] }}"
          width: $side
          height: $side
          rotate: "{{ 120 * (index - 1) }}"
          fill: $corner.color
          radius: "{{ side / 2 }}"
          layers:
            - {image: $corner.art, radius: "{{ side / 2 }}"}
            - use: mark
              halo: "{{ (corner.color or ground) if corner.art }}"
              with: {shown: $corner, wide: $side, high: $side}
    else:
      let: {inset: "[token_room.width, token_room.height] | min * (0.14 if token_rim else 0.06)"}
      x: "{{ token_room.x + inset }}"
      y: "{{ token_room.y + inset / 2 }}"
      width: "{{ token_room.width - 2 * inset }}"
      height: "{{ token_room.height - inset }}"
      halo: "{{ ground if face.art }}"
      use: mark
      with: {shown: $face, wide: "{{ token_room.width - 2 * inset }}", high: "{{ token_room.height - inset }}"}

parts:
  mark:
    params: {shown: , wide: , high: }
    let:
      both: shown.icon and shown.text
      short: shown.text | length <= 2 or (shown.text[0] == '<' and shown.text[-1] == '>')
    valign: middle
    line_height: 1
    column:
      - {icon: $shown.icon, size: "{{ [wide, high * (0.55 if both else 0.95)] | min }}"}
      - text: $shown.text
        font: "{{ 'Fira Sans' if short else 'Fira Sans Condensed' }}"
        bold: yes
        underline: $shown.underline
        margin: [0, 0, "{{ high * 0.18 if shown.underline else 0 }}", 0]  # clear of the rim
        size: "{{ [6, [high * (1.1 if both else 2.5), 40 if short else 14] | min] | max }}"

# A trading card. With a `frame` picture it draws no panels of its own: move the words and the art
# to suit yours with the styles whose names end in `_box`.
defaults:
  {cost: , type: , text: , flavor: , art: , art_if_missing: , crop_of_art: , icon: , power: , toughness: ,
   rarity: , artist: , set_code: , color: accent, second_color: , frame: , frame_on_top: no, back_name: }

let:
  scale: "[deck.width / 63.5, deck.height / 88.9] | min"
  usual_rarities: "['common', 'uncommon', 'rare', 'mythic', 'mythic rare', 'legend', 'legendary', 'epic', 'special']"
  metals: "{'u': '#b4c3cf', 'r': '#e9bd45', 'm': '#ee6a2c', 'l': '#ee6a2c', 'e': '#b377e0', 's': '#b377e0'}"

styles:
  # Places are measured inside the border.
  title_box: {x: 2%, y: 1.6%, width: 96%, height: 8.4%}
  art_box: {x: 3.5%, y: 10%, width: 93%, height: 46%}
  type_box: {x: 2%, y: 56%, width: 96%, height: 6.6%}
  text_box: {x: 3.5%, y: 62.6%, width: 93%, height: 31%}
  stats_box: {anchor: bottom-right, x: 2%, y: 3.1, height: 7.6%}
  foot_box: {anchor: bottom-left, x: 2%, y: 0.6, width: 96%}

  name: {font: heading, size: "{{ [10.5 * scale, 7] | max }}", bold: yes, line_height: 0.95}
  cost: {size: "{{ [11 * scale, 7] | max }}", bold: yes}
  type: {font: heading, size: "{{ [8 * scale, 6] | max }}", bold: yes, line_height: 0.95}
  text: {size: "{{ [8.5 * scale, 6.5] | max }}", line_height: 1.12, paragraph_gap: 0.35}
  flavor: {font: PT Serif, italic: yes, size: "{{ [7 * scale, 6] | max }}", line_height: 1.1}
  stats: {font: heading, size: "{{ [12 * scale, 7] | max }}", bold: yes, line_height: 1, halo: "{{ 'white' if frame else none }}"}
  foot: {size: 6, color: white, halo: "{{ '#17141c' if frame else none }}", line_height: 1}
  frame: {fit: stretch}
  plate:
    fill: "{{ none if frame else [paper[0], paper[0], paper[1], paper[1]] }}"
    gradient: across
    stroke: "{{ none if frame else '#17141c' }}"
    stroke_width: 0.25
    color: "#17141c"
  bar: {radius: "{{ 1.8 * scale }}", padding: [0, "{{ 1.8 * scale }}"], gap: 1, valign: middle}

parts:
  ground:
    margin: [0, 0, 4, 0]
    radius: [2, 2, 5, 5]
    fill: "{{ [hues[0], hues[0], hues[1], hues[1]] }}"
    gradient: across
    clip: yes
    layers:
      - {pattern: lattice, step: 1.6, color: "white 14% opacity"}
  art:
    style: art_box
    if: art
    image: $art
    if_missing: $art_if_missing
    focus: $crop_of_art
    stroke: "{{ none if frame else '#17141c' }}"
    else:
      style: art_box
      if: not frame or icon
      fill: "{{ none if frame else [hues[0] ~ ' 60%', hues[1] ~ ' 160%'] }}"
      gradient: radial
      stroke: "{{ none if frame else '#17141c' }}"
      layers:
        - {if: not frame, pattern: rays, step: 15, color: "white 10% opacity"}
        - {icon: "{{ icon or 'star-four-points' }}", anchor: center, width: 70%, height: 62%, color: white}
  title:
    style: [title_box, plate, bar]
    row:
      - {use: side}
      - {text: $name, style: name, grow: 1, keyword_style: none}
      - {text: $cost, style: cost, symbols: yes, lines: 1, max_width: "{{ 26 * scale }}"}
  side: {if: side_icon, icon: $side_icon, size: "{{ 4 * scale }}"}
  type:
    style: [type_box, plate, bar]
    row:
      - {if: frame and color != 'accent', shape: circle, size: "{{ 3.2 * scale }}", fill: $hues, gradient: across, stroke: white, stroke_width: 0.3}
      - {if: art, icon: $icon, size: "{{ 4 * scale }}"}
      - {grow: 1, column: [{text: $type, style: type, keyword_style: none}]}
      - {use: rarity}
  rarity:
    if: rarity
    shape: star 4 48%
    width: "{{ 3.8 * scale }}"
    height: "{{ 3.8 * scale }}"
    fill: "{{ metals[grade] if grade in metals else '#17141c' }}"
    stroke: "#17141c"
    stroke_width: 0.2
  words:
    style: [text_box, plate]
    padding: ["{{ 1.2 * scale }}", "{{ 1.8 * scale }}"]
    gap: "{{ 0.9 * scale }}"
    valign: middle
    column:
      - {text: $text, style: text}
      - {if: text and flavor, height: 0.15, margin: ["{{ 0.3 * scale }}", 3], fill: "#17141c 30% opacity"}
      - {text: $flavor, style: flavor, keyword_style: none, reminders: no}
  stats:
    style: [stats_box, plate, stats]
    text: "{{ '–' if power is none and toughness is not none else power }}{{ '/' if toughness is not none }}{{ toughness }}"
    obstacle: yes
    radius: "{{ 1.8 * scale }}"
    width: fit
    min_width: "{{ 11 * scale }}"
    padding: [0, 1.5]
    align: center
    valign: middle
  foot:
    style: [foot_box, foot]
    gap: 1.2
    keyword_style: none
    row:
      - {use: collector-number, with: {prefix: $set_code}}
      - {text: "{{ grade | upper if rarity | lower in usual_rarities else rarity }}", bold: yes}
      - {if: artist, text: "<brush> {{ artist }}", font: Fira Sans Condensed, grow: 1, lines: 1}

  face:
    params: {side_icon: }
    let:
      hues: "[color, second_color or color]"
      paper: "[color ~ ' 13%', (second_color or color) ~ ' 13%']"
      grade: >-
        (rarity | lower)[:1] if rarity | lower in usual_rarities or (rarity | lower)[1:] == ''
        else 'm' if 'rare' in rarity | lower else ''
    fill: "{{ 'white' if frame else '#17141c' }}"
    layers:
      - {if: frame and frame_on_top, margin: 2.6, layers: [{use: art}]}
      - {image: $frame, style: frame}
      - margin: 2.6
        layers:
          - {if: not frame, use: ground}
          - {if: not (frame and frame_on_top), use: art}
          - {use: words}
          - {use: title}
          - {use: type}
          - {use: foot}
          - {use: stats}

use: face
with: {side_icon: "{{ 'white-balance-sunny' if back_name else none }}"}

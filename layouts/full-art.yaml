# Art to the edges, with the words on panels over it. With no art, a large icon.
extends: basic

layers:
  - if: art
    image: $art
    if_missing: $art_if_missing
    focus: $crop_of_art
    else:
      - {fill: ["{{ color }} 20%", "{{ color }} 70%"], gradient: radial}
      - {pattern: dots, step: 4, color: white 35% opacity}
  - padding: 3.4
    gap: 2
    column:
      - use: heading
        radius: 2
        padding: [1.2, 1.2, 1.2, 2.4]
        min_height: 10
      - grow: 1
        padding: 1
        layers:
          - {if: not art, icon: "{{ icon or 'star-four-points' }}", color: "{{ color }} 115%"}
      - if: text or type or flavor
        fill: white 90% opacity
        radius: 2
        padding: [2, 2.4]
        gap: 1.2
        column:
          - {text: $type, style: type}
          - {text: $text, style: text, size: 8.5}
          - {text: $flavor, style: flavor, size: 7.5}

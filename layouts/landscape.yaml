# A card read on its side: art or an icon on the left, words on the right.
# It turns itself on an upright card, so it can share a deck and a back with others.
extends: basic

rotate: "{{ 90 if deck.height > deck.width else 0 }}"
row:
  - if: art or icon
    width: 38%
    fill: "{{ color }} 22%"
    layers:
      - if: art
        image: $art
        if_missing: $art_if_missing
        focus: $crop_of_art
        else: {icon: $icon, padding: 5, color: $color}
  - grow: 1
    column:
      - {use: heading}
      - {use: type}
      - grow: 1
        padding: [2, 3.8, 3.4]
        gap: 1.6
        valign: middle
        column:
          - {text: $text, style: text, size: 9.5}
          - {text: $flavor, style: flavor}

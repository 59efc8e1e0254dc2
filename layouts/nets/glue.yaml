# A flap that is hidden once it is glued.
layers:
  - {pattern: stripes, step: 2.5, color: ink 12%, margin: 1}
  - if: deck.width >= 12 and deck.height >= 6
    anchor: center
    width: fit
    text: glue
    fill: white
    padding: [0.2, 1]
    size: 6.5
    color: ink 70%

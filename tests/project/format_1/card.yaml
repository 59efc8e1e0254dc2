extends: basic
defaults: {color: sea}
styles:
  name: {font: PT Serif}
parts:
  foot: {fill: $color, padding: [1, 4, 3.5], gap: 2, row: [{each: keywords, as: word, draw: $word}]}

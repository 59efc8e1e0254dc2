# The other face of a `trading-card`: give it as that card's `back`. It draws the fields that begin
# with `back_`, and keeps the front's type and colours unless it has its own.
extends: trading-card
defaults:
  {back_cost: , back_type: , back_text: , back_flavor: , back_art: , back_icon: , back_power: ,
   back_toughness: , back_color: , back_frame: , crop_of_back_art: }

layers:
  - let:
      name: back_name or name
      cost: back_cost
      type: back_type or type
      text: back_text
      flavor: back_flavor
      art: back_art
      crop_of_art: crop_of_back_art
      icon: back_icon
      power: back_power
      toughness: back_toughness
      second_color: none if back_color else second_color
      color: back_color or color
      frame: back_frame or frame
    use: face
    with: {side_icon: moon-waning-crescent}

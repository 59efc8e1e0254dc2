# The default token's reverse: `back_value`, `back_icon`, `back_text`, `back_art`, `back_color`.
# With only a colour, it repeats the front in that colour.
extends: token
defaults: {back_value: , back_icon: , back_text: , back_art: , back_color: }

let:
  fresh: back_value is not none or back_icon or back_text or back_art

use: token
with:
  value: "{{ back_value if fresh else value }}"
  icon: "{{ back_icon if fresh else icon }}"
  words: "{{ back_text if fresh else caption }}"
  text: "{{ none if fresh else text }}"
  art: "{{ back_art if fresh else art }}"
  color: "{{ back_color or color }}"

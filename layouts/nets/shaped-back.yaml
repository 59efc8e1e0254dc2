# The reverse of a token of any outline, from the fields that `token-back` draws.
extends: nets/shaped
defaults: {back_value: , back_icon: , back_text: , back_art: , back_color: }

let:
  fresh: back_value is not none or back_icon or back_text or back_art

use: shaped
with:
  value: "{{ back_value if fresh else value }}"
  icon: "{{ back_icon if fresh else icon }}"
  words: "{{ back_text if fresh else caption }}"
  text: "{{ none if fresh else text }}"
  art: "{{ back_art if fresh else art }}"
  color: "{{ back_color or color }}"

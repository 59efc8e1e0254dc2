include: look.yaml

use: tile
with: {title: $name, words: $text}

parts:
  tile:
    params: {title: , words: }
    fill: "{{ color }} 12%"
    column:
      - {text: "<{{ icon }}> {{ title }}", style: title, size: 11, lines: 1, fill: $color, padding: [2.4, 2.5, 1.8], icon_colors: no}
      - {text: $words, style: centered, size: 9, padding: [1, 2.5, 2], grow: 1}
  welfare:
    params: {section: }
    use: tile
    with:
      title: "{{ facts.policies[good].number }}{{ section }} · {{ name }}"
      words: >-
        {% if section == 'A' %}**Free.** The State gains 1 <legitimacy> with the buyer for every 3 <{{ good }}>.
        {% else %}**{{ facts.terms[good ~ '_price'].B }} <coin> each.**<br>The State gains 1 <vp> for a purchase of any size.{% endif %}

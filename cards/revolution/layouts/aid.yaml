# The aid quotes sections of the rules, so the two cannot disagree.
include: look.yaml

use: border
margin: 3
content:
  - {section: $sections, padding: 2.2, size: 9, min_size: 7.5, align: left, color: ink, valign: middle}

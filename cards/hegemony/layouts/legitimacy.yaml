# The rosette that the cards and the State's board show, over the emblem of a class.
include: look.yaml

fill: $color
icon_colors: no
style: centered
column:
  - {icon: lasting, size: 8.5}
  - {text: "+1 <{{ class }}>", style: figure, size: 10}

include: look.yaml
defaults: {spent: no}
fill: "{{ 'white' if spent else 'splash' }}"
layers:
  - {icon: icons/rosette.svg, color: "{{ 'ink 35%' if spent else 'accent' }}", margin: 1.5}
  - anchor: center
    width: 21
    align: center
    column:
      - {icon: "{{ 'sleep' if spent else 'fame' }}", size: 9}
      - {text: "{{ 'Yesterday’s news' if spent else 'Temporary Fame' }}", style: headline, size: 10}

include: boards.yaml

use: player_board
content:
  - {use: population}
  - {use: prosperity}
  - use: panel
    with:
      title: Trade Unions
      icon: union
      color: $role
      note: "Each needs {{ facts.union.workers }} more of your Workers in its industry. It gives {{ facts.union.influence }} <influence> and {{ facts.union.vp }} <vp> a round."
    content:
      gap: 2
      row:
        - each: facts.industries | list
          draw: {use: tray, with: {icon: $item, color: $item, label: "{{ item | capitalize }}"}, height: 23}
  - grow: 1
    gap: 2
    row:
      - {use: place, with: {title: Income, icon: coin, label: Your wages and savings}}
      - {use: place, with: {title: Goods & Services, icon: basket, label: "For your own use: <food> <luxury> <health> <education> <influence>"}, grow: 1.4}
      - {use: income_tax, with: {note: × Population}}

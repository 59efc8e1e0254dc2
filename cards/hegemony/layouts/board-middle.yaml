include: boards.yaml

use: player_board
content:
  - {use: population}
  - {use: prosperity}
  - {use: storage, height: 50}
  - grow: 1
    gap: 2
    row:
      - {use: place, with: {title: Income, icon: coin, label: Your wages and takings}}
      - {use: place, with: {title: Goods & Services, icon: basket, label: "For your own use: <food> <luxury> <health> <education> <influence>"}, grow: 1.4}
      - {use: income_tax, with: {note: × outside employers}}

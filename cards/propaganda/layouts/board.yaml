# Three bands: the two homes and the influence piles; the zones; each side's cards and resources.
include: look.yaml

styles:
  place: {fill: white, stroke_width: 0.5, radius: 0}

parts:
  # Where a side's claimed citizens stand.
  home:
    params: {key: , side: }
    grow: 1
    stroke: $side.color
    stroke_width: 1
    column:
      - grow: 1
        clip: yes
        fill: cream
        layers:
          - {use: rays, with: {color: "{{ side.color }} 24%"}}
          - use: disc
            with: {icon: $key, color: $side.color, ring: $side.second, across: 60}
            anchor: top
            y: 4
          - use: band
            with: {words: $side.motto, color: $side.color, edge: $side.second, room: 120}
            rotate: -6
            size: 30
            anchor: bottom
            y: 6
      - padding: [1, 4, 4]
        gap: 2.5
        column:
          - {text: "Claim {{ facts.to_win }} citizens to win", style: shout, size: 15, align: center, color: $side.color, padding: [2, 0, 0]}
          - track: range(1, facts.to_win + 1)
            height: 20
            gap: 2
            draw:
              text: "{{ '<star>' if item == facts.to_win else item }}"
              style: [shout, place]
              size: 26
              stroke: $side.color
              color: $side.color
              align: center
              valign: middle

  influence:
    width: 205
    gap: 2.5
    align: center
    valign: spread
    column:
      - {text: $game.title, style: shout, size: 100, line_height: 0.8, lines: 1, padding: [2, 0, 0]}
      - {text: $game.subtitle, style: label, size: 18, tracking: 0.15, fill: coal, padding: [2.6, 0, 2.2]}
      - gap: 7
        row:
          - each: facts.tiers
            as: tier
            draw:
              slot: influence
              clearance: 1
              style: place
              fill: cream
              stroke: ochre
              content:
                gap: 3
                align: center
                size: 12
                column:
                  - {text: Political influence, style: shout, size: 14}
                  - {use: price, with: {cost: $tier, across: 22}}
                  - if: index == 1
                    text: Buy here first
                    else: {text: "After buying a {{ tier - 1 }}"}

  # A zone lets the rays show through, and its emblem grows with its distance from Neutral.
  zone:
    let: {depth: "distance(space, 'Neutral')"}
    stroke: coal
    stroke_width: 0.4
    align: center
    column:
      - fill: "{{ color }} {{ 100 if sealed else 6 * depth }}%"
        height: 13
        padding: [0.5, 1.5, 0]
        valign: middle
        column: [{text: $name, style: shout, size: 20, lines: 1}]
      - {fill: coal, height: 0.4}
      - grow: 1
        layers:
          - use: disc
            with: {icon: $icon, color: $color, ring: $color, across: "{{ 22 + 3.6 * depth if side else 38 }}"}
            anchor: center
          - if: side
            anchor: top
            y: 6
            gap: 1.5
            column:
              - {icon: move, size: 13, color: $color, rotate: "{{ 270 if sealed else facts.sides[side].heading }}"}
              - {if: sealed, text: One more step<br>to claim, style: shout, size: 14, color: $color}
          - {if: sealed, text: <sealed> Sealed, style: shout, size: 17, color: $color, anchor: bottom, y: 6}
      - {fill: coal, height: 0.4}
      - height: 16
        fill: white
        gap: 2
        valign: middle
        row:
          - {if: unlock, icon: lock, size: 10, color: $color}
          - if: unlock
            use: price
            with: {cost: $unlock}
            else: {text: Start, style: shout, size: 20}

  # A spot for each resource that a player may own.
  pool:
    params: {title: , icon: , color: }
    grow: 1
    style: place
    stroke: $color
    padding: [2.2, 2, 1.5]
    gap: 1.5
    align: center
    column:
      - {text: $title, style: shout, size: 14, color: $color}
      - grid: range(facts.cap)
        columns: 5
        cell: resources
        gap: 0.8
        draw:
          shape: circle
          fill: "{{ color }} 9%"
          padding: 3.5
          layers: [{icon: $icon, color: "{{ color }} 35%", icon_colors: no}]

  supply:
    width: 44
    style: place
    fill: cream
    stroke: ochre
    padding: [2.2, 2, 6]
    align: center
    valign: spread
    column:
      - {text: Supply, style: shout, size: 14}
      - {icon: resource, size: 28, opacity: 0.4}
      - {icon: temporary, size: 28, opacity: 0.4}

  pile:
    params: {title: , icon: , color: }
    slot: dictator
    clearance: 1
    style: place
    stroke: $color
    content:
      gap: 4
      align: center
      column:
        - {icon: $icon, size: 36, color: "{{ color }} 35%"}
        - {text: $title, style: shout, size: 18, color: $color}

  resources:
    params: {color: }
    grow: 1
    gap: 2.5
    column:
      - {use: pool, with: {title: Stockpile, icon: resource, color: $color}}
      - {use: pool, with: {title: In use, icon: cog-clockwise, color: $color}, dash: [3, 1.5]}

padding: 7
gap: 4
column:
  - height: 122
    gap: 5
    row:
      - {use: home, with: {key: dictator, side: $facts.sides.dictator}}
      - {use: influence}
      - {use: home, with: {key: opposition, side: $facts.sides.opposition}}
  - grow: 1
    fill: cream
    layers:
      - margin: [13, 0, 16]
        row:
          - {use: rays, with: {focus: right, color: red 24%}, grow: 1}
          - {use: rays, with: {focus: left, color: blue 24%}, grow: 1}
      - {track: zones, gap: 0, draw: {use: zone}}
  - gap: 2.5
    row:
      - {use: pile, with: {title: Deck, icon: dictator, color: red}}
      - {use: pile, with: {title: Discards, icon: archive-arrow-down, color: red}, dash: [3, 1.5]}
      - {use: resources, with: {color: red}}
      - {use: supply}
      - {use: resources, with: {color: blue}}
      - {use: pile, with: {title: Discards, icon: archive-arrow-down, color: blue}, dash: [3, 1.5]}
      - {use: pile, with: {title: Deck, icon: opposition, color: blue}}

"""A game with one large map: 500 spaces in 10 regions, and 1,500 links."""

import random

COLUMNS, ROWS, PITCH, LINKS = 25, 20, 40, 1500
GAME = """\
format: 1
title: Large map
spaces:
  towns: {list: towns.csv, links: links.csv}
boards:
  land:
    size: 1040x840mm
    layout: {map: towns, cell: 18x10mm, spread: yes, regions: land}
checks:
  whole: {assert: connected(towns)}
  lands:
    in: towns
    per: card.land
    assert: connected(towns | selectattr('land', 'eq', card.land))
  link_count: {in: towns_links, exactly: 1500}
"""


def write_map_game(folder):
    chance = random.Random(1)
    names = {(x, y): f"Town {y * COLUMNS + x + 1}" for y in range(ROWS) for x in range(COLUMNS)}
    towns = ["name,x,y,land,value"]
    for (x, y), name in names.items():
        left, top = (PITCH * (at + 1) + chance.randint(-8, 8) for at in (x, y))
        towns.append(f"{name},{left},{top},Land {x // 5 + y // 10 * 5 + 1},{chance.randint(1, 5)}")
    links = [
        f"{name},{names[x + dx, y + dy]},{style}"
        for dx, dy, style in ((1, 0, ""), (0, 1, ""), (1, 1, "dashed"), (-1, 1, "dotted"))
        for (x, y), name in names.items()
        if (x + dx, y + dy) in names
    ]
    files = {
        "game.yaml": GAME,
        "towns.csv": "\n".join(towns),
        "links.csv": "\n".join(["from,to,style", *links[:LINKS]]),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder

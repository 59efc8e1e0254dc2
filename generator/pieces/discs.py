"""Pieces that turn on a pivot: dials and spinners."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

import shapely

from generator import areas
from generator.expressions.values import Table
from generator.geometry import Path, Point, Rect, Size, ellipse, polygon, rectangle
from generator.pieces.faces import faces_of, faces_place
from generator.pieces.hinges import together
from generator.pieces.net import Net, PanelLayout, lines, panel_over
from generator.pieces.outlines import flat
from generator.pieces.sides import Sides
from generator.problems import InputError
from generator.walk import Matrix

_PIVOT = 3.0  # the hole for a paper fastener
_GRIP = 2.5  # how far a dial's wheel stands out from its cover
_BRIDGE = 2.5  # the card between a window and the edge
_LEAST_WINDOW = 4.5


def dial(sides: Sides) -> Net:
    """A cover with a window at its top, and the wheel that turns under it."""
    faces, radius = faces_of(sides, range(11)), sides.size.width / 2
    reach = radius - _GRIP - _BRIDGE  # from the pivot to the top of the window
    spread = 2 * math.tan(math.pi / max(len(faces), 5))
    height = min(reach * 0.42, reach * spread / (1.1 + spread))
    width = min((reach - height) * spread, reach * 0.8)
    if height < _LEAST_WINDOW:
        least = max(_LEAST_WINDOW / 0.42, _LEAST_WINDOW * (1.1 + spread) / spread)
        message = f"{len(faces)} faces do not fit a dial {2 * radius:g} mm across"
        hint = f"use `size: {math.ceil(2 * (least + _GRIP + _BRIDGE))}mm` or more, or fewer faces"
        raise InputError("bad-faces", message, hint, faces_place(sides))
    window = Rect(-width / 2, -reach, width, height)
    look = PanelLayout("wheel", "nets/face")
    wheel = _wheel([Table(it, weight=1) for it in faces], radius, look, window)
    plate = _disc(radius - _GRIP) - areas.area_of(rectangle(*window, min(width, height) / 4))
    inner = radius - _GRIP
    cover = flat(areas.at_origin(plate), PanelLayout("layout", "nets/dial"), "cover")
    room = Table(x=inner * 0.4, y=inner + _PIVOT, width=inner * 1.2, height=inner * 0.75 - _PIVOT)
    cover = cover._replace(panels=[cover.panels[0]._replace(values={"token_room": room})])
    return together([cover, wheel], 2)


def spinner(sides: Sides) -> Net:
    """A disc of wedges, each as wide as its weight, and an arrow."""
    radius = sides.size.width / 2
    if radius < 15:
        message = f"a spinner {2 * radius:g} mm across is too small to spin"
        place = sides.owner.settings.at("size")
        raise InputError("out-of-range", message, "make it 30 mm or more", place)
    wheel = _wheel(faces_of(sides), radius, PanelLayout("layout", "nets/face"))
    half, tip, head = _PIVOT * 0.8, radius * 0.62, max(6.0, radius * 0.2)
    right = [(half, head - tip), (head * 0.7, head - tip), (0.0, -tip)]
    right = [(0.0, tip * 0.85), (head * 0.6, tip), (half, tip * 0.55), *right]
    shaft = shapely.Polygon(right + [(-x, y) for x, y in right[-2:0:-1]])
    arrow = (shaft | _circle(_PIVOT * 1.6)) - _circle(_PIVOT / 2 + 0.25)
    return together(
        [wheel, flat(areas.at_origin(arrow), PanelLayout("", "nets/arrow"), "arrow")], 2
    )


def _circle(radius: float) -> areas.Area:
    return areas.area_of(ellipse(-radius, -radius, 2 * radius, 2 * radius))


def _disc(radius: float) -> areas.Area:
    return _circle(radius) - _circle(_PIVOT / 2)


def _wheel(
    faces: Sequence[Table], radius: float, look: PanelLayout, window: Rect | None = None
) -> Net:
    """The first wedge is at the top. Each is read from the hub, or if narrow, along its length."""
    total = sum(it["weight"] for it in faces)
    spans = [360 * it["weight"] / total for it in faces]
    plans, texts = [], {it["text"] for it in faces}
    for number, (face, span, end) in enumerate(
        zip(faces, spans, accumulate(spans), strict=True), 1
    ):
        turn, room = end - span / 2 - spans[0] / 2, window or _room(span, radius)
        place = Matrix(e=radius, f=radius).after(Matrix.turning(turn))
        is_along = not window and span < 50 and len(face["text"]) > 2
        plan = panel_over(str(number), look, place.path(_wedge(span, radius)), turn - 90 * is_along)
        if is_along:
            room = _room_along(span, radius)
        to_panel = plan.to_net.inverse().after(place)
        shade = 2 if number == len(faces) and number % 2 and number > 1 else (number - 1) % 2
        is_unclear = not window and face["text"] in ("6", "9") and {"6", "9"} <= texts
        values: dict[str, Any] = {
            "face": Table(face, number=number, underline=is_unclear, shade=1 if window else shade),
            "token_window": bool(window),
            "token_room": Table(to_panel.box(room)._asdict()),
            "token_rim": "",
        }
        spokes = lines(*(((0, 0), _on_rim(way * span / 2, radius)) for way in (-1, 1)))
        drawn = () if window or len(faces) == 1 else to_panel.path(spokes)
        plans.append(plan._replace(values=values, lines=drawn))
    return Net(Size(2 * radius, 2 * radius), areas.at_origin(_disc(radius)), plans)


def _on_rim(degrees: float, radius: float) -> Point:
    return Matrix.turning(degrees).point(0, -radius)


def _wedge(span: float, radius: float) -> Path:
    steps = math.ceil(span / 2)
    rim = [_on_rim(span * (n / steps - 0.5), radius) for n in range(steps + 1)]
    return polygon(rim[:-1] if span > 359.99 else [(0.0, 0.0), *rim])


def _room(span: float, radius: float) -> Rect:
    near = radius * (0.42 if span > 80 else 0.55)
    width = min(radius * 0.9, 2 * near * math.tan(math.radians(min(span, 120) / 2)))
    far = math.sqrt(radius**2 - (width / 2) ** 2) - 1
    return Rect(-width / 2, -far, width, far - near)


def _room_along(span: float, radius: float) -> Rect:
    near = radius * 0.42
    width = 2 * near * math.tan(math.radians(span / 2))
    return Rect(-width / 2, -radius * 0.95, width, radius * 0.95 - near)

"""Pieces and pages redrawn for `--low-ink`: no backgrounds, no art, and all else dark on white.

A fill may mean something (a faction, a terrain, a spent pip), so a large one leaves a band of its
colour round its edge, and a small one stays, as a tint.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import TypeGuard

from generator.color import WHITE, Color, contrast
from generator.finish.badges import badges_of
from generator.finish.gauges import Gauges
from generator.finish.pale_icons import LARGE_ICON, darkened, hollow, seen_on_white, two_toned
from generator.finish.shades import (
    ART,
    GREY,
    SOLID,
    deepened,
    is_grey,
    is_pale,
    is_white,
    legible,
    stands_out,
    strongest,
)
from generator.finish.tile_rims import is_divided, with_own_edges
from generator.frame import (
    Anchor,
    Artwork,
    Emblem,
    Frame,
    Group,
    Item,
    Link,
    Page,
    Picture,
    Region,
    Shadow,
    Shape,
    Stroke,
    Text,
)
from generator.geometry import EPSILON, Path, bounds, rectangle
from generator.ink.art import Icon
from generator.walk import bare_icons, mirrored, unknown_item, walk

_BAND, _HAIRLINE, _WIDEST_LINE, _WIDEST_ROUTE = 0.6, 0.2, 0.8, 2.0
_EDGE_BAND = 1.0  # round a whole piece, where a cut may take some of it
_THIN, _PIP, _SMALL = 1.2, 3.0, 6.0  # the sizes of fills that stay solid, and that stay as tints
_SYMBOL = 12.0  # a picture so small is a sign, such as a coin in a cost
_PALE, _MIDDLING, _DARK = range(3)  # grounds
_FADED = 0.35
_SMALL_BACK = 0.4
_SPACE_TINT = 0.06  # enough to tell a space from a hole in the board


class LowInk:
    """One for a build, so that the frames that pieces share stay shared."""

    def __init__(self, artworks: Iterable[Artwork] = ()) -> None:
        artworks = list(artworks)
        self._gauges = Gauges(face for it in artworks for face in (it.front, it.back) if face)
        self._sided = two_toned(*{it.front for it in artworks}, largest=math.inf)
        self._frames: dict[tuple[Frame, int, frozenset[Icon], frozenset[int], bool], Frame] = {}
        self._is_in_space = False
        self._badges = frozenset[int]()  # of the face in hand
        self._two_toned = frozenset[Icon]()  # those that the face in hand has both pale and dark
        self._faces: dict[tuple[Frame, Path, bool], Frame] = {}
        self._grounds: dict[Frame, Color | None] = {}
        self._icons: dict[tuple[Icon, bool], Icon] = {}
        self._bands: dict[tuple[Path, Color, float], Group] = {}

    def artwork(self, artwork: Artwork) -> Artwork:
        front, back, cut = artwork.front, artwork.back, artwork.outline
        saved = self._face(front, cut, is_front=True)
        if back and back is not front:
            back = self._face(back, mirrored(cut, back.width), is_front=False)
        return replace(artwork, front=saved, back=saved if back is front else back)

    def page(self, page: Page) -> Page:
        self._two_toned, self._badges = frozenset(), badges_of(page.frame, _SYMBOL)
        return replace(page, frame=self._frame(page.frame, on_dark=_PALE))

    def _face(self, frame: Frame, cut: Path, is_front: bool) -> Frame:
        key = frame, cut, is_front
        if key not in self._faces:
            trim, self._two_toned = rectangle(0, 0, *frame.size), self._sided | two_toned(frame)
            self._badges = badges_of(frame, _SYMBOL)
            if is_front and _is_only_art(frame):
                items = [Group(frame, opacity=_FADED, clip=trim)]  # the picture is all that it says
            elif _is_only_art(frame):  # a small copy tells one deck's back from another's
                x, y = (side * (1 - _SMALL_BACK) / 2 for side in frame.size)
                small = Frame(*frame.size, [Group(frame, opacity=_FADED * 2, clip=trim)])
                items = [Group(small, x, y, scale=_SMALL_BACK)]
            else:
                items = [Group(self._frame(frame, on_dark=_PALE), clip=trim)]
                items += self._gauges.of(frame)
                if is_divided(frame, cut):
                    items = with_own_edges(frame, cut, items)
                elif (ground := self._ground(frame)) and ground is not ART and stands_out(ground):
                    items.append(self._band(cut, deepened(ground), _EDGE_BAND))
            self._faces[key] = Frame(*frame.size, items)
        return self._faces[key]

    def _frame(self, frame: Frame, on_dark: int) -> Frame:
        key = frame, on_dark, self._two_toned, self._badges, self._is_in_space
        if key not in self._frames:
            items: list[Item] = []
            is_in_space, padded = self._is_in_space, [None, *frame.items, None]
            for last, item, after in zip(padded, frame.items, padded[2:], strict=False):
                if _is_casing(last, item):
                    items[-1:] = [last, item]  # darkened, a white line would pass for a black one
                    continue
                self._is_in_space |= type(after) is Region and after.kind == "space"
                saved = self._item(item, on_dark)
                self._is_in_space = is_in_space
                ground = self._covering(item, frame)
                if ground and _has_words_at_edge(frame):
                    saved = [self._with_thin_band(it) for it in saved]
                is_badge = saved and id(item) in self._badges
                items += [Group(Frame(0, 0, saved), opacity=_FADED)] if is_badge else saved
                if ground:
                    on_dark = _darkness(ground)
            if solid := _solid(frame):
                items[:1] = self._fill(solid, on_dark, is_solid=True)
            self._frames[key] = Frame(*frame.size, items)
        return self._frames[key]

    def _item(self, item: Item, on_dark: int) -> list[Item]:
        if isinstance(item, Group):
            if _is_pattern(item):
                return []
            if item.is_piece and _is_only_art(item.frame):  # such as a die's face
                return [replace(item, opacity=item.opacity * _FADED)]
            effect = item.effect
            if effect and effect.blend:  # its fills are now white, and must hide nothing
                effect = effect._replace(blend="multiply")
            frame = self._frame(item.frame, on_dark)
            if item.is_piece and (gauges := self._gauges.of(item.frame)):
                frame = Frame(*frame.size, [*frame.items, *gauges])
            ground = self._ground(item.frame) if item.is_piece else None
            if item.clip and ground and ground is not ART and stands_out(ground):
                band = self._band(item.clip, deepened(ground), _EDGE_BAND)  # as on a wedge
                frame = Frame(*frame.size, [*frame.items, band])
            return [replace(item, frame=frame, effect=effect)]
        if isinstance(item, Text):
            halo = item.halo and item.halo._replace(color=WHITE)
            bare = set(bare_icons(item))  # a disc with a picture on it stays as it is
            emblems = [self._emblem(it) if it in bare else it for it in item.emblems]
            return [replace(item, color=legible(item.color, 5.5), emblems=emblems, halo=halo)]
        if isinstance(item, Emblem):
            is_backdrop = (
                item.size >= LARGE_ICON and not on_dark and is_pale(item.color.over(WHITE))
            )
            return [] if is_backdrop and item.color != WHITE else [self._emblem(item)]
        if isinstance(item, Shape):
            return [*self._fill(item, on_dark), *_line(item, on_dark)]
        if isinstance(item, Picture) and item.means and not item.is_template:
            panel = Shape(rectangle(*(item.crop or item.box)), item.means)
            return self._fill(panel, on_dark)[-1:]  # its edge alone, since it may have a window
        if isinstance(item, Picture):
            is_symbol = max((item.crop or item.box)[2:]) <= _SYMBOL
            if is_symbol and not item.is_template:
                return [item._replace(bitmap=seen_on_white(item.bitmap))]
            if item.origin and item.origin.node is None and not item.is_template:
                return [Group(Frame(0, 0, [item]), opacity=_FADED * 2)]  # a figure in the rules
            if self._is_in_space and not item.is_template:
                return [Group(Frame(0, 0, [item]), opacity=_FADED)]  # it may be the terrain
            return [item] if item.is_template else []
        if isinstance(item, Shadow):
            return []
        return [item] if isinstance(item, Region | Link | Anchor) else unknown_item(item)

    def _emblem(self, emblem: Emblem) -> Emblem:
        icon = emblem.icon
        is_bright = is_white(emblem.color)
        is_hollow = is_bright and (icon in self._two_toned or icon.color == emblem.color)
        if (key := (icon, is_hollow)) not in self._icons:
            self._icons[key] = hollow(icon) if is_hollow else darkened(icon)
        color = legible(emblem.color, 3)
        if emblem.size >= LARGE_ICON and contrast(color, WHITE) > 4.5:
            color = color.mix(WHITE._replace(alpha=color.alpha), 0.4)
        return emblem._replace(icon=self._icons[key], color=color)

    def _fill(self, shape: Shape, on_dark: int, is_solid: bool = False) -> list[Item]:
        path, color = shape.path, strongest(shape.fill)
        if color is None:
            return []
        _, _, width, height = bounds(path)
        is_rule, is_small = min(width, height) <= _THIN, max(width, height) <= _SMALL
        if color.alpha < SOLID and not (is_rule or is_small):
            return []
        color = color.over(WHITE)
        if on_dark == _MIDDLING and is_small and not is_rule and is_white(color):
            return [Shape(path, WHITE), self._band(path, GREY, _HAIRLINE)]  # beside black ones
        if on_dark and is_pale(color) and (is_rule or is_small):
            color = GREY  # a pale mark on a dark ground is a mark, not a gap
        elif on_dark == _DARK and is_small and not is_rule and is_grey(color):
            return [Shape(path, WHITE), self._band(path, GREY, _HAIRLINE)]  # an empty pip
        if is_rule or max(width, height) <= _PIP:
            return [Shape(path, color)]
        is_tinted = is_small or is_solid
        tint = _SPACE_TINT / max(_SPACE_TINT, 1 - sum(color[:3]) / 3) * self._is_in_space
        inside = Shape(path, WHITE.mix(color, 0.3 if is_tinted else tint))  # it still hides things
        if not is_pale(color):
            return [inside, self._band(path, color, _BAND / 2 if is_small else _BAND)]
        if color == WHITE and not on_dark:
            return [inside]
        return [inside, self._band(path, deepened(color), _HAIRLINE)]

    def _band(self, path: Path, color: Color, width: float) -> Group:
        """Inside the edge, so that neighbours keep their own colours."""
        key = path, color, width
        if key not in self._bands:
            line = Shape(path, None, Stroke(color, 2 * width, round=True))
            self._bands[key] = Group(Frame(0, 0, [line]), clip=path)
        return self._bands[key]

    def _with_thin_band(self, item: Item) -> Item:
        if not isinstance(item, Group) or item.frame.origin:
            return item
        match item.frame.items:
            case [Shape(path=path, fill=None, stroke=Stroke(color=color))] if item.clip is path:
                return self._band(path, color, _HAIRLINE / 2)
        items = [self._with_thin_band(it) for it in item.frame.items]
        return replace(item, frame=Frame(*item.frame.size, items))

    def _ground(self, frame: Frame) -> Color | None:
        """The colour of the topmost thing that covers the whole frame."""
        if frame not in self._grounds:
            covers = (self._covering(item, frame) for item in reversed(frame.items))
            self._grounds[frame] = next(filter(None, covers), None)
        return self._grounds[frame]

    def _covering(self, item: Item, frame: Frame) -> Color | None:
        color: Color | None
        if isinstance(item, Group):
            box = item.x, item.y, item.frame.width * item.scale, item.frame.height * item.scale
            is_solid = item.opacity >= SOLID and not (item.effect and item.effect.mixes)
            color = self._ground(item.frame) if is_solid else None
        elif isinstance(item, Shape) and item.fill:
            box, color = bounds(item.path), strongest(item.fill)
        elif isinstance(item, Picture):
            box, color = item.crop or item.box, item.means or ART
        else:
            return None
        x, y, width, height = box
        spare = max(x, y, frame.width - x - width, frame.height - y - height)
        return color.over(WHITE) if color and color.alpha >= SOLID and spare < EPSILON else None


def _line(shape: Shape, on_dark: int) -> list[Item]:
    if (stroke := shape.stroke) is None:
        return []
    is_route = not shape.fill and shape.path[-1:] != (("Z", ()),)  # whose look may mean something
    stroke = stroke._replace(width=min(stroke.width, _WIDEST_ROUTE if is_route else _WIDEST_LINE))
    if is_route and stroke.width > _BAND and stroke.color.alpha >= SOLID and is_pale(stroke.color):
        casing = stroke._replace(color=GREY, width=stroke.width + 2 * _HAIRLINE)
        return [Shape(shape.path, None, casing), Shape(shape.path, None, stroke)]
    color = legible(stroke.color, 2.5) if on_dark or stroke.color[:3] == WHITE[:3] else stroke.color
    return [Shape(shape.path, None, stroke._replace(color=color))]


def _has_words_at_edge(frame: Frame) -> bool:
    """Where a band would swallow a minus."""
    boxes = (at.matrix.box(it.box) for it, at in walk(frame) if isinstance(it, Text))
    return any(min(it.x, frame.width - it.x - it.width) < _BAND / 2 for it in boxes)


def _is_casing(under: Item | None, line: Item) -> TypeGuard[Shape]:
    """A dark line that is there to outline a pale one."""
    if type(under) is not Shape or type(line) is not Shape or under.path is not line.path:
        return False
    if under.fill or line.fill or not (under.stroke and line.stroke):
        return False
    is_outlined = is_pale(line.stroke.color) and not is_pale(under.stroke.color)
    return is_outlined and under.stroke.width > line.stroke.width


def _solid(frame: Frame) -> Shape | None:
    """A bare fill with an outline of its own colour, which must not pass for an open shape."""
    if len(frame.items) != 2:
        return None
    groups = (it for it in frame.items if type(it) is Group and it.frame.origin is None)
    match [item for it in groups for item in it.frame.items]:  # a box's own, and no child's
        case [Shape(fill=Color() as color) as fill, Shape(fill=None, stroke=Stroke() as line)]:
            return fill if color == line.color else None
    return None


def _is_pattern(group: Group) -> bool:
    """Bare icons or one shape, starting outside the frame and cut to it."""
    items = group.frame.items
    if group.clip is None or not items:
        return False
    if isinstance(first := items[0], Shape):
        box = bounds(first.path)
        moves = sum(verb == "M" for verb, _ in first.path)
        return len(items) == 1 and moves > 2 and max(box.x, box.y) < 0
    is_outside = isinstance(first, Emblem) and max(first.x, first.y) < 0
    return is_outside and all(isinstance(item, Emblem) for item in items)


def _is_only_art(frame: Frame) -> bool:
    items = [item for item, _ in walk(frame) if isinstance(item, Picture | Text | Emblem)]
    return bool(items) and all(isinstance(it, Picture) and not it.is_template for it in items)


def _darkness(ground: Color) -> int:
    return _PALE if is_pale(ground) else _DARK if contrast(ground, WHITE) > 3 else _MIDDLING

"""A box: a node with its data filled in, which can be measured and drawn at any size."""

from __future__ import annotations

from generator.frame import Fault, Frame, Group, Item, Origin, Region, Shape
from generator.geometry import EPSILON, Path, Rect, Size, outline
from generator.layout.effects import with_effects
from generator.layout.findings import Learned
from generator.layout.keys import FIT, Share
from generator.layout.paints import paint
from generator.layout.picture_fill import picture_fill
from generator.layout.props import Props
from generator.problems import InputError

# The sides of a box that lie on the piece's edge, where its background carries on as bleed.
TOP, RIGHT, BOTTOM, LEFT = 1, 2, 4, 8
ALL_EDGES = 15
SHARES = {"center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

_UNSEEN = 0.05  # millimetres


class Area:
    """The inside of a box that is being drawn: where its content goes, and what is drawn so far."""

    __slots__ = ("edges", "faults", "height", "items", "outer", "width", "x", "y")

    def __init__(self, width: float, height: float, padding: tuple[float, ...], edges: int):
        top, right, bottom, left = padding
        self.x, self.y = left, top
        across = left + right  # summed as in Props, so that a measured width is met again exactly
        self.width = width - across if width > across else 0.0
        self.height = height - top - bottom if height > top + bottom else 0.0
        self.outer = width, height
        self.edges = edges
        self.items: list[Item] = []
        self.faults: tuple[Fault, ...] = ()

    def put(self, child: Box, x: float, y: float, width: float, height: float) -> None:
        """Draw a child, at (x, y) from the top left of the content."""
        x += self.x
        y += self.y
        if edges := self.edges:
            edges &= (
                (y < EPSILON)
                | (x + width > self.outer[0] - EPSILON) << 1
                | (y + height > self.outer[1] - EPSILON) << 2
                | (x < EPSILON) << 3
            )
        frame = child.frame(width, height, edges)
        self.items.append(Group(frame, x, y))
        if frame.faults:
            self.faults += frame.faults


class Box:
    """Subclasses say how big their content is, and draw it. Sizes given here include margins.

    Cards with equal data share one Box, and so its measurements and its frames.
    """

    __slots__ = ("_frames", "_least", "_measured", "props")
    hugs = False  # it keeps its natural size where other boxes would stretch
    is_picture = False

    def __init__(self, props: Props):
        self.props = props
        self._frames: dict[tuple[float, float, int], tuple[Frame, Learned]] = {}
        self._measured = self._least = -1.0, 0.0

    def content_width(self) -> float:
        """How wide its content would like to be."""
        return 0.0

    def least_content_width(self) -> float:
        return self.content_width()

    def content_height(self, width: float) -> float:
        return 0.0

    def least_content_height(self, width: float) -> float:
        """Its height with all text shrunk as far as allowed."""
        return self.content_height(width)

    def draw(self, area: Area) -> None:
        """Add its content to `area`."""

    def set_width(self, room: float) -> float | None:
        """Its width, if that does not depend on the room left by its neighbours."""
        width = self.props.width
        if width is None:
            return min(room, self.natural_width()) if self.hugs else None
        if type(width) is Share:
            return width * room
        return min(room, self.natural_width()) if width == FIT else self.natural_width()

    def set_height(self, room: float) -> float | None:
        height = self.props.height
        if height is None or height == FIT:
            return None
        margin = self.props.margin
        return height * room if type(height) is Share else height + margin[0] + margin[2]

    def natural_width(self) -> float:
        props = self.props
        if (width := props.width) is not None and width != FIT and type(width) is not Share:
            return width + props.margin[1] + props.margin[3]
        if props.sideways:
            return self.content_height(self.content_width()) + props.across
        return min(max(self.content_width() + props.across, props.min_width), props.max_width)

    def least_width(self) -> float:
        props = self.props
        if props.sideways or props.width not in (None, FIT):
            return self.natural_width()
        return min(max(self.least_content_width() + props.across, props.min_width), props.max_width)

    def height(self, width: float) -> float:
        """Its natural height at this width."""
        if self._measured[0] != width:
            self._measured = width, self._height(width, least=False)
        return self._measured[1]

    def least_height(self, width: float) -> float:
        if self._least[0] != width:
            self._least = width, min(self._height(width, least=True), self.height(width))
        return self._least[1]

    def _height(self, width: float, least: bool) -> float:
        props = self.props
        if props.height is not None and (height := self.set_height(0.0)):
            return height
        if props.ratio:
            return width / props.ratio
        if props.clip and props.grow:
            height = 0.0  # what it is not given room for is cut off
        elif props.sideways:
            height = self.least_content_width() if least else self.content_width()
        else:
            inner = width - props.across if width > props.across else 0.0
            height = self.least_content_height(inner) if least else self.content_height(inner)
        height = max(height + props.down, props.min_height)
        return height if props.max_height is None else min(height, props.max_height)

    def frame(self, width: float, height: float, edges: int = 0) -> Frame:
        key, journal = (width, height, edges), self.props.journal
        if (known := self._frames.get(key)) is None:  # `Journal.cached`, spelt out for speed
            start = len(journal.notes)
            frame = (self._moved if self.props.is_moved else self._drawn)(width, height, edges)
            self._frames[key] = frame, journal.since(start) if len(journal.notes) > start else ()
            return frame
        if known[1]:
            journal.replay(known[1])
        return known[0]

    def _moved(self, width: float, height: float, edges: int) -> Frame:
        props = self.props
        top, right, bottom, left = props.margin
        for edge, room in zip((TOP, RIGHT, BOTTOM, LEFT), props.margin, strict=True):
            edges &= ~edge if room > 0 else ALL_EDGES
        size = Size(max(0.0, width - left - right), max(0.0, height - top - bottom))
        quarters, rest = divmod(props.rotate % 360, 90)
        edges = 0 if rest else (edges | edges << 4) >> int(quarters) & ALL_EDGES
        inside = _flipped(edges, props.values.get("flip")) if props.has_effects else edges
        inner = self._drawn(*(size.turned() if props.sideways else size), inside)
        x, y = left + (size.width - inner.width) / 2, top + (size.height - inner.height) / 2
        group = Group(inner, x, y, props.rotate, opacity=props.opacity)
        group.is_incidental = not props.reprint
        if props.has_effects:
            group = with_effects(group, props, bled(*inner.size, edges, props.bleed))
        return Frame(width, height, [group], inner.faults)

    def _drawn(self, width: float, height: float, edges: int) -> Frame:
        props = self.props
        area = Area(width, height, props.padding, edges)
        self.draw(area)
        if (width < _UNSEEN or height < _UNSEEN) and not area.faults:
            area.faults = self._vanished(width < _UNSEEN)
        if props.is_bare:
            return Frame(width, height, area.items, area.faults, props.origin)
        return decorated(props, area)

    def _vanished(self, is_narrow: bool) -> tuple[Fault, ...]:
        """A picture or a shape that nothing gave a size. A bar may well be 0 long."""
        props, key = self.props, "width" if is_narrow else "height"
        is_shape = props.shape != "rectangle" and (props.fill or props.stroke)
        is_seen = self.is_picture or props.picture or is_shape or (props.stroke and props.grow)
        if not is_seen or getattr(props, key) is not None:
            return ()
        message, hint = f" has no {key}, and is not printed", f"give it a `{key}` or a `min_{key}`"
        return (Fault("warning", "no-size", message, hint, props.origin),)


def _flipped(edges: int, flip: tuple[bool, bool] | None) -> int:
    swapped = (LEFT | RIGHT) * flip[0] | (TOP | BOTTOM) * flip[1] if flip else 0
    return edges & ~swapped | (edges << 2 | edges >> 2) & swapped


def decorated(props: Props, area: Area) -> Frame:
    """What is drawn in `area`, on its fill and under its stroke."""
    width, height = area.outer
    key = width, height, area.edges
    if key not in props.decorations:
        props.decorations[key] = _decorations(props, width, height, area.edges)
    under, over = props.decorations[key]
    items = area.items
    if props.clip:
        items = [clipped(items, props, area)]
    return Frame(width, height, [*under, *items, *over], area.faults, props.origin)


def bled(width: float, height: float, edges: int, bleed: float) -> Rect:
    """A box, carried outward on the sides that lie on the piece's edge."""
    top, right, bottom, left = (
        bleed if edges & edge else 0.0 for edge in (TOP, RIGHT, BOTTOM, LEFT)
    )
    return Rect(-left, -top, width + left + right, height + top + bottom)


def clipped(items: list[Item], props: Props, area: Area) -> Group:
    """Items cut to the shape of their box."""
    return Group(Frame(*area.outer, items), clip=_path(props, *area.outer, area.edges))


def _path(props: Props, width: float, height: float, edges: int) -> Path:
    edges = edges if props.shape == "rectangle" else 0
    return outline(props.shape, bled(width, height, edges, props.bleed), props.radius)


def _decorations(
    props: Props, width: float, height: float, edges: int
) -> tuple[list[Item], list[Item]]:
    under: list[Item] = []
    over: list[Item] = []
    box = Rect(0.0, 0.0, width, height)
    if props.fill:
        fill = Shape(_path(props, width, height, edges), paint(props.fill, props.gradient, box))
        under.append(Group(Frame(width, height, [fill])))
    if props.picture:
        room = bled(width, height, edges if props.shape == "rectangle" else 0, props.bleed)
        picture = Frame(width, height, picture_fill(props.picture, props, box, room))
        under.append(Group(picture, clip=_path(props, width, height, edges)))
    if stroke := props.stroke:
        half = min(stroke.width, width, height) / 2  # it lies inside the box, as a border does
        inset = Rect(half, half, width - 2 * half, height - 2 * half)
        radius = tuple(max(0.0, each - half) for each in props.radius)
        stroke = stroke if isinstance(props.shape, str) else stroke._replace(round=not stroke.dash)
        line = Shape(outline(props.shape, inset, radius), None, stroke)
        over.append(Group(Frame(width, height, [line])))
    if props.name:
        over.append(Region(props.name, box))
    return under, over


class Faulty(Box):
    """Stands in for a node that could not be made, and carries the reason."""

    __slots__ = ("fault",)

    def __init__(self, props: Props, error: InputError, origin: Origin):
        super().__init__(props)
        self.fault = fault_of(error, origin)

    def draw(self, area: Area) -> None:
        area.faults += (self.fault,)


def fault_of(error: InputError, origin: Origin) -> Fault:
    origin = origin._replace(place=error.place or origin.place)
    if error.code == "unknown-icon":
        return Fault("warning", error.code, f": {error.message}", error.hint, origin)
    return Fault("error", error.code, f": {error.message}", error.hint, origin)


def overflow(props: Props, area: Area, excess: float, way: str) -> Fault:
    """Content that cannot shrink is `excess` millimetres too `way`: tall or wide."""
    message = f" is {max(excess, 0.1):.1f} mm too {way} for its box"
    note = f"its box is {Size(area.width, area.height)}"
    hint = "make what is in it smaller, or the box or the piece larger"
    return Fault("error", "layout-overflow", message, hint, props.origin, note)

"""A picture file."""

from __future__ import annotations

from generator.assets.pictures import Pictures
from generator.expressions.values import Scope
from generator.frame import Fault, Origin, Picture
from generator.geometry import Rect, Size, parse_length
from generator.ink.art import Bitmap
from generator.layout.box import ALL_EDGES, Area, Box, bled, clipped
from generator.layout.compiler import Compiler
from generator.layout.fitting import (
    LEAST_OF_PAINTING,
    USUAL_BLEED,
    WHOLE,
    carried_on,
    covers,
    fitted,
    includes_bleed,
    part_of,
)
from generator.layout.keys import FOCUS
from generator.layout.node_kind import Make, NodeKind
from generator.layout.picture_fill import picture_fill
from generator.layout.props import Props
from generator.model.kinds import TEXT, Key, Value, choice
from generator.model.scalars import parse_flag
from generator.problems import InputError, Problem
from generator.source.nodes import Entries

_LEAST_ROOM, _TOKEN, _BOARD = 3.0, 50.0, 100.0  # millimetres
_LEAST_SHOWN = 0.38  # a wide picture may still fill a card
_LEAST_OF_TOKEN = 0.55
_LEAST_OF_TALL = 0.67  # or a figure loses its head


def image(node: Entries, compiler: Compiler) -> Make:
    name_of = compiler.name(node.values["image"])
    engine = compiler.engine
    place = node.values["image"].place
    reader = engine.game.reader
    quick = Pictures(reader.files, suggests=False)

    def make(scope: Scope, props: Props) -> Box | None:
        if not (name := name_of(scope).strip()):
            return None
        if_missing = props.values.get("if_missing", "error")
        try:
            if if_missing == "skip" and "#" not in name:
                quick.locate(name, place)  # spares the search for a near name
            return ImageBox(props, engine.assets.bitmap(name, place))
        except InputError as error:
            if if_missing == "error" or error.code not in ("missing-picture", "outside-game"):
                raise
            if if_missing == "warn":
                message = f"{error.message}, so it is left out"
                details = error.code, message, place, error.hint
                reader.problems.add(Problem("warning", *details, cause=place))
                return Box(props) if props.grow else None  # or all below it would move up
            return None

    return make


class ImageBox(Box):
    __slots__ = ("bitmap",)
    is_picture = True

    def __init__(self, props: Props, bitmap: Bitmap):
        Box.__init__(self, props)
        self.bitmap = bitmap

    @property
    def _shape(self) -> float:
        """Width over height, of what is inside the cut."""
        bitmap, part = self.bitmap, self._part
        return bitmap.width * part.width / (bitmap.height * part.height)

    @property
    def _part(self) -> Rect:
        return WHOLE if "bleed" in self.props.values else self.bitmap.trim or WHOLE

    def content_width(self) -> float:
        height, extra = self.set_height(0.0), 2 * self.props.values.get("bleed", 0.0)
        return max(0.0, (height + extra) * self._shape - extra) if height else 0.0

    def content_height(self, width: float) -> float:
        extra = 2 * self.props.values.get("bleed", 0.0)
        return 0.0 if self.props.grow else max(0.0, (width + extra) / self._shape - extra)

    def least_content_height(self, width: float) -> float:
        return self.content_height(width) / 3

    def draw(self, area: Area) -> None:
        props, bitmap = self.props, self.bitmap
        fit = props.values.get("fit", "cover")
        is_badge = isinstance(props.shape, str) and fit == "contain"  # shown whole, inside it
        if props.shape != "rectangle" and not is_badge and "padding" not in props.values:
            area.x, area.y, area.width, area.height = 0.0, 0.0, *area.outer
        room = Rect(area.x, area.y, area.width, area.height)
        if props.grow and min(room.width, room.height) < _LEAST_ROOM:
            message = " is left no room for its picture"
            hint = "give the picture a `min_height`, or shorten the text beside it"
            area.faults += (Fault("warning", "cropped-picture", message, hint, props.origin),)
        if min(room.width, room.height) <= 0:
            return
        edges = area.edges if (area.width, area.height) == area.outer else 0
        crop = bled(area.width, area.height, edges, props.bleed) if edges else room
        if "slice" in props.values:
            area.items.append(clipped(picture_fill(bitmap, props, room, crop), props, area))
            return
        own = props.values.get("bleed")  # how much the picture includes
        if own is None and edges == ALL_EDGES and fit != "contain" and not bitmap.trim:
            own = USUAL_BLEED * includes_bleed(bitmap, Size(area.width, area.height))
        own = own or 0.0
        target = Rect(room.x - own, room.y - own, room.width + 2 * own, room.height + 2 * own)
        box = fitted(bitmap, target, fit, props.values.get("focus", (0.5, 0.5)), self._part)
        is_chosen = "fit" in props.values or "focus" in props.values
        if props.origin.field and not (is_chosen or area.faults):
            least = _least_of_piece(*area.outer) if edges == ALL_EDGES else _LEAST_SHOWN
            area.faults += _cropped(bitmap, part_of(box, self._part), target, least, props.origin)
        if fit == "contain":
            x, y, width, height = part_of(box, self._part)
            inside = Rect(x + own, y + own, width - 2 * own, height - 2 * own)
            crop = carried_on(inside, room, crop)
        is_mirrored = not covers(box, crop)
        if fit == "contain" and not (is_mirrored or own or bitmap.trim):
            crop = room
        picture = Picture(bitmap, box, crop, props.origin, mirrored=is_mirrored)
        if props.radius or props.shape != "rectangle":
            area.items.append(clipped([picture], props, area))
        else:
            area.items.append(picture)


def _least_of_piece(width: float, height: float) -> float:
    """The share that must show of a picture that is a whole board, token or card."""
    if min(width, height) >= _BOARD:
        return LEAST_OF_PAINTING
    return _LEAST_OF_TOKEN if max(width, height) <= _TOKEN else _LEAST_SHOWN


def _cropped(
    bitmap: Bitmap, whole: Rect, shown: Rect, least: float, origin: Origin
) -> tuple[Fault, ...]:
    """Of a piece's own picture, where nobody has chosen what to keep."""
    across, down = shown.width / whole.width, shown.height / whole.height
    if across >= least and down >= max(least, _LEAST_OF_TALL * bitmap.is_tall):
        return ()
    ends = "sides" if across < down else "top and bottom"
    message = f" shows only the middle of its picture, without much of its {ends}"
    hint = "say what to keep, such as `top` or `center`: with `focus`, or on a stock layout with a"
    hint += " column `Crop of Art` or `defaults: {crop_of_art: top}`. `fit: contain` shows it whole"
    return (Fault("warning", "cropped-picture", message, hint, origin),)


def _bleed(text: str) -> float:
    word = text.strip().lower()
    if word in ("yes", "true", "no", "false"):
        return USUAL_BLEED * parse_flag(word)
    if (length := parse_length(text)) < 0:
        raise InputError("bad-length", f"{text} is negative", "write a length such as 3mm, or `no`")
    return length


IMAGE_NODE = NodeKind(
    Key(TEXT, "A picture file. It takes whatever room it is given."),
    image,
    {
        "fit": Key(choice("cover", "contain", "stretch"), "How it fills its box.", "cover"),
        "focus": Key(FOCUS, "The point to keep in view.", (0.5, 0.5)),
        "if_missing": Key(
            choice("error", "warn", "skip"),
            "With `warn` or `skip`, a picture that is not found is left out until it is there.",
            "error",
        ),
        "bleed": Key(
            Value("a length, yes or no", _bleed),
            "The bleed that the picture includes; `yes` is 3.175mm. By default its shape tells.",
        ),
    },
    shows_field=True,
)

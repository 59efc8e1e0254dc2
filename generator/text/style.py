"""How a text is set, apart from its size."""

from typing import NamedTuple

from generator.color import BLACK, Color
from generator.frame import Stroke


class TextStyle(NamedTuple):
    font: str = "Fira Sans"
    weight: int = 400
    italic: bool = False
    color: Color = BLACK
    align: str = "left"  # left, center, right or justify; right to left, `left` is the start
    line_height: float = 1.2
    tracking: float = 0.0  # ems between letters
    case: str = "none"  # none, upper or lower
    hyphenate: bool = False
    paragraph_gap: float = 0.4  # ems
    halo: Stroke | None = None
    icon_colors: bool = True  # False draws icons in the text's colour

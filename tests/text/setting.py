"""A typesetter with two icons, and ways to print what it sets and read it back."""

import math
from pathlib import Path

import pypdfium2

from generator.assets.fonts import Fonts
from generator.color import Color
from generator.frame import Frame, Page
from generator.geometry import ellipse, rectangle
from generator.ink.art import Icon, Layer
from generator.problems import InputError, Place, Problems
from generator.render.pdf import Renderer
from generator.render.png import page_image
from generator.source.files import Files
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

RED = Color(1, 0, 0)
PLAIN = TextStyle()
ICONS = {
    "fire": Icon("fire", (Layer(ellipse(0.08, 0.08, 0.84, 0.84)),), RED),
    "block": Icon("block", (Layer(rectangle(0, 0, 1, 1)),)),
}


def find_icon(name):
    if name == "broken":
        raise InputError("bad-picture", "broken.svg is damaged", "save it again")
    if name not in ICONS:
        raise InputError("unknown-icon", f"there is no icon {name}", "did you mean `fire`?")
    return ICONS[name]


def fonts(folder=Path(), declared=None, fallback=()):
    """`declared` maps a family to its files, by style."""
    place = Place(str(folder / "game.yaml"), 3)
    placed = {
        family: {style: (file, place) for style, file in files.items()}
        for family, files in (declared or {}).items()
    }
    return Fonts(Files(folder, Problems()), placed, fallback)


def typesetter(language="en", **options):
    return Typesetter(fonts(**options), find_icon, language)


def set_text(setter, markup, style=PLAIN, width=math.inf, size=10):
    """The Text item of some markup."""
    return setter.passage(markup, style).wrap(width, size).items(0, 0, None)[0]


def lines(setter, markup, style=PLAIN, width=math.inf, size=10):
    return [line.text for line in set_text(setter, markup, style, width, size).lines]


def print_items(*items, size=(100, 50)):
    return Renderer().pdf([Page(Frame(*size, items))], "Test")


def print_text(setter, markup, style=PLAIN, size=10):
    return print_items(*setter.passage(markup, style).wrap(90, size).items(5, 5, None))


def copied(pdf, page=0):
    """The page's text as PDFium copies it out."""
    return pypdfium2.PdfDocument(pdf)[page].get_textpage().get_text_range()


def ink_box(pdf):
    """The left, top, right and bottom of all that is not white, in millimetres."""
    dark = page_image(pdf, 0, 508).convert("L").point(lambda grey: 255 * (grey < 160))
    return [side / 20 for side in dark.getbbox()]


def ink_amount(pdf):
    return sum(page_image(pdf, 0, 254).convert("L").histogram()[:128])

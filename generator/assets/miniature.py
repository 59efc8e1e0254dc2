"""A small copy of a picture, for finding what colours it has where."""

from __future__ import annotations

from typing import TYPE_CHECKING

from generator.geometry import Size
from generator.ink.art import Bitmap
from generator.problems import InputError

if TYPE_CHECKING:
    from PIL.Image import Image

_SIDE = 300  # pixels


def miniature(bitmap: Bitmap, shown: Size) -> Image | None:
    from generator.assets.pixels import decoded

    try:
        image = decoded(bitmap.pixels(shown))
    except InputError:
        return None  # printing it says why
    image.thumbnail((_SIDE, _SIDE))
    return image.convert("RGBA")

"""JPEG, PNG and WebP files: checked cheaply, and turned into what a PDF holds."""

from __future__ import annotations

import io
import math
import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, Literal

from generator import limits
from generator.ink.art import Pixels
from generator.problems import InputError

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

PRINT_DPI = 300
_REDUCED_ABOVE_DPI = 450
_READERS = {"jpeg": "Jpeg", "png": "Png", "webp": "WebP"}
_ORIENTATION = 0x0112
_TURNS = {2: 0, 3: 3, 4: 1, 5: 5, 6: 4, 7: 6, 8: 2}  # EXIF orientation to PIL.Image.Transpose
_END_OF_JPEG = b"\xff\xd9"
_RARE_JPEG = re.compile(rb"\xff[\xc3\xc9\xca\xcb]\x00[\x0b\x11]")  # codings that PDF lacks


def kind_of(data: bytes) -> str | None:
    """By its first bytes, because its name may be wrong."""
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg"
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return "png"
    return "webp" if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else None


def measure(data: bytes, name: str) -> tuple[int, int]:
    """The upright size of a picture, having checked that it is whole without decoding it all."""
    with _reading(name):
        image = _open(data, name)
        size = image.size[::-1] if _orientation(image) > 4 else image.size
        if image.format == "JPEG":
            _check_jpeg(data, image, name)
        elif image.format == "PNG":
            image.verify()
        return size


def pixels(data: bytes, name: str, width_mm: float) -> Pixels:
    """Upright, in sRGB or grey, and no larger than printing `width_mm` wide can show."""
    with _reading(name):
        source = _open(data, name)
        orientation, profile = _orientation(source), _foreign_profile(source)
        across = source.height if orientation > 4 else source.width
        too_fine = 0 < width_mm / 25.4 * _REDUCED_ABOVE_DPI < across
        if not (too_fine or profile or orientation > 1) and _is_plain_jpeg(source, data):
            return Pixels(*source.size, _space(source), "jpeg", data)
        scale = width_mm / 25.4 * PRINT_DPI / across if too_fine else 1
        width, height = (math.ceil(side * scale - 1e-6) or 1 for side in source.size)
        source.draft(None, (width, height))
        image = _reduced(_eight_bit(source), (width, height))
        if orientation > 1:
            from PIL.Image import Transpose

            image = image.transpose(Transpose(_TURNS[orientation]))
        return _encoded(image, profile, lossy=source.format == "JPEG" or data[12:16] == b"VP8 ")


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception:  # Pillow's readers raise many kinds, SyntaxError among them
        message = f"cannot draw {name}: it is damaged or cut short"
        raise InputError("bad-picture", message, "export or copy it again") from None


def _open(data: bytes, name: str) -> ImageFile:
    """By its own reader: `Image.open` imports others too, and has its own limit on pixels."""
    reader = _READERS[kind_of(data) or ""]
    image: ImageFile = getattr(import_module(f"PIL.{reader}ImagePlugin"), f"{reader}ImageFile")(
        io.BytesIO(data)
    )
    limits.PIXELS.check(image.width * image.height, f"{name} ({image.width} × {image.height})")
    return image


def _scan_start(jpeg: ImageFile) -> int:
    """Opening a JPEG reads up to its compressed pixels."""
    assert jpeg.fp
    return jpeg.fp.tell()


def _check_jpeg(data: bytes, image: ImageFile, name: str) -> None:
    """It must have an end, and its tables must work, which decoding it without pixels shows."""
    start = _scan_start(image)
    if data.rfind(_END_OF_JPEG, start) < 0:
        raise EOFError
    opening = _open(data[:start] + _END_OF_JPEG, name)
    opening.draft(None, (1, 1))
    opening.load()


def _is_plain_jpeg(image: ImageFile, data: bytes) -> bool:
    plain = image.format == "JPEG" and image.mode in ("L", "RGB")
    return plain and not _RARE_JPEG.search(data, 0, _scan_start(image))


def _orientation(image: Image) -> int:
    if "exif" not in image.info:
        return 1
    import warnings

    from PIL.Image import Exif

    exif = Exif()
    try:
        with warnings.catch_warnings(action="ignore"):
            exif.load(image.info["exif"])
            orientation = exif.get(_ORIENTATION)
    except Exception:  # a camera's broken notes do not spoil the picture
        return 1
    return orientation if orientation in _TURNS else 1


def _foreign_profile(image: Image) -> bytes | None:
    profile: bytes = image.info.get("icc_profile") or b""
    is_srgb = b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile
    return profile if profile[16:20] in (b"RGB ", b"CMYK") and not is_srgb else None


def _eight_bit(image: Image) -> Image:
    """As L, LA, RGB, RGBA or CMYK."""
    if image.mode.startswith("I"):
        deep = image.convert("I")
        gray = deep.point(lambda value: value / 257).convert("L")
        if (clear := image.info.get("transparency")) is not None:
            gray.putalpha(deep.point([255 * (value != clear) for value in range(65536)], "L"))
        return gray
    mode = "L" if image.mode in ("1", "L", "LA") else "CMYK" if image.mode == "CMYK" else "RGB"
    mode += "A" * image.has_transparency_data
    return image if mode == image.mode else image.convert(mode)


def _reduced(image: Image, size: tuple[int, int]) -> Image:
    from PIL.Image import Resampling

    return image if size == image.size else image.resize(size, Resampling.LANCZOS, reducing_gap=2)


def _encoded(image: Image, profile: bytes | None, lossy: bool) -> Pixels:
    alpha = None
    if image.mode.endswith("A"):
        opacity = image.getchannel("A")
        alpha = None if opacity.getextrema() == (255, 255) else _deflated(opacity)
        image = image.convert(image.mode[:-1])
    if image.mode != "L":
        image = _in_srgb(image, profile)
    if not lossy:
        return Pixels(*image.size, _space(image), "flate", _deflated(image), alpha)
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=92, subsampling=0)
    return Pixels(*image.size, _space(image), "jpeg", stream.getvalue(), alpha)


def _in_srgb(image: Image, profile: bytes | None) -> Image:
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), srgb, outputMode="RGB"
            )
            return converted or image
        except ImageCms.PyCMSError:
            pass  # viewers, too, show the plain colours when a profile is broken
    return image if image.mode == "RGB" else image.convert("RGB")


def _deflated(image: Image) -> bytes:
    return zlib.compress(image.tobytes(), 3)


def _space(image: Image) -> Literal["gray", "rgb"]:
    return "gray" if image.mode == "L" else "rgb"

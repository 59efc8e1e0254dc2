"""An SVG as a bitmap, drawn by resvg when it is printed."""

from __future__ import annotations

import hashlib
import json
import math
import re
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from generator import limits
from generator.assets import raster
from generator.assets.svg import Svg
from generator.color import Color
from generator.ink.art import Bitmap, Pixels
from generator.problems import InputError

_NOMINAL_WIDTH = 10_000  # a Bitmap's size is in whole pixels, and only its shape matters here
_SHARP_DPI, _SHARP_UP_TO_MM = 600, 30  # small art is mostly edges
_FAMILY = "Fira Sans"
_FAMILY_OPTIONS = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
# A few bytes of these can ask for hours or gigabytes, so they are drawn in a process of their own.
_COSTLY = re.compile(
    "filter|pattern|mask|marker|dasharray|clipPath|image/svg|<style|<g [^>]*opacity"
)
_MUCH_WORK = 20_000_000  # elements times characters, since each element may reuse any other
_WORKER = """
import contextlib, json, sys, resvg_py
with contextlib.suppress(ImportError, ValueError, OSError):
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (1_500_000_000,) * 2)
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))
"""


def svg_bitmap(svg: Svg, name: str, color: Color | None = None) -> Bitmap:
    """`color` is what the drawing's `currentColor` means, and fills what names no colour."""
    tint = {"color": str(color)} if color else {}
    if color and "fill" not in svg.root.attrib:
        tint["fill"] = str(color)

    def pixels(width_mm: float) -> Pixels:
        dpi = _SHARP_DPI if width_mm <= _SHARP_UP_TO_MM else raster.PRINT_DPI
        width = max(16, math.ceil(width_mm / 25.4 * dpi))
        height = max(1, round(width / svg.aspect))
        limits.PIXELS.check(width * height, f"{name}, drawn {width_mm:.0f} mm wide,")
        text = svg.text(width=str(width), height=str(height), **tint)
        return raster.pixels(_png(text, svg.elements, name), name, math.inf)

    digest = hashlib.sha256(svg.text(**tint).encode()).hexdigest()
    size = _NOMINAL_WIDTH, max(1, round(_NOMINAL_WIDTH / svg.aspect))
    bitmap = Bitmap(name, size, digest, pixels)
    bitmap.scalable = True
    return bitmap


def _png(text: str, elements: int, name: str) -> bytes:
    options: dict[str, Any] = {"svg_string": text, "skip_system_fonts": True, "dpi": 96}
    if "<text" in text or "image/svg" in text:
        options |= {f"{kind}_family": _FAMILY for kind in _FAMILY_OPTIONS}
        options["font_files"] = _font_files()
    if elements * len(text) > _MUCH_WORK or _COSTLY.search(text):
        return _drawn_apart(options, name)
    import resvg_py

    try:
        return resvg_py.svg_to_bytes(**options)
    except ValueError:
        raise _undrawable(name) from None


def _drawn_apart(options: dict[str, Any], name: str) -> bytes:
    import subprocess

    try:
        result = subprocess.run(
            [sys.executable, "-P", "-c", _WORKER],  # -P: import nothing from the game's folder
            input=json.dumps(options).encode(),
            capture_output=True,
            timeout=limits.DRAWING_TIME.most,
        )
    except subprocess.TimeoutExpired:
        raise limits.DRAWING_TIME.error(name) from None
    if result.returncode:
        raise _undrawable(name)
    return result.stdout


def _undrawable(name: str) -> InputError:
    message = f"cannot draw {name}: it is damaged, or needs too much memory"
    return InputError("bad-picture", message, "export it as PNG")


def _font_files() -> list[str]:
    spec = find_spec("fontpkg_fira_sans")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "files"
    return [str(folder / f"FiraSans-{s}.ttf") for s in ("Regular", "Bold", "Italic", "BoldItalic")]

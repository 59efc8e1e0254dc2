"""Pictures made from others: tinted, flat, as masks, and stretched in nine slices."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, pairwise, product
from typing import TYPE_CHECKING

from generator.assets.cache import cached
from generator.assets.pixels import FINE_JPEG, decoded, encoded, parted, resized
from generator.color import Color
from generator.geometry import Size
from generator.ink.art import Bitmap, Pixels

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageStat import Stat

_KEPT = 512  # a bitmap is known by its identity, so each is made once
_SAMPLE_MM = 20.0
_DARK, _LIGHT = 24, 240  # of 255: the tones between are greys
_SAME_COLOR = 40  # of 255
_FINEST = 450 / 25.4  # pixels a millimetre
_MOST_PIXELS = 30_000_000


@lru_cache(64)
def _sample(bitmap: Bitmap) -> Image:
    scale = _SAMPLE_MM / max(bitmap.width, bitmap.height)
    image = decoded(bitmap.pixels(Size(bitmap.width * scale, bitmap.height * scale)))
    image.thumbnail((256, 256))
    return image.convert("RGBA")


@lru_cache(_KEPT)
def is_opaque(bitmap: Bitmap) -> bool:
    return not any(_sample(bitmap).getchannel("A").histogram()[:250])


def _ink(bitmap: Bitmap) -> Stat:
    """The figures of the pixels that are drawn on."""
    from PIL.ImageStat import Stat

    sample = _sample(bitmap)
    return Stat(sample, sample.getchannel("A").point(lambda opacity: 255 * (opacity > 64)))


def is_one_color(bitmap: Bitmap) -> bool:
    """Whether it is one colour on a clear ground, and so can be given another."""
    ranges = _ink(bitmap).extrema[:-1]
    return not is_opaque(bitmap) and all(high - low <= _SAME_COLOR for low, high in ranges)


def mean_ink(bitmap: Bitmap) -> Color:
    ink = _ink(bitmap)
    means = ink.mean[:-1] if ink.count[0] else [0, 0, 0]
    return Color(*(part / 255 for part in means))


def is_pale(bitmap: Bitmap) -> bool:
    """Whether it is all but white, on a clear ground."""
    return not is_opaque(bitmap) and min(mean_ink(bitmap)[:3]) > 200 / 255


def is_black(bitmap: Bitmap) -> bool:
    """Whether it is all black, on a clear ground."""
    ranges = _ink(bitmap).extrema[:-1]
    return not is_opaque(bitmap) and all(high <= _SAME_COLOR for _, high in ranges)


@lru_cache(_KEPT)
def middle_color(bitmap: Bitmap) -> Color:
    """The average of its middle, where text would be."""
    image = _sample(bitmap).resize((4, 4)).crop((1, 1, 3, 3)).reduce(2)
    return Color(*(part / 255 for part in image.tobytes()))


def _derived(bitmap: Bitmap, how: object, change: Callable[[Image], Image]) -> Bitmap:
    digest = sha256(f"{bitmap.digest}{how}".encode()).hexdigest()

    def make(shown: Size) -> Pixels:
        source = bitmap.pixels(shown)
        quality = FINE_JPEG if source.encoding == "jpeg" else None
        return encoded(*parted(change(decoded(source).convert("RGBA"))), quality)

    def pixels(shown: Size) -> Pixels:
        return cached((digest, shown), lambda: make(shown))

    size = bitmap.width, bitmap.height
    return Bitmap(bitmap.name, size, digest, pixels, scalable=bitmap.scalable, trim=bitmap.trim)


@lru_cache(_KEPT)
def as_mask(bitmap: Bitmap) -> Bitmap:
    """White where it is solid; or, if all of it is, as light as it is."""
    if is_opaque(bitmap):
        return _derived(bitmap, "greys", lambda image: image.convert("L"))
    return _derived(bitmap, "opacity", lambda image: image.getchannel("A"))


@lru_cache(_KEPT)
def flat(bitmap: Bitmap, color: Color) -> Bitmap:
    """Its shape in one solid colour."""

    def change(image: Image) -> Image:
        from PIL import Image

        solid = Image.new("RGBA", image.size, str(color))
        solid.putalpha(image.getchannel("A"))
        return solid

    return _derived(bitmap, f"flat {color}", change)


@lru_cache(_KEPT)
def outlined(bitmap: Bitmap, color: Color) -> Bitmap:
    """With a line just inside its edge, which fills any thin part."""

    def change(image: Image) -> Image:
        from PIL import Image, ImageFilter, ImageOps

        opacity, width = image.getchannel("A"), max(1, max(image.size) // 16)
        blurred = ImageOps.expand(opacity, width).filter(ImageFilter.BoxBlur(width))
        inside = ImageOps.crop(blurred, width).point(lambda it: 255 * (it > 240))
        result = Image.composite(image, Image.new("RGBA", image.size, str(color)), inside)
        result.putalpha(opacity)
        return result

    return _derived(bitmap, f"outline {color}", change)


@lru_cache(_KEPT)
def tinted(bitmap: Bitmap, colors: tuple[Color, ...], direction: str) -> Bitmap:
    """Its usual tone takes the colour, and keeps its shadows and highlights."""

    def change(image: Image) -> Image:
        from PIL import Image, ImageChops

        usual, tones = _usual_tone(_sample(bitmap)), image.convert("L")
        light = [max(0, round(255 * (it - usual) / max(1, 255 - usual))) for it in range(256)]
        body = [round(255 * it / usual) if it < usual else 255 - light[it] for it in range(256)]
        wash = _wash(colors, direction, image.size)
        result = ImageChops.multiply(wash.convert("RGB"), tones.point(body).convert("RGB"))
        result = ImageChops.add(result, tones.point(light).convert("RGB"))
        result = Image.composite(result, image.convert("RGB"), wash.getchannel("A"))
        result.putalpha(image.getchannel("A"))
        return result

    return _derived(bitmap, f"tint {[*map(str, colors)]} {direction * (len(colors) > 1)}", change)


def _usual_tone(image: Image) -> int:
    """The median grey. With hardly any grey: white, or black if there is no white either."""
    counts = image.convert("L").histogram(image.getchannel("A").point(lambda it: 255 * (it > 127)))
    total, greys = sum(counts), list(accumulate(counts[_DARK:_LIGHT]))
    if greys[-1] > total * 0.12:
        return _DARK + next(tone for tone, count in enumerate(greys) if count >= greys[-1] / 2)
    return 255 if sum(counts[_LIGHT:]) > total * 0.05 else 0


def _wash(colors: tuple[Color, ...], direction: str, size: tuple[int, int]) -> Image:
    from PIL import Image

    if len(colors) == 1:
        return Image.new("RGBA", size, str(colors[0]))
    ramp = Image.radial_gradient("L") if direction == "radial" else Image.linear_gradient("L")
    across = ramp.transpose(Image.Transpose.TRANSPOSE)
    if direction in ("across", "diagonal"):
        ramp = Image.blend(ramp, across, 1 if direction == "across" else 0.5)
    ramp = ramp.resize(size, Image.Resampling.BILINEAR)
    places = (divmod(step / 255.001 * (len(colors) - 1), 1) for step in range(256))
    table = [colors[int(index)].mix(colors[int(index) + 1], share) for index, share in places]
    bands = [ramp.point([round(color[band] * 255) for color in table]) for band in range(4)]
    return Image.merge("RGBA", bands)


def slice_edges(whole: Size, borders: tuple[float, ...]) -> list[tuple[float, float, float, float]]:
    """Left, top, right and bottom of the nine slices. `borders` go clockwise from the top."""
    top, right, bottom, left = borders
    columns = pairwise((0.0, left, whole.width - right, whole.width))
    rows = pairwise((0.0, top, whole.height - bottom, whole.height))
    return [(x1, y1, x2, y2) for (x1, x2), (y1, y2) in product(columns, rows)]


@lru_cache(_KEPT)
def sliced(bitmap: Bitmap, borders: tuple[float, ...], scale: float, box: Size) -> Bitmap:
    """One picture for `box`, since slices laid side by side show seams in a viewer.

    `borders` are in its pixels, each of which is `scale` millimetres in the corners.
    """
    digest = sha256(f"{bitmap.digest}{[f'{n:.4f}' for n in (*borders, scale, *box)]}".encode())

    def make(shown: Size) -> Pixels:
        from PIL import Image

        zoom = max(scale, box.width / bitmap.width, box.height / bitmap.height)  # for its middle
        zoom *= shown.width / box.width
        pixels = bitmap.pixels(Size(bitmap.width * zoom, bitmap.height * zoom))
        source = decoded(pixels)
        fineness = source.width / bitmap.width
        per_mm = min(fineness / scale, _FINEST * shown.width / box.width)
        per_mm = min(per_mm, (_MOST_PIXELS / box.width / box.height) ** 0.5)
        result = Image.new(source.mode, [max(1, round(side * per_mm)) for side in box])
        cuts = slice_edges(Size(*source.size), tuple(round(it * fineness) for it in borders))
        places = slice_edges(
            Size(*result.size), tuple(round(it * scale * per_mm) for it in borders)
        )
        for cut, (left, top, right, bottom) in zip(cuts, places, strict=True):
            if min(right - left, bottom - top) > 0:
                part = source.crop((*cut[:2], max(cut[2], cut[0] + 1), max(cut[3], cut[1] + 1)))
                size = int(right - left), int(bottom - top)
                result.paste(resized(part, size), (int(left), int(top)))
        return encoded(*parted(result), FINE_JPEG if pixels.encoding == "jpeg" else None)

    def pixels(shown: Size) -> Pixels:
        return cached((digest.hexdigest(), shown), lambda: make(shown))

    size = max(1, round(box.width / scale)), max(1, round(box.height / scale))
    return Bitmap(bitmap.name, size, digest.hexdigest(), pixels, scalable=bitmap.scalable)

"""Icons by name: the game's own, then those of its sets, then the stock ones."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.assets.icon_sets import FolderSet, IconifySet, IconSet, icon_key, open_set
from generator.assets.loose_names import file_gists, gist
from generator.assets.pictures import SUFFIXES, Pictures, is_svg
from generator.color import BLACK, Color, contrast
from generator.ink.art import Bitmap, Icon, Layer
from generator.problems import InputError, Place, nearest
from generator.source.files import Files
from generator.source.svg.path import parse_path

STOCK_CREDIT = "Material Design Icons by Pictogrammers (Apache 2.0)"
_STOCK_PREFIX = "mdi"
_STOCK_SIZE = 24


class IconSpec(NamedTuple):
    source: str  # a stock name, a name from a set, or a picture file
    color: Color | None
    place: Place


_PIECE_COLORS = ("white", "red", "green", "blue", "yellow", "orange", "purple", "grey", "gray")


class Icons:
    def __init__(
        self,
        files: Files,
        pictures: Pictures,
        declared: Mapping[str, IconSpec],
        sets: Sequence[tuple[str, Place]] = (),
    ):
        self._files = files
        self._pictures = pictures
        self._declared = {icon_key(name): spec for name, spec in declared.items()}
        self._found: dict[str, Icon | InputError] = {}
        self._credits: set[str] = set()
        self._by_prefix: dict[str, list[IconSet]] = {}
        self._sets: list[IconSet] = []
        for name, place in sets:
            with files.problems.catching(place):
                self._sets.append(open_set(name, place, files))
        if os.path.isdir(usual := files.folder / "icons") and files.allows(usual):
            self._sets.append(FolderSet(usual, files))

    def find(self, name: str) -> Icon:
        found = self._found.get(name)
        if found is None:
            try:
                key = icon_key(name)
                is_key = key == name or _is_file(name)
                found = self._resolve(name) if is_key else self.find(key)
            except InputError as error:
                found = error
            self._found[name] = found
        if isinstance(found, InputError):
            raise InputError(found.code, found.message, found.hint, found.place)
        return found

    def names(self) -> tuple[list[str], list[str]]:
        """The game's own, and the stock ones."""
        return [*self._declared, *(it for each in self._sets for it in each.names)], stock_names()

    def credits(self) -> list[str]:
        """A line for each set that an icon has been taken from, where the set names its makers."""
        return sorted(self._credits - {""})

    def _resolve(self, name: str) -> Icon:
        if name not in self._declared:
            return self._from_source(name, name, None, None)
        source, color, place = self._declared[name]
        chain = [name]
        while (key := icon_key(source)) in self._declared and key not in chain:
            chain.append(key)
            source, inherited, place = self._declared[key]
            color = color or inherited
        try:
            return self._from_source(name, source, color, place)
        except InputError as error:
            raise InputError(error.code, error.message, error.hint, place) from None

    def _from_source(
        self, name: str, source: str, color: Color | None, place: Place | None
    ) -> Icon:
        if _is_file(source):
            return self._from_file(name, self._pictures.locate(source, place), color)
        prefix, _, key = icon_key(source).rpartition(":")
        for icon_set in (*self._sets, *self._pulled(prefix)):
            if key in icon_set.names and prefix in ("", icon_set.prefix):
                self._credits.add(icon_set.credit)
                return self._from_bytes(name, *icon_set.read(key), color)
        if prefix in ("", _STOCK_PREFIX) and (layer := _stock_layer(key)):
            self._credits.add(STOCK_CREDIT)
            if not prefix:
                self._warn_of_own_version(key)
            return Icon(name, (layer,), color)
        if place:  # a declared source may be a picture, named without its ending
            try:
                return self._from_file(name, self._pictures.locate(source, place), color)
            except InputError as error:
                if error.code != "missing-picture":
                    raise
        is_iconify = prefix not in ("", _STOCK_PREFIX, *(each.prefix for each in self._sets))
        hint = "`punchboard pull` fetches Iconify's icons" if is_iconify else self._hint(key, name)
        raise InputError("unknown-icon", f"there is no icon `{source}`", hint)

    def _pulled(self, prefix: str) -> list[IconSet]:
        """What `pull` fetched. It needs its prefix, so that it never takes a stock icon's name."""
        if prefix not in self._by_prefix:
            path = self._files.folder / "icons" / f"{prefix}.json"
            is_there = re.fullmatch(r"[a-z0-9-]+", prefix) and os.path.isfile(path)
            is_usable = is_there and self._files.allows(path)
            self._by_prefix[prefix] = [IconifySet(path, self._files)] if is_usable else []
        return self._by_prefix[prefix]

    def _from_file(self, name: str, path: Path, color: Color | None) -> Icon:
        return self._from_bytes(name, path, self._files.read_bytes(path, limits.ASSET_SIZE), color)

    def _from_bytes(self, name: str, path: Path, data: bytes, color: Color | None) -> Icon:
        if not is_svg(data):
            return self._from_bitmap(name, self._pictures.load(path), color)
        from generator.assets.svg import read_svg
        from generator.assets.svg_shapes import (
            in_one_color,
            is_blackish,
            plain_layers,
            warn_if_blank,
        )

        svg = read_svg(data, path, self._files)
        if layers := plain_layers(svg):
            ratio = svg.view[2] / svg.view[3]
            if not color and _is_the_black_one(path):
                layers = tuple(it._replace(color=it.color or BLACK) for it in layers)
                return Icon(name, layers, ratio=ratio)
            plain = in_one_color(layers, svg)
            if color and not plain and all(layer.color for layer in layers):
                self._warn_of_color(name)
            if color or not plain or plain == layers:
                return Icon(name, plain or layers, color, ratio=ratio)
            is_meant = len(plain) == len(layers) and not is_blackish(layers)
            spare = None if is_meant else Icon(name, plain, ratio=ratio)
            return Icon(name, layers, ratio=ratio, plain=spare)
        warn_if_blank(svg, self._files.label(path), self._files.problems)
        from generator.assets.svg_draw import svg_bitmap

        in_color = cache(partial(svg_bitmap, svg, self._files.label(path)))
        if "currentcolor" in svg.text().lower():
            return Icon(name, color=color, bitmap=in_color(color), in_color=in_color)
        if not color:
            bitmap = in_color(None)
            return Icon(name, bitmap=bitmap, in_color=cache(partial(_in_text_color, bitmap)))
        return self._from_bitmap(name, in_color(color), color)

    def _from_bitmap(self, name: str, bitmap: Bitmap, color: Color | None) -> Icon:
        if color:
            from generator.assets import retouch

            if retouch.is_one_color(bitmap):
                bitmap = retouch.flat(bitmap, color)
            else:
                self._warn_of_color(name)
        return Icon(name, color=color, bitmap=bitmap)

    def _warn_of_own_version(self, key: str) -> None:
        """`shield_final.png` is not `<shield>`, which is a stock icon too."""
        for own in (each for each in self._sets if isinstance(each, FolderSet)):
            alike = (it for it in own.names if key.partition("-")[0] in it)
            if near := next((it for it in alike if gist(key) in file_gists(it)), None):
                path, stock = own.read(near)[0], f"{_STOCK_PREFIX}:{key}"
                message = f"the icon `{key}` is the stock one, and not your {path.name}"
                hint = f"rename the file {key}{path.suffix}; for the stock one, write {stock}"
                place = Place(self._files.label(path))
                self._files.problems.warn("stock-icon", message, place, hint)

    def _warn_of_color(self, name: str) -> None:
        message = f"`color` does nothing to the icon `{name}`, which has colours of its own"
        hint = "remove `color`, or save the icon in one colour on a clear ground"
        self._files.problems.warn("icon-color", message, self._declared[name].place, hint)

    def _hint(self, key: str, name: str) -> str:
        own = [each for each in self._declared if each != icon_key(name)]
        others = [*(each for icon_set in self._sets for each in icon_set.names), *stock_names()]
        near = nearest(key, own)
        if not near:
            alike = sorted((each for each in others if f"-{key}-" in f"-{each}-"), key=len)
            near = alike[0] if alike else nearest(key, _spelt_like(key, others))
        if near:
            return f"did you mean `{near}`?"
        return f"name it under `icons`, or put {key}.svg in a folder `icons`"


def _is_the_black_one(path: Path) -> bool:
    """Of files named for their colours, as the stones of Go are."""
    before, black, after = path.name.lower().partition("black")
    rivals = {before + it + after for it in _PIECE_COLORS}
    return bool(black) and any(it.name.lower() in rivals for it in path.parent.iterdir())


def _in_text_color(bitmap: Bitmap, color: Color) -> Bitmap:
    """An all-black drawing takes the text's colour, unless that is nearly black too."""
    from generator.assets import retouch

    is_light = contrast(color._replace(alpha=1.0), Color(0, 0, 0)) > 2
    return retouch.flat(bitmap, color) if is_light and retouch.is_black(bitmap) else bitmap


def stock_names() -> list[str]:
    import material_design_icons_pack as pack

    return [icon_key(name) for name in dir(pack) if name.isupper()]


@lru_cache(maxsize=2048)
def _stock_layer(name: str) -> Layer | None:
    import material_design_icons_pack as pack

    # Not by its `get_icon`, which prints a warning for some icons, such as `meteor`.
    icon = getattr(pack, name.upper().replace("-", "_"), None)
    if icon is None:
        return None
    path = parse_path(re.findall(r' d="([^"]*)"', icon.svg)[0])
    return Layer(tuple((kind, tuple(n / _STOCK_SIZE for n in numbers)) for kind, numbers in path))


def _spelt_like(key: str, names: list[str]) -> list[str]:
    """Comparing a slip with thousands of names is slow, and most differ plainly."""
    letters = set(key)
    return [n for n in names if abs(len(n) - len(key)) < 4 and len(letters ^ set(n)) < 4]


def _is_file(source: str) -> bool:
    return "/" in source or "\\" in source or source.lower().endswith(SUFFIXES)

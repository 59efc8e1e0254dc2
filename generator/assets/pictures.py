"""Finds a game's pictures by the names that designers give them."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from pathlib import Path

from generator import limits
from generator.assets import raster
from generator.assets.loose_names import file_gists, gist, numbers_in
from generator.geometry import Size
from generator.ink.art import Bitmap, Pixels
from generator.problems import InputError, Place, listed, nearest
from generator.source.files import Files

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".svgz", ".jfif", ".pdf")
_WORTH_CACHING = 50_000  # pixels
_WORTH_TRACING = 30_000  # bytes of SVG; following the paths of a larger one would slow `check`
FOLDERS = ("art", "images", "pictures")
_OTHER_SUFFIXES = (".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".psd", ".ai", ".xcf")
_OTHER_KINDS = {
    "a GIF": rb"GIF8",
    "a BMP": rb"BM....\0\0\0\0",
    "a TIFF": rb"II\*\0|MM\0\*",
    "an AVIF": rb"....ftypavi",
    "a phone's HEIC": rb"....ftyp",
    "a Photoshop": rb"8BPS",
    "a GIMP": rb"gimp xcf",
    "an EPS": rb"%!PS|\xc5\xd0\xd3\xc6",
    "Git LFS's stand-in for the": rb"version https://git-lfs",
}
_FLAT = 0.3  # bytes a pixel, under which a picture that is no JPEG may be line art
_PAGE = re.compile(r"(.+\.(?:pdf|ai))\s*#\s*(?:page=)?(\d{1,6})", re.IGNORECASE)
_SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\x1f\x8b|\xff\xfe<|\xfe\xff\0<")


class Pictures:
    """`pieces` gives the names of the game's pieces: one does not borrow another's picture."""

    def __init__(
        self, files: Files, suggests: bool = True, pieces: Callable[[], Iterable[str]] = tuple
    ):
        self._files, self._pieces = files, pieces
        self._suggests = suggests  # finding a near name is slow
        self._by_name: dict[tuple[str, str], Bitmap | InputError] = {}
        self._by_path: dict[tuple[Path, int | None], Bitmap] = {}
        self._by_digest: dict[str, Bitmap] = {}
        self._pdf = lru_cache(2)(self._read_pdf)  # one file may hold every card, a page each
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._gists: dict[Path, dict[str, list[Path]]] = {}

    def find(self, name: str, place: Place | None = None) -> Bitmap:
        """The picture `name`, beside the file that mentions it or else in the game's folder."""
        key = name, place.file if place else ""
        found = self._by_name.get(key)
        if found is None:
            try:
                paged = _PAGE.fullmatch(name.strip())
                file, page = (paged[1], int(paged[2])) if paged else (name, None)
                found = self.load(self.locate(file, place), page)
            except InputError as error:
                found = error
            self._by_name[key] = found
        if isinstance(found, InputError):
            raise InputError(found.code, found.message, found.hint, place)
        return found

    def locate(self, name: str, place: Place | None = None) -> Path:
        """Letter case, spaces for hyphens, the ending and a usual folder may all be left open."""
        name = name.strip()
        if re.match(r"(https?|ftp|data|file):", name, re.IGNORECASE):
            message = f'"{name[:80]}" is a web address, and nothing is fetched from the network'
            hint = "save the picture in the game's folder, and give its file name"
            raise InputError("outside-game", message, hint, place)
        for path in self._files.candidates(name, place):
            if os.path.isfile(path):
                return path
        *folders, last = name.replace("\\", "/").split("/")
        searched = self._folders(folders, place)
        for wanted in dict.fromkeys([last, _stem(last)]):  # the second, for a wrong ending
            for folder in searched:
                if found := self._match(folder, wanted, place):
                    self._warn_of_twin(found, wanted, searched[searched.index(folder) + 1 :])
                    return found
        alike = dict.fromkeys(it for each in searched for it in self._alike(each, _stem(last)))
        alike = {it: None for it in alike if not self._is_anothers(_stem(it.name), last)}
        if len(alike) == 1:
            return next(iter(alike))
        error = self._missing(name, searched, place)
        if alike:
            error.hint = f"it could be any of {listed([f'`{it.name}`' for it in alike])}: name one"
        raise error

    def _warn_of_twin(self, found: Path, wanted: str, later: list[Path]) -> None:
        """A stray old copy beside the game hides the one in its folder of art."""
        from filecmp import cmp

        for folder in later:
            with suppress(InputError, OSError):
                if (twin := self._match(folder, wanted, None)) and not cmp(found, twin, False):
                    used, hidden = map(self._files.label, (found, twin))
                    message = f'"{wanted}" is taken to be {used}, but {hidden} fits too'
                    hint = "delete or rename one of them, or write the whole file name"
                    self._files.problems.warn("two-pictures", message, Place(used), hint)

    def load(self, path: Path, page: int | None = None) -> Bitmap:
        if (path, page) not in self._by_path:
            bitmap = self._read(path, page)
            self._by_path[path, page] = self._by_digest.setdefault(bitmap.digest, bitmap)
        return self._by_path[path, page]

    def _read(self, path: Path, page: int | None) -> Bitmap:
        from hashlib import sha256

        label = self._files.label(path)

        def content() -> bytes:  # read again when printed, so that a game's art is never all held
            return self._files.read_bytes(path, limits.ASSET_SIZE)

        def warn(code: str, message: str, hint: str) -> None:
            self._files.problems.warn(code, message, Place(label), hint)

        data = self._pdf(path)[0] if page else content()
        if raster.kind_of(data):
            size, is_animated = raster.measure(data, label)
            if is_animated:
                message = f"{label} is animated, and only its first frame is drawn"
                warn("animated-picture", message, "export the frame that you want")
            is_small = size[0] * size[1] < _WORTH_CACHING
            pixels = partial(_pixels, content, label, is_small)
            is_flat = data[:2] != b"\xff\xd8" and len(data) < size[0] * size[1] * _FLAT
            return Bitmap(label, size, sha256(data).hexdigest(), pixels, is_flat=is_flat)
        if is_svg(data):
            from generator.assets.svg import read_svg
            from generator.assets.svg_draw import svg_bitmap
            from generator.assets.svg_shapes import warn_if_blank

            svg = read_svg(data, path, self._files)
            if len(data) < _WORTH_TRACING:
                warn_if_blank(svg, label, self._files.problems)
            return svg_bitmap(svg, label)
        if b"%PDF-" in data[:1024]:
            from generator.assets.pdf_page import pdf_bitmap

            return pdf_bitmap(lambda: self._pdf(path)[0], label, self._pdf(path)[1], page, warn)
        kinds = [kind for kind, start in _OTHER_KINDS.items() if re.match(start, data, re.DOTALL)]
        fault = f"it is {kinds[0]} file" if kinds else "it is not a JPEG, PNG, WebP, SVG or PDF"
        message = f"cannot draw {label}: {fault if data else 'the file is empty'}"
        raise InputError("bad-picture", message, "export it as PNG or JPEG")

    def _read_pdf(self, path: Path) -> tuple[bytes, str]:
        from hashlib import sha256

        data = self._files.read_bytes(path, limits.ASSET_SIZE)
        return data, sha256(data).hexdigest()

    def _folders(self, steps: list[str], place: Place | None) -> list[Path]:
        """The existing folders that the first part of a name may mean."""
        found: list[Path] = []
        for base in self._files.candidates(".", place):
            for usual in ((), *((folder,) for folder in FOLDERS)):
                folder = base
                for step in (*usual, *steps):
                    spellings = self._listing(folder).get(_folded(step), [step])
                    folder /= step if step in spellings else spellings[0]
                if self._listing(folder):
                    found.append(folder)
        return found

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        """A folder's entries by their folded names, pictures also without their endings."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                names = os.listdir(folder) if self._files.allows(folder) else []
            except OSError:
                names = []
            for name in sorted(names):
                for key in {_folded(name), _folded(_stem(name))}:
                    listing.setdefault(key, []).append(name)
        return self._listings[folder]

    def _alike(self, folder: Path, wanted: str) -> list[Path]:
        """The pictures that are named loosely after it."""
        if folder not in self._gists:
            gists = self._gists[folder] = {}
            for name in sorted({it for names in self._listing(folder).values() for it in names}):
                for key in file_gists(_stem(name)) if name.lower().endswith(SUFFIXES) else ():
                    gists.setdefault(key, []).append(folder / name)
        found = self._gists[folder].get(gist(wanted), [])
        return [it for it in found if os.path.isfile(it) and self._files.allows(it)]

    def _is_anothers(self, stem: str, wanted: str) -> bool:
        """`Boss Final.png` is not for the piece Boss, if there is one called Boss Final."""
        names, gists = self._named
        if _folded(wanted) not in names:
            return False
        return _folded(stem) in names or (gist(stem) in gists and gist(stem) != gist(wanted))

    @cached_property
    def _named(self) -> tuple[set[str], set[str]]:
        names = set(self._pieces())
        return set(map(_folded, names)), set(map(gist, names))

    def _match(self, folder: Path, wanted: str, place: Place | None) -> Path | None:
        names = self._listing(folder).get(_folded(wanted), [])
        names = [name for name in names if os.path.isfile(folder / name)]
        names = [name for name in names if name.lower().endswith(SUFFIXES)] or names
        names = [name for name in names if not name.lower().endswith(".pdf")] or names
        names = [name for name in names if wanted in (name, _stem(name))] or names
        if len(names) > 1:
            message = f'"{wanted}" could be any of {listed(names)}, in {self._files.label(folder)}'
            raise InputError("ambiguous-picture", message, "write the whole file name", place)
        if names and not self._files.allows(folder / names[0]):
            message = f"{self._files.label(folder / names[0])} links to a file outside the game"
            raise InputError("outside-game", message, "put a copy in its place", place)
        return folder / names[0] if names else None

    def _missing(self, name: str, searched: list[Path], place: Place | None) -> InputError:
        if not self._suggests:
            return InputError("missing-picture", f'there is no picture "{name}"', place=place)
        known = {
            _stem(each): os.path.relpath(folder / each, self._files.folder).replace("\\", "/")
            for folder in [*self._folders([], place), *searched]
            for names in self._listing(folder).values()
            for each in names
            if each.lower().endswith(SUFFIXES)
        }
        near = nearest(_stem(name.replace("\\", "/").rpartition("/")[2]), known)
        if near and numbers_in(near) != numbers_in(_stem(name)):
            near = None  # `Imp II` is another card than `Imp`
        hint = "put it in the game's folder, or in a folder `art` inside that"
        hint = f"did you mean `{known[near]}`?" if near else hint
        return InputError("missing-picture", f'there is no picture "{name}"', hint, place)


def _pixels(content: Callable[[], bytes], label: str, is_small: bool, shown: Size) -> Pixels:
    data = content()

    def keep(key: object, make: Callable[[], Pixels]) -> Pixels:
        if is_small:
            return make()
        from hashlib import sha256

        from generator.assets.cache import cached

        return cached((sha256(data).digest(), key), make)  # the file may have changed since

    return raster.pixels(data, label, shown, keep)


def is_svg(data: bytes) -> bool:
    return bool(_SVG_START.match(data))


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(SUFFIXES + _OTHER_SUFFIXES) else name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold().replace("_", "-").replace(" ", "-")

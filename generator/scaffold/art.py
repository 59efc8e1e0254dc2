"""Finds the pictures that a table names, in the places where designers keep them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.assets.pictures import SUFFIXES, Pictures
from generator.ink.art import Bitmap
from generator.problems import InputError, Problems
from generator.source.files import Files
from generator.text.markup import TAG_NAME

_USUAL = re.compile(r"(art(work)?|assets?|images?|imgs?|icons?|pic(ture)?s|gfx|graphics)", re.I)
_BACKS = re.compile(r"(card[ _-]?)?backs?", re.IGNORECASE)
_OLD = re.compile(r"_*(archived?|old|unused|drafts?|backups?)(?![a-z])", re.IGNORECASE)
_OUTSIDE = re.compile(r"([a-z]:[\\/]|[\\/~]).*[\\/]|(\.\.[\\/])+", re.IGNORECASE)
_TAG = re.compile(rf"<({TAG_NAME}(?: \w+){{0,2}})>")
_MOST_ICONS = 300


class Art(NamedTuple):
    source: Path
    target: str  # its name in the new game
    is_tall: bool = False


def outside_part(name: str) -> str:
    """The start of a path that would lead out of the game: `../`, or `C:\\Users\\me\\`."""
    match = _OUTSIDE.match(name)
    return match[0] if match else ""


class ArtFinder:
    """Looks in the table's folder and the one above it, and in their folders of art."""

    def __init__(self, files: Files, look_around: bool = True):
        self._folder = files.folder
        self._beside = Pictures(files, suggests=False)
        own = Path(os.path.abspath(files.folder))
        near = [*_art_folders(own), own.parent, *_art_folders(own.parent)] if look_around else []
        self._others = [Pictures(Files(it, Problems()), suggests=False) for it in near]
        self._groups = {it.name.lower() for it in near if _is_group(it)}
        self.rivals: dict[str, list[str]] = {}  # the files that each fit a name, and are left out

    def inside(self, outside: str) -> str:
        """What stands for an `outside_part` in the game: its last folder, if that sorts the art."""
        last = re.split(r"[\\/]", outside.rstrip("\\/"))[-1]
        return f"{last}/" * (last.lower() in self._groups)

    def find(self, typed: str, is_back: bool = False) -> Art | None:
        """With a target at which the game finds it, once its `outside_part` is put `inside`."""
        outside = outside_part(typed)
        name = self.inside(outside) + typed.removeprefix(outside)
        with suppress(InputError):
            is_tall = self._beside.find(name).is_tall
            path = self._beside.locate(name)
            return Art(path, Path(os.path.relpath(path, self._folder)).as_posix(), is_tall)
        *steps, last = name.replace("\\", "/").split("/")
        if ".." in steps or ":" in name or name.startswith(("/", "\\")):
            return None
        found = self._fitting(name)
        if steps and not found and steps[-1].lower() not in self._groups:
            found = self._fitting(last)
        if not (is_back or steps):
            found = {it: art for it, art in found.items() if not _BACKS.fullmatch(it.parent.name)}
        found = {it: art for it, art in found.items() if not _OLD.match(it.parent.name)} or found
        if not found:
            return None
        path, bitmap = next(iter(found.items()))
        rivals = {
            art.digest: it for it, art in found.items() if it.parents[1:2] == path.parents[1:2]
        }
        if len(rivals) > 1 and _is_group(path.parent):
            self.rivals[typed] = [f"{it.parent.name}/{it.name}" for it in rivals.values()]
            return None
        return Art(path, Path(*(steps or ["art"]), path.name).as_posix(), bitmap.is_tall)

    def _fitting(self, name: str) -> dict[Path, Bitmap]:
        found = {}
        for pictures in self._others:
            with suppress(InputError):
                if (path := pictures.locate(name)).name.lower().endswith(SUFFIXES):
                    found[path] = pictures.load(path)
        return found

    def icons(self, texts: Iterable[str]) -> list[Art]:
        """The files in a folder `icons` that these texts' tags name."""
        tags = sorted({tag for text in texts for tag in _TAG.findall(text)})[:_MOST_ICONS]
        found = filter(None, (self.find(f"icons/{tag}") for tag in tags))
        own = (it.source for it in found if it.source.parent.name.lower() == "icons")
        return [Art(path, f"icons/{path.name}") for path in own]


def _is_group(folder: Path) -> bool:
    """Such as `heroes`, in `art`."""
    return bool(_USUAL.fullmatch(folder.parent.name)) and not _USUAL.fullmatch(folder.name)


def _art_folders(parent: Path) -> Iterator[Path]:
    for folder in _folders_in(parent):
        if _USUAL.fullmatch(folder.name):
            yield folder
            yield from _folders_in(folder)[:50]


def _folders_in(parent: Path) -> list[Path]:
    try:
        return sorted(path for path in parent.iterdir() if os.path.isdir(path))
    except OSError:
        return []

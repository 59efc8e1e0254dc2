"""Finds the pictures that a table names, in the places where designers keep them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.assets.pictures import SUFFIXES, Pictures
from generator.problems import InputError, Problems
from generator.source.files import Files
from generator.text.markup import TAG_NAME

_USUAL = re.compile(r"(art(work)?|assets?|images?|imgs?|icons?|pic(ture)?s|gfx|graphics)", re.I)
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
        self._others = [Pictures(Files(folder, Problems()), suggests=False) for folder in near]

    def find(self, name: str) -> Art | None:
        """With a target at which the game finds `name`, less its `outside_part`."""
        name = name.removeprefix(outside_part(name))
        with suppress(InputError):
            is_tall = self._beside.find(name).is_tall
            path = self._beside.locate(name)
            return Art(path, Path(os.path.relpath(path, self._folder)).as_posix(), is_tall)
        *steps, last = name.replace("\\", "/").split("/")
        if ".." in steps or ":" in name or name.startswith(("/", "\\")):
            return None
        for wanted in dict.fromkeys([name, last]):
            for pictures in self._others:
                with suppress(InputError):
                    path = pictures.locate(wanted)
                    if path.name.lower().endswith(SUFFIXES):
                        target = Path(*(steps or ["art"]), path.name).as_posix()
                        return Art(path, target, pictures.load(path).is_tall)
        return None

    def icons(self, texts: Iterable[str]) -> list[Art]:
        """The files in a folder `icons` that these texts' tags name."""
        tags = sorted({tag for text in texts for tag in _TAG.findall(text)})[:_MOST_ICONS]
        found = filter(None, (self.find(f"icons/{tag}") for tag in tags))
        own = (it.source for it in found if it.source.parent.name.lower() == "icons")
        return [Art(path, f"icons/{path.name}") for path in own]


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

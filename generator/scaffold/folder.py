"""Writes a new game's files: all of them or none, and never over anything."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from generator.problems import InputError, listed

# By name within the game: its text, or the file to copy.
Contents = Mapping[str, str | Path]


def create(folder: Path, contents: Contents) -> None:
    """Raises InputError, and leaves the disk as it was, if any file exists or cannot be made."""
    taken = [name for name in [*contents, "game.yml"] if os.path.lexists(folder / name)]
    if taken:
        message = f"{folder} already has {listed(taken, most=3)}, and `new` overwrites nothing"
        raise InputError("already-exists", message, "name a folder that does not exist yet")
    made: list[Path] = []
    path = folder
    try:
        for name, content in contents.items():
            path = folder / name
            _make_folder(path.parent, made)
            _make_file(path, content, made)
    except BaseException as error:  # Ctrl-C too
        for each in reversed(made):
            with suppress(OSError):
                each.rmdir() if each.is_dir() else each.unlink()
        if not isinstance(error, OSError):
            raise
        message = f"cannot write {path}: {error.strerror or error}"
        raise InputError("cannot-write", message, "choose another folder") from None


def _make_folder(folder: Path, made: list[Path]) -> None:
    for each in [*reversed(folder.parents), folder]:
        if not each.is_dir():
            each.mkdir()
            made.append(each)


def _make_file(path: Path, content: str | Path, made: list[Path]) -> None:
    with path.open("xb") as file:
        made.append(path)
        if isinstance(content, str):
            file.write(content.encode("utf-8"))
        else:
            with content.open("rb") as source:
                shutil.copyfileobj(source, file)

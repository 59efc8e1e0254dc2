"""Writes a build's files: all of them, or none, leaving the earlier ones whole."""

from __future__ import annotations

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path

from generator.problems import InputError

_OUR_MARK = b"/Producer(Punchboard)"
_HINTS = {
    errno.ENOSPC: "free some space on the disk, or choose another with -o",
    errno.EFBIG: "free some space on the disk, or choose another with -o",
    errno.EACCES: "close it in your PDF viewer, or choose another folder with -o",
}


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Names may have subfolders. Gives notes for the user, and raises InputError on failure."""
    target = folder
    stage: Path | None = None
    moves: list[tuple[Path, Path]] = []
    notes = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".writing-", dir=folder))
        for index, (name, data) in enumerate(files.items()):
            target = folder / name
            (stage / f"new-{index}").write_bytes(data)
        for index, name in enumerate(files):
            target = folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name")
            if _is_someone_elses(target):
                kept = next(path for path in _other_names(target) if not os.path.lexists(path))
                _move(target, kept, moves)
                notes.append(f"{target} was not made by Punchboard: it is kept as {kept.name}.")
            elif os.path.lexists(target):
                _keep_copy(target, stage / f"old-{index}")
                moves.append((target, stage / f"old-{index}"))
                os.replace(stage / f"new-{index}", target)
                continue
            _move(stage / f"new-{index}", target, moves)
    except BaseException as error:  # Ctrl-C too
        for source, destination in reversed(moves):
            with suppress(OSError):
                os.replace(destination, source)
        if not isinstance(error, OSError):
            raise
        message = (
            f"cannot write {target}: {error.strerror or error}; the earlier files are unchanged"
        )
        hint = _HINTS.get(error.errno or 0, "choose another folder with -o")
        raise InputError("cannot-write", message, hint) from None
    finally:
        if stage:
            shutil.rmtree(stage, ignore_errors=True)
    return notes


def _move(source: Path, destination: Path, moves: list[tuple[Path, Path]]) -> None:
    moves.append((source, destination))
    os.replace(source, destination)


def _keep_copy(path: Path, copy: Path) -> None:
    """The file stays in place until the new one replaces it, so a viewer never finds it gone."""
    try:
        os.link(path, copy)
    except OSError:
        shutil.copy2(path, copy)


def _is_someone_elses(path: Path) -> bool:
    return path.suffix == ".pdf" and path.is_file() and _OUR_MARK not in path.read_bytes()


def _other_names(path: Path) -> Iterator[Path]:
    return (path.with_stem(f"{path.stem}-yours-{number}") for number in count(1))

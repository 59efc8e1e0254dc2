"""Notices saves. It watches folders, since many programs save by renaming a new file."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

import watchfiles

from generator.assets import pictures
from generator.source import tables, yaml_file

_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_FOLDER = ""
_SUFFIXES = {
    *(*yaml_file.SUFFIXES, *tables.SUFFIXES, *pictures.SUFFIXES, *_FONTS),
    *(".md", ".markdown", ".json", _FOLDER),
}
_QUIET = 25  # milliseconds without a change, after which a save is taken to be whole


class Watcher:
    """Calls `on_save` once it is watching, so that no save is missed, and then after each."""

    def __init__(self, folders: Sequence[Path], on_save: Callable[[list[Path]], None]):
        self._folders = [folder.resolve() for folder in folders]
        self._on_save = on_save
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, name="watcher", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _run(self) -> None:
        polling = None
        while not self._stop.is_set():
            try:
                self._watch(polling)
            except (OSError, RuntimeError):  # the system is out of watches, or a folder has gone
                polling = True
                self._stop.wait(1.0)

    def _watch(self, polling: bool | None) -> None:
        saves = watchfiles.watch(
            *self._folders,
            watch_filter=lambda _, name: self._matters(Path(name)),
            debounce=300,
            step=_QUIET,
            stop_event=self._stop,
            rust_timeout=50,
            yield_on_timeout=True,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        for number, changes in enumerate(saves):
            if changes or not number:
                self._on_save([Path(name) for _, name in changes])

    def _matters(self, path: Path) -> bool:
        """Not hidden files, an office program's locks, or what a build writes."""
        inside = [path.relative_to(it).parts for it in self._folders if path.is_relative_to(it)]
        return path.suffix.lower() in _SUFFIXES and any(
            parts[:1] != ("output",) and not any(part.startswith((".", "~$")) for part in parts)
            for parts in inside
        )

"""Shots to PNG files, by way of the PDF renderer, on every core where that pays."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from generator.build.options import Progress
from generator.color import BLACK
from generator.export.darkroom import Negative, developed, ignore_interrupts
from generator.export.request import Shot
from generator.frame import Frame, Page, Shape
from generator.problems import InputError
from generator.render.pdf import Renderer

_PAGES_A_PDF = 256  # a PDF is opened for each picture, so it must not be long
_PIXELS_A_WORKER = 15e6  # less work than this is done before a process has started
_PIXELS_AT_ONCE = 200e6  # over all workers: about 1.5 GB
_MOST_WORKERS = 61  # on Windows


def pictures(shots: Sequence[Shot], progress: Progress) -> Generator[bytes, None, None]:
    """The PNG of each shot, in order."""
    with tempfile.TemporaryDirectory(prefix="punchboard-") as folder:
        negatives = list(_negatives(shots, Path(folder), progress))
        workers = worker_count(shots, _cores())
        made = _in_parallel(negatives, workers) if workers > 1 else map(developed, negatives)
        for done, picture in enumerate(made, 1):
            progress("Drawing pictures", done, len(shots))
            yield picture


def worker_count(shots: Sequence[Shot], cores: int) -> int:
    sizes = [it.frame.width * it.frame.height * (it.dpi / 25.4) ** 2 for it in shots] or [1.0]
    most = min(sum(sizes) / _PIXELS_A_WORKER, _PIXELS_AT_ONCE / max(sizes))
    return max(1, min(cores, len(sizes), int(most), _MOST_WORKERS))


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _negatives(shots: Sequence[Shot], folder: Path, progress: Progress) -> Iterator[Negative]:
    renderer = Renderer()
    for start in range(0, len(shots), _PAGES_A_PDF):
        progress("Setting pages", start, len(shots))
        path = folder / f"{start}.pdf"
        pages: list[Page] = []
        for _, frame, dpi, cut in shots[start : start + _PAGES_A_PDF]:
            yield Negative(path, len(pages), dpi, cut is not None)
            pages.append(Page(frame))
            if cut is not None:
                pages.append(Page(Frame(*frame.size, [Shape(cut, BLACK)])))
        path.write_bytes(renderer.pdf(pages, ""))


def _in_parallel(negatives: list[Negative], workers: int) -> Iterator[bytes]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_interrupts)
    try:
        yield from pool.map(developed, negatives)
    except BrokenProcessPool:
        message = "a process that was drawing pictures stopped, perhaps for want of memory"
        raise InputError("cannot-draw", message, "use a lower --dpi, or --only one set") from None
    finally:
        pool.shutdown(cancel_futures=True)

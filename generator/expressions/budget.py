"""Bounds the work and the output of an expression, which Jinja's sandbox does not."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from generator import limits
from generator.expressions.values import Fields

T = TypeVar("T")


class _Meter(threading.local):
    spent = 0
    depth = 0  # expressions call each other through `let`; the outermost owns the budget


meter = _Meter()


def spend(steps: int) -> None:
    meter.spent += steps
    if meter.spent > limits.WORK.most:
        raise limits.WORK.error("this expression")


def weight(value: object) -> int:
    """Characters and items, counting a shared list each time it appears, as printing would."""
    total = 0
    waiting = [value]
    while waiting:
        item = waiting.pop()
        if isinstance(item, str):
            total += len(item)
        elif isinstance(item, int):
            total += item.bit_length() // 8
        elif isinstance(item, Fields):
            total += len(repr(item)) // 8
        elif isinstance(item, list | tuple | dict):
            total += len(item)
            spend(len(item) // 4)
            waiting.extend(item)
            if isinstance(item, dict):
                waiting.extend(item.values())
        allow(total)
    return total


def allow(size: float) -> None:
    if size > limits.OUTPUT.most:
        raise limits.OUTPUT.error("this expression's value")


def weighed(value: T) -> T:
    """A newly built value, once it is known to be of a sane size."""
    spend(1 + weight(value) // 100)
    return value


def stepped(items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        spend(4)
        yield item

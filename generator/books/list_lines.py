"""Lists as people type them, respelt so that CommonMark reads what was meant. No line moves."""

from __future__ import annotations

import re

_STEP = re.compile(r"( *)\d{1,9}[.)] +(?=\S)")
_ITEM = re.compile(r" *(?:[-*+]|\d{1,9}[.)]) +(?=\S)")
_SIGN = re.compile(r"[-+>] +(?:[\d\ufdd0]|X\b)|# +\S")  # `- + 2 VP`, `- # of players`
_FENCE = re.compile(r" *(?:```|~~~)")


def respelt(lines: list[str]) -> list[str]:
    """A list two spaces under a step is inside it, and a sign that opens an item is printed."""
    result, fenced = [], False
    step: re.Match[str] | None = None
    shift = 0
    for line in lines:
        fenced ^= bool(_FENCE.match(line))
        indent = len(line) - len(line.lstrip(" "))
        item = None if fenced else _ITEM.match(line)
        if line.strip() and not (step and indent >= len(step[1]) + 2):
            step, shift = None if fenced else _STEP.match(line), 0
        elif step and item and not shift:
            shift = max(0, step.end() - indent)
        if item and _SIGN.match(line, item.end()):
            line = f"{item[0]}\\{line[item.end() :]}"
        result.append(" " * shift + line)
    return result

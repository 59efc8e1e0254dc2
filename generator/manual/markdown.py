"""The little Markdown that the reference needs."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join(f"| {' | '.join(map(_cell, line))} |" for line in lines)


def codes(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _cell(text: str) -> str:
    """A `<` outside code would start a tag, and any `|` would end the cell."""
    parts = re.split("(`[^`]*`)", " ".join(text.split()))
    parts[::2] = [part.replace("<", "\\<") for part in parts[::2]]
    return "".join(parts).replace("|", "\\|")

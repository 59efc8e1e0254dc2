"""Puts a designer's words into YAML, where they must stay words."""

from __future__ import annotations

import json
import re
from pathlib import Path

from generator.text.markup import escape

_PLAIN = re.compile(r"[^\W\d_][\w./ -]*(?<! )")
_NOT_TEXT = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}


def scalar(text: str) -> str:
    """`text` as a YAML key or value."""
    if _PLAIN.fullmatch(text) and text.lower() not in _NOT_TEXT:
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(it if it.isprintable() else f"\\U{ord(it):08x}" for it in quoted)


def literal(text: str) -> str:
    """`text` as a value in a layout, where `$name` and `{{ }}` would otherwise be worked out."""
    if text.startswith("$") or "{" in text:
        string = ascii(text).replace("{", r"\x7b").replace("}", r"\x7d")
        return scalar("{{ " + string + " }}")
    return scalar(text)


def label(text: str) -> str:
    """`text` as a value in a layout that prints as typed."""
    return literal(escape(text))


def title_of(folder: Path) -> str:
    """`my-game` is My Game."""
    name = "".join(it if it.isprintable() else " " for it in folder.resolve().name)
    words = re.split(r"[\s_-]+", name)
    return " ".join(word[:1].upper() + word[1:] for word in words if word) or "My Game"

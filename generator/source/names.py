"""How a header becomes a field name, and when two names are the same."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

SYNONYMS = {
    "qty": "count",
    "quantity": "count",
    "copies": "count",
    "colour": "color",
    "flavour": "flavor",
}
_QUOTES = dict.fromkeys("\"'‘’‚‛“”„‟«»‹›`´′″ʼ", "'")
_ALIKE = str.maketrans(
    {**_QUOTES, **dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")}
)


@lru_cache(maxsize=4096)
def field_name(header: str) -> str:
    """`Victory Points` is `victory_points`, and `Qty` is `count`."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", header).lower())
    name = "_".join(words) or header.strip()
    return SYNONYMS.get(name, name)


def folded(name: str) -> str:
    """A name without its letter case, its spacing, or the style of its quotes and dashes."""
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name.translate(_ALIKE))
    return " ".join(name.replace('"', "'").replace("`", "'").casefold().split())


def miscased(texts: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each that an earlier one spells with other capitals, and that one. `R` and `r` are two."""
    spellings: dict[str, str] = {}
    for text in texts:
        if (other := spellings.setdefault(text.casefold(), text)) != text and text[1:]:
            yield text, other

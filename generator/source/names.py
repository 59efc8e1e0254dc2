"""How a column header or a card's key becomes a field name."""

import re
import unicodedata
from functools import lru_cache

SYNONYMS = {
    "qty": "count",
    "quantity": "count",
    "copies": "count",
    "colour": "color",
    "flavour": "flavor",
}


@lru_cache(maxsize=4096)
def field_name(header: str) -> str:
    """`Victory Points` is `victory_points`, and `Qty` is `count`."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", header).lower())
    name = "_".join(words) or header.strip()
    return SYNONYMS.get(name, name)

"""A card that names itself in its text, with a sign such as `~`."""

from __future__ import annotations

import re
from collections.abc import Iterable

from generator.model.game import PieceSet
from generator.model.words import Words


def name_themselves(owner: PieceSet, sign: str, words: Words, keywords: Iterable[str]) -> None:
    """In the fields themselves, so that books, exports and checks all see the name. Any of
    `keywords` in the name is escaped, since there it is no keyword."""
    terms = [re.escape(re.sub(" [NX]$", "", words(it))) for it in keywords]
    before_keyword = re.compile(rf"\b(?=(?:{'|'.join(terms) or '(?!)'})\b)", re.IGNORECASE)
    beside = f"[A-Za-z0-9{re.escape(sign) * (len(sign) == 1)}]"  # as in ~~3~~
    alone = re.compile(rf"(\\?)(?<!{beside}){re.escape(sign)}(?!(?!s\b){beside})")  # but `~s`
    no_attribution = re.compile(alone.pattern + r"(?! [A-Z][^.!?\n]*$)")  # `Run! ~ Old Tom`
    names = [name for name, field in owner.fields.items() if field.type == "text"]
    for piece in owner.pieces:
        for name in names:
            if isinstance(text := piece.fields.get(name), str) and alone.search(text):
                other_face = name.startswith("back_") and piece.fields.get("back_name")
                own = words(str(other_face or piece.name))
                if name in ("text", "back_text"):
                    own = before_keyword.sub(r"\\", own)
                pattern = no_attribution if name.endswith("flavor") else alone
                piece.fields[name] = words.finished(_named(pattern, words(text), own))


def _named(sign: re.Pattern[str], text: str, name: str) -> str:
    return sign.sub(lambda match: match[0][1:] if match[1] else name, text)

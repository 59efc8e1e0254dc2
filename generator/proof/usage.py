"""Which fields the layouts and books read: a field that none reads is likely a slip."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from generator.expressions.values import show
from generator.layout.findings import LeftOut, Usage
from generator.model.fields import ALWAYS_TEXT
from generator.model.game import Game, Piece, PieceSet
from generator.problems import nearest
from generator.proof.color_vision import check_set_colors
from generator.proof.comparisons import check_comparisons, check_zeros
from generator.rules.stray_answers import warn_of_answers
from generator.source.nodes import Entries, Items, Node, Scalar

_READ_BY_REFERENCE = ("rulings",)
_THIS_PIECE = frozenset(["card", "piece"])
_WAYS_TO_SPACES = ("space", "item", "link", "start", "end")
_WAYS_TO_PIECES = (*_WAYS_TO_SPACES, "starters")
_FOR_IF = "`if` belongs to the set; for one piece, write `count: 1 if players == 2 else 0`"
_JOKERS = ("", "joker")
_SORTING = frozenset(["type", "keywords", "icon", "color"])  # which a layout may imply


class FieldUse:
    def __init__(self, game: Game):
        self._game = game
        self._usages: dict[str, list[Usage]] = {}  # by set
        self.mentions = set(_READ_BY_REFERENCE)
        self.mention_groups: set[frozenset[str]] = set()
        self.unread: dict[str, list[str]] = {}  # by set, where only a part was laid out
        self.left_out: dict[LeftOut, str] = {}  # with its set
        self._own_mentions: dict[str, set[str]] = {}  # by set

    def add(self, usage: Usage) -> None:
        self._usages.setdefault(usage.owner.name, []).append(usage)
        game = self._game
        others = {name.replace("-", "_") for name in (*game.sets, *game.spaces)}
        others = set() if usage.is_stock else others | {*(game.scope.lazy or ())}
        if usage.names & {*others, *_WAYS_TO_PIECES}:
            near = game.spaces if usage.names & {*_WAYS_TO_SPACES} else ()
            ways = usage.owner.name, *near, *(usage.names & {*others, *_WAYS_TO_PIECES})
            self.mention_groups.add(usage.mentions.union(ways))
        elif usage.names & _THIS_PIECE or "face" not in usage.names:  # `face.text` is no field
            self._own_mentions.setdefault(usage.owner.name, set()).update(usage.mentions)
        if usage.owner.name not in self._game.sets:  # spaces, which may be drawn in several ways
            check_set_colors(self._game, usage.owner, usage.names, set(usage.printed))

    def names(self, owner: PieceSet) -> set[str]:
        """What the layouts of a set read."""
        return {name for usage in self._usages.get(owner.name, ()) for name in usage.names}

    def _mentioned(self, owner: PieceSet, by_books: bool = True) -> set[str]:
        """What rules and computed fields may read of a set; and books, and other layouts."""
        game, reader = self._game, self._game.reader
        words, mention_groups = set(reader.mentions), set(reader.mention_groups)
        if by_books:
            words |= self.mentions | self._own_mentions.get(owner.name, set())
            words |= {name for name in owner.fields if f"{owner.name}.{name}" in words}
            mention_groups |= self.mention_groups
        if not mention_groups:
            return words
        ways = {owner.name, re.sub(r"\W", "_", owner.name), "starters", *game.settings.let}
        ways.update(it for piece in owner.pieces for it in (piece.name, piece.id))
        for other in (*game.sets.values(), *game.spaces.values()):
            is_near = other.name in game.spaces or other.kind.is_tiled
            if (is_near and owner.name in game.spaces) or any(
                it.refers_to for it in other.fields.values()
            ):
                ways |= {other.name, re.sub(r"\W", "_", other.name)}
        return words.union(*(it for it in mention_groups if not ways.isdisjoint(it)))

    def check_colors(self, owner: PieceSet) -> None:
        printed = {name for usage in self._usages.get(owner.name, ()) for name in usage.printed}
        check_set_colors(self._game, owner, self.names(owner), printed)

    def check(self, owners: Iterable[PieceSet], is_whole: bool) -> None:
        """Unless all was laid out, a field that seems unused may be read by a book."""
        game, problems = self._game, self._game.reader.problems
        is_broken = any(usage.is_broken for each in self._usages.values() for usage in each)
        if is_broken or problems.has("unknown-name", "bad-expression"):
            return  # what a broken layout would have used is unknown
        for owner in owners:
            if problems.error_count and owner.name in game.sets and owner.name not in self._usages:
                continue  # it could not be drawn
            used = self._mentioned(owner) | self.names(owner)
            by_rules = self._mentioned(owner, by_books=False)
            self._check_stand_ins(owner, by_rules)
            self._check_answers_on_backs(owner)
            self._check_pictures_on_backs(owner)
            self._check_second_faces(owner)
            self._check_suits(owner)
            self._check_keywords(owner, used)
            usages = self._usages.get(owner.name, ())
            check_comparisons(game, owner, usages)
            check_zeros(
                owner, [it for it, of in self.left_out.items() if of == owner.name], problems
            )
            tested = by_rules | {name for it in usages if not it.is_stock for name in it.tested}
            tested -= {*ALWAYS_TEXT, "label"}
            printed = {name for it in usages for name in it.printed}
            for name, field in owner.fields.items():
                if name in used and (name in tested or name not in printed):
                    is_flag = name in tested and name not in printed
                    testing = [it for it in usages if name in it.tested and not it.is_stock]
                    known = {word for it in testing for word in it.mentions} if testing else used
                    warn_of_answers(owner, name, known, is_flag, problems)
                if name == "back_text" and owner.settings.get("back_text"):
                    continue  # it is for the stock backs, and a set may have moved on from them
                is_used = name in used and (name != "if" or name in self.names(owner))
                if is_used or field.refers_to or not owner.pieces:
                    continue
                if not is_whole:
                    self.unread.setdefault(owner.name, []).append(name)
                else:
                    near = nearest(name, used - owner.fields.keys())
                    hint = f"show it in the layout with `text: ${name}`"
                    hint = f"did you mean `{near}`?" if near else hint
                    hint = _FOR_IF if name == "if" else hint
                    message = f"nothing uses the field `{name}` of `{owner.name}`"
                    problems.warn("unused-field", message, field.place, hint)

    def check_layouts(self, owner: PieceSet, usages_of: Callable[[Piece], list[Usage]]) -> None:
        """Where pieces have layouts of their own, one may drop the words that another prints."""
        printed = {name for it in self._usages.get(owner.name, ()) for name in it.printed}
        groups: dict[object, list[Piece]] = {}
        for piece in owner.pieces if printed else ():
            layout = piece.row.values.get("layout")
            groups.setdefault(getattr(layout, "text", layout), []).append(piece)
        for pieces in groups.values() if len(groups) > 1 else ():
            usages = usages_of(pieces[0])
            if not usages or any(it.is_broken for it in usages):
                continue
            read = {name for it in usages for name in it.names | it.mentions}
            others = self._mentioned(owner, by_books=False) - {"text"}
            for name in sorted((printed & owner.fields.keys()) - read - others - _SORTING):
                typed = (it for it in pieces if name in it.row.values and it.fields.get(name))
                if first := next(typed, None):
                    message = f'the {name} of "{first.name}" is not printed by its layout'
                    hint = f"show it there with `text: ${name}`, or choose another `layout`"
                    place = first.place_of(name)
                    self._game.reader.problems.warn("unused-field", message, place, hint)

    def _check_answers_on_backs(self, owner: PieceSet) -> None:
        """Where each card's back says its own thing, a blank one would say the deck's title."""
        if "back_text" not in owner.fields or not owner.kind.is_dealt:
            return
        if getattr(owner.settings.get("back"), "text", "plain") not in ("plain", "pattern"):
            return
        own = {it: getattr(it.row.values.get("back_text"), "text", "") for it in owner.pieces}
        blank = [it for it, text in own.items() if it.count and text.lower() in ("", "<br>")]
        usual = owner.settings.back_text
        is_stray = len(blank) * 5 <= len(own) and (not usual or usual == self._game.title)
        if blank and (is_stray or owner.has_answers()):
            message = f'"{blank[0].name}" has nothing of its own on its back, as the others do'
            message += f" (and {len(blank) - 1:,} more like it)" * (len(blank) > 1)
            hint = (
                "fill in the cell; for the letters <br>, write \\<br>"
                if own[blank[0]]
                else "fill in the cell; as it is, the back prints the deck's usual words"
            )
            place = blank[0].place_of("back_text")
            self._game.reader.problems.warn("blank-back", message, place, hint)

    def _check_pictures_on_backs(self, owner: PieceSet) -> None:
        """The odd card with the usual back is a marked one."""
        back = owner.settings.get("back")
        usual = "card_back" if "card_back" in owner.fields else None  # a layout's file is not seen
        name = next(_pictured(back), usual) if back else usual
        if name is None or not owner.kind.is_dealt or name in owner.settings.computed:
            return
        own = {it: getattr(it.row.values.get(name), "text", "") for it in owner.pieces if it.count}
        blank = [it for it, text in own.items() if not text]
        if blank and len(blank) * 4 <= len(own):
            message = f'"{blank[0].name}" has no back of its own, as the others do'
            hint = "fill in the cell; as it is, its back is the deck's usual one"
            self._game.reader.problems.warn("blank-back", message, blank[0].place, hint)

    def _check_suits(self, owner: PieceSet) -> None:
        """The stock pips of a card with no suit are stars, which look meant."""
        usages = self._usages.get(owner.name, ())
        if not any(it.is_stock and it.names >= {"rank", "suit", "art"} for it in usages):
            return
        ranked = [it for it in owner.pieces if show(it.fields.get("rank")).lower() not in _JOKERS]
        blank = [it for it in ranked if it.count and not it.fields.get("suit")]
        if 0 < len(blank) < len(ranked):
            message = f'"{blank[0].name}" has no `suit`, so it prints with stars'
            hint = "fill it in; if stars are meant, write `star`"
            self._game.reader.problems.warn("blank-value", message, blank[0].place, hint)

    def _check_keywords(self, owner: PieceSet, used: set[str]) -> None:
        """Players look for them on the card; but those that only checks read may be mere tags."""
        if not (self._game.settings["deckbuilding"] or self._game.settings["glossary"]):
            return
        usages = self._usages.get(owner.name, ())
        is_stock = any(it.is_stock and "text" in it.names for it in usages)
        if not is_stock or "keywords" not in used - owner.with_sources(self.names(owner)):
            return
        for piece in owner.pieces if owner.kind.is_dealt else ():
            said = " ".join(show(piece.fields.get(it)) for it in ("text", "type")).lower()
            words = re.findall(r"\w+", show(piece.fields.get("keywords")).lower())
            if piece.count and not all(it in said for it in words):
                message = f'the keywords of "{piece.name}" are not printed by its layout'
                hint = "write them in its `text`, or use a layout with `text: $keywords`"
                self._game.reader.problems.warn("unused-field", message, piece.place, hint)
                return

    def _check_second_faces(self, owner: PieceSet) -> None:
        names = [it for it in owner.fields if it.startswith("back_")]
        for piece in owner.pieces if names else ():
            own = getattr(piece.row.values.get("back"), "text", "")
            back = own or getattr(owner.settings.get("back"), "text", "")
            words = getattr(piece.row.values.get("back_text"), "text", "")
            if own == "none" and piece.count and words:
                message = f'the back_text of "{piece.name}" is not printed: its `back` is `none`'
                hint = "clear one of the two cells"
                self._game.reader.problems.warn("unused-field", message, piece.place, hint)
                return
            is_blank = back == "double-faced" and all(piece.fields[it] is None for it in names)
            if is_blank and piece.count:
                message = f'"{piece.name}" has nothing for its second face'
                hint = "fill in its `back_` columns, or give it another `back`, such as `none`"
                self._game.reader.problems.warn("blank-back", message, piece.place, hint)
                return

    def _check_stand_ins(self, owner: PieceSet, mentioned: set[str]) -> None:
        """A field that only stands in for a blank one is unused where that is never blank."""
        usages = self._usages.get(owner.name, ())
        read = mentioned.union(*(it.names - dict(it.stand_ins).keys() for it in usages))
        for name, other in sorted({pair for it in usages for pair in it.stand_ins}):
            if name in read or name in owner.settings.computed or name not in owner.fields:
                continue
            holders = [it for it in owner.pieces if it.fields.get(name) not in (None, [])]
            if holders and all(it.fields.get(other) not in (None, []) for it in holders):
                message = f"nothing uses the field `{name}` of `{owner.name}`"
                hint = f"its layout shows it only where `{other}` is blank"
                place = owner.fields[name].place
                self._game.reader.problems.warn("unused-field", message, place, hint)
            elif (name, other) == ("cost", "value"):  # one does not override the other
                for it in holders:
                    if it.fields.get(other) not in (None, [], it.fields[name]):
                        message = f'the `cost` of "{it.name}" is not printed'
                        hint = "its layout shows it only where `value` is blank"
                        problems = self._game.reader.problems
                        problems.warn("unused-field", message, it.place_of(name), hint)
                        break


def _pictured(node: Node) -> Iterator[str]:
    """The fields that a layout, written in place, has as `image: $field`."""
    if isinstance(node, Entries):
        if isinstance(image := node.values.get("image"), Scalar) and image.text[:1] == "$":
            yield image.text[1:]
        for child in node.values.values():
            yield from _pictured(child)
    elif isinstance(node, Items):
        for child in node.items:
            yield from _pictured(child)

"""A game from a folder of finished card pictures: a deck for each subfolder and size."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator import limits
from generator.assets.pictures import SUFFIXES, Pictures
from generator.problems import InputError, Place, Problem, Problems, counted, listed
from generator.scaffold.card_files import Card, CardFile, paired, read_name
from generator.scaffold.card_sizes import CardSize, is_near, pdf_size, picture_size
from generator.scaffold.folder import Contents
from generator.scaffold.trial import checked, moved, trial_folder
from generator.scaffold.writing import literal, scalar, set_name
from generator.source import tables
from generator.source.files import Files

_DEEPEST = 3
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


@dataclass
class Deck:
    name: str
    size: CardSize
    cards: list[Card]

    @property
    def usual_back(self) -> CardFile | None:
        """The back that most of its cards share."""
        shared = Counter(card.back for card in self.cards if card.back).most_common(1)
        return shared[0][0] if shared and (shared[0][1] > 1 or len(self.cards) == 1) else None


class PictureGame:
    """Reads the folder at once. If `problems` then holds an error, the folder must be mended."""

    def __init__(self, source: Path, folder: Path, title: str, problems: Problems):
        self.title = title
        self.problems = problems
        self.decks: list[Deck] = []
        self._source = source
        inside = Path(os.path.relpath(os.path.realpath(source), os.path.realpath(folder)))
        # Pictures that are in the game's folder already stay where they are.
        self._home = PurePosixPath("art" if ".." in inside.parts else inside.as_posix())
        self._sizes: dict[PurePosixPath, CardSize] = {}
        self._others: list[str] = []
        self._spare: list[CardFile] = []
        with problems.catching():
            self._read()

    def _read(self) -> None:
        files = Files(self._source, self.problems)
        pictures = Pictures(files)
        for name in self._names(PurePosixPath()):
            if name.suffix.lower() not in SUFFIXES or not str(name).isprintable():
                self._others.append(str(name))
                continue
            path = self._source / name
            with self.problems.catching(Place(files.label(path))):
                if name.suffix.lower() != ".pdf":
                    bitmap = pictures.load(files.find(str(name)))
                    self._sizes[name] = picture_size(path, bitmap.width, bitmap.height)
                elif size := pdf_size(files.read_bytes(files.find(str(name)), limits.ASSET_SIZE)):
                    self._sizes[name] = size
                else:
                    self._others.append(str(name))
        cards, self._spare = paired(list(map(read_name, self._sizes)))
        if not cards and not self.problems.error_count:
            found = [it for it in self._others if it.lower().endswith(tuple(tables.SUFFIXES))]
            hint = "put a PNG, JPEG, WebP or SVG of each card's front in it"
            hint = f"for its table, write `--from {self._source / found[0]}`" if found else hint
            raise InputError("no-pictures", f"{self._source} has no pictures of cards", hint)
        self._deal(cards)

    def _deal(self, cards: list[Card]) -> None:
        """Into decks: the commonest size in a folder takes the cards that are nearly that size."""
        sizes = {card: self._sizes[card.front.path] for card in cards}
        left = cards
        while left:
            group = left[0].front.group
            usual = Counter(sizes[it] for it in left if it.front.group == group).most_common(1)[0][
                0
            ]
            members = [it for it in left if it.front.group == group and is_near(sizes[it], usual)]
            dealt, taken = set(members), [deck.name for deck in self.decks]
            left = [card for card in left if card not in dealt]
            words = group or "cards"
            words += f" {usual.name}" if set_name(words, ()) in taken else ""
            self.decks.append(Deck(set_name(words, taken), usual, members))

    def _names(self, folder: PurePosixPath) -> Iterator[PurePosixPath]:
        try:
            names = sorted(os.listdir(self._source / folder))
        except OSError as error:
            message = f"cannot read {self._source / folder}: {error.strerror}"
            raise InputError("unreadable-file", message, "check who may open it") from None
        for name in (it for it in names if it[0] != "." and it.lower() not in _LITTER):
            if os.path.isdir(self._source / folder / name) and len(folder.parts) < _DEEPEST:
                yield from self._names(folder / name)
            else:
                yield folder / name

    def fit(self, folder: Path) -> list[Problem]:
        """What `check` says of the game."""
        with trial_folder(self.contents()) as trial:
            return [moved(problem, trial, folder) for problem in checked(trial)[1]]

    def contents(self) -> Contents:
        contents: dict[str, str | Path] = {"game.yaml": self._game_text()}
        contents |= {_list_file(deck): self._list_text(deck) for deck in self.decks}
        return contents | {str(self._home / name): self._source / name for name in self._sizes}

    def _game_text(self) -> str:
        lines = ["format: 1", f"title: {scalar(self.title)}", "", "decks:"]
        for deck in self.decks:
            lines += [f"  {scalar(deck.name)}:", f"    cards: {scalar(_list_file(deck))}"]
            lines += [f"    size: {deck.size.name}  # a named size, or one such as 60x90mm"]
            lines += [f"    layout: {_face('$art', deck.size)}"]
            if back := deck.usual_back:
                lines += [f"    back: {self._back(back)}"]
            elif any(card.back for card in deck.cards):
                lines += ["    back: plain  # of the cards that name no back of their own"]
            else:
                lines += ["    back: none  # or plain, or {image: back.png}"]
        return "\n".join([*lines, ""])

    def _back(self, back: CardFile) -> str:
        return _face(literal(str(self._home / back.path)), self._sizes[back.path])

    def _list_text(self, deck: Deck) -> str:
        lines = ["# A line for each card, in the order of printing. `count` is its copies."]
        usual, names = deck.usual_back, Counter(card.name.casefold() for card in deck.cards)
        for card in deck.cards:
            keys = [f"name: {scalar(card.name)}", f"count: {card.copies}"]
            keys += [f"id: {scalar(str(card.front.path))}"] * (names[card.name.casefold()] > 1)
            keys += [f"art: {scalar(str(self._home / card.front.path))}"]
            if (size := self._sizes[card.front.path]).bleed != deck.size.bleed:
                keys += [f"layout: {_face('$art', size)}"]
            keys += [f"back: {self._back(card.back)}"] if card.back and card.back != usual else []
            lines.append(f"- {{{', '.join(keys)}}}")
        return "\n".join([*lines, ""])

    def notes(self) -> Iterator[str]:
        for deck in self.decks:
            total = counted(sum(card.copies for card in deck.cards), "card")
            yield f"The deck `{deck.name}` has {total} of {deck.size.name} size."
            yield from (f"  {line}" for line in self._guesses(deck))
        if self._spare:
            names = listed([str(it.path) for it in self._spare], 4)
            yield f"Backs that match no card, so not printed: {names}."
        if self._others:
            yield f"Left out, as not pictures of one card each: {listed(self._others, 4)}."

    def _guesses(self, deck: Deck) -> Iterator[str]:
        size, cards = deck.size, deck.cards
        yield f"The size is from the pictures: {size.reason}."
        if size.bleed:
            yield f"They include {size.bleed:.1f} mm of bleed on each side, which is cut off."
        else:
            yield "They have no bleed: the whole picture is the card."
        if unlike := [it.name for it in cards if self._sizes[it.front.path].bleed != size.bleed]:
            yield f"With another bleed than the rest: {listed(unlike, 4)}."
        yield f"The order is that of their names: {listed([card.name for card in cards], 4)}."
        if several := [f"{card.name} ×{card.copies}" for card in cards if card.copies != 1]:
            yield f"Copies are read from the names: {listed(several, 4)}."
        else:
            yield f"There is one of each: change `count` in {_list_file(deck)} for more."
        backs = {it.back.path for it in cards if it.back}
        if odd := sorted(str(it) for it in backs if not is_near(self._sizes[it], size)):
            yield f"Of another size than the fronts, so fitted and cropped: {listed(odd, 3)}."
        usual = deck.usual_back
        if usual:
            yield f"The back is {usual.path}."
        if own := [f"{it.name} ({it.back.path})" for it in cards if it.back and it.back != usual]:
            yield f"With a back of their own: {listed(own, 24)}."
        bare = [card.name for card in cards if not card.back]
        if len(bare) == len(cards):
            yield "No picture is named as a back, such as back.png, so none is printed."
        elif bare:
            given = "that back too" if usual else "a plain one"
            yield f"No back was found for {listed(bare, 4)}, so they get {given}."


def _list_file(deck: Deck) -> str:
    return "game-cards.yaml" if deck.name == "game" else f"{deck.name}.yaml"


def _face(image: str, size: CardSize) -> str:
    return f"{{image: {image}, bleed: {size.bleed or 'no'}}}"

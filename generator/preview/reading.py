"""Reads a game again after a save, in stages, so that what the designer looks at comes first."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from generator.build.checking import check
from generator.build.options import Options, Progress
from generator.build.proof import Proof
from generator.build.speed import no_garbage_collection
from generator.check.design import check_design
from generator.compose.studio import Studio
from generator.model.game import Game
from generator.model.load import load_game
from generator.preview.gallery import Curator, Section
from generator.problems import Problem, Problems


class View(NamedTuple):
    """All that the page shows at one moment."""

    game: Game | None = None
    sets: tuple[Section, ...] = ()
    books: tuple[Section, ...] = ()
    problems: tuple[Problem, ...] = ()
    stale: bool = False  # some pictures are older than a broken save
    finished: bool = False  # every check has run


class Reader:
    """Remembers the last good pictures of one game."""

    def __init__(self, path: Path, options: Options):
        self._path = path
        self._options = options
        self.view = View()
        self._sets_are_good = self._books_are_good = False
        # By stage: what only later stages found last time. It stays up until they run again.
        self._later: list[list[Problem]] = []
        self._spoilt: set[tuple[str, str]] = set()

    def stages(self, progress: Progress) -> Iterator[View]:
        """Ever fuller views. `progress` is called often, and may raise to give up."""
        found: list[list[Problem]] = []
        problems = Problems()
        with no_garbage_collection():
            proof, curator = self._read_pieces(problems, progress) or (None, None)
        if proof and curator:
            yield self._so_far(problems, found)
            with no_garbage_collection():
                self._read_books(proof, curator)
            yield self._so_far(problems, found)
            check_design(proof.game, problems, every_count=self._options.players is None)
            yield self._so_far(problems, found)
        else:
            self.view = self.view._replace(problems=tuple(problems), finished=False)
            yield self.view
        everything = Problems()
        check(self._path, everything, self._options, progress=progress)
        for problem in problems:
            everything.add(problem)  # the card reference, which `check` does not lay out
        final = tuple(everything)
        self._later = [[it for it in final if it not in known] for known in map(set, found)]
        self.view = self.view._replace(problems=final, finished=True)
        yield self.view

    def _so_far(self, problems: Problems, found: list[list[Problem]]) -> View:
        later = self._later[len(found)] if len(found) < len(self._later) else []
        found.append(list(problems))
        self.view = self.view._replace(
            problems=tuple(dict.fromkeys([*found[-1], *later])), finished=False
        )
        return self.view

    def _read_pieces(self, problems: Problems, progress: Progress) -> tuple[Proof, Curator] | None:
        """None if the save is too broken to replace the pictures."""
        options = self._options
        game = load_game(self._path, problems, options.players, options.root, options.language)
        if game is not None:
            proof = Proof(Studio(game), progress)
            for owner in game.sets.values():
                proof.artworks(owner)
            is_good = not any(it.severity == "error" and not it.piece for it in problems)
            if is_good or not self._sets_are_good:
                self._sets_are_good = is_good
                curator = Curator(proof.studio)
                spoilt = _spoilt(proof)
                sets = tuple(self._mended(curator.of_set(it), spoilt) for it in game.sets.values())
                self._spoilt = spoilt
                self.view = self.view._replace(game=game, sets=sets, stale=False)
                return proof, curator
        self.view = self.view._replace(stale=bool(self.view.sets or self.view.books))
        return None

    def _mended(self, section: Section, spoilt: Collection[tuple[str, str]]) -> Section:
        """With the last good picture, if it ever had one, of each piece that is spoilt now."""
        before = [it.tiles for it in self.view.sets if it.name == section.name and spoilt]
        earlier = {tile.key: tile for tiles in before for tile in tiles}
        tiles = [
            tile._replace(front=old.front, back=old.back, stale=True)
            if (old := earlier.get(tile.key))
            and (section.name, tile.id) in spoilt
            and (old.stale or (section.name, tile.id) not in self._spoilt)
            else tile
            for tile in section.tiles
        ]
        return section._replace(tiles=tiles)

    def _read_books(self, proof: Proof, curator: Curator) -> None:
        errors = proof.problems.error_count
        books = proof.documents(self._options.setup(proof.game).page)
        is_good = proof.problems.error_count == errors
        if is_good or not self._books_are_good:
            self._books_are_good = is_good and bool(books)
            self.view = self.view._replace(books=tuple(map(curator.of_book, books)))
        else:
            self.view = self.view._replace(stale=True)


def _spoilt(proof: Proof) -> set[tuple[str, str]]:
    """The pieces with an error. Text that overflows is still worth seeing."""
    codes = [(it.piece, it.code) for it in proof.problems if it.piece and it.severity == "error"]
    codes += [((it.set_name, it.id), code) for it, own in proof.log.codes.items() for code in own]
    return {piece for piece, code in codes if not code.endswith("-overflow")}

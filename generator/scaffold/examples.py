"""The games that come ready made: the starter, and the shipped ones."""

from __future__ import annotations

from pathlib import Path

from generator.problems import InputError, suggest
from generator.scaffold.folder import Contents
from generator.scaffold.writing import scalar
from generator.source.files import shipped

_STARTER = Path(__file__).parent / "starter"


def starter(title: str) -> Contents:
    contents = _contents(_STARTER)
    game = (_STARTER / "game.yaml").read_text(encoding="utf-8")
    return contents | {"game.yaml": game.replace("title: My Game", f"title: {scalar(title)}", 1)}


def shipped_games() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(shipped("cards").glob("*/game.yaml"))}


def copy_of(name: str) -> Contents:
    games = shipped_games()
    wanted = "-".join(name.lower().replace("_", " ").split()).removeprefix("cards/").rstrip("/")
    if wanted not in games:
        message = f'no game called "{name}" comes with Punchboard'
        raise InputError("unknown-game", message, suggest(wanted, games))
    return _contents(games[wanted])


def _contents(folder: Path) -> dict[str, str | Path]:
    contents: dict[str, str | Path] = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and not name.startswith((".", "output/")):
            contents[name] = path.read_text(encoding="utf-8") if path.suffix == ".yaml" else path
    return contents

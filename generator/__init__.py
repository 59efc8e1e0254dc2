"""Punchboard: a whole tabletop game, printed from one checked source."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api import GameError, build_game, check_game, list_game

__all__ = ["GameError", "build_game", "check_game", "list_game"]


def __getattr__(name: str) -> object:
    """Imported on first use, so that the command line starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'generator' has no attribute {name!r}")
    from generator import api

    return getattr(api, name)

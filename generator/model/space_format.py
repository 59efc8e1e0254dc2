"""The format of spaces, and of what boards, tokens and boxes add to a set."""

from generator.model.kinds import Key

SPACE_KEYS: dict[str, Key] = {}
BOARD_KEYS: dict[str, Key] = {}
TOKEN_KEYS: dict[str, Key] = {}
BOX_KEYS: dict[str, Key] = {}

"""The format of the rulebook's keys."""

from generator.model.kinds import NODE, Key

BOOK_KEYS = {"rulebook": Key(NODE, "The rules, in Markdown.")}

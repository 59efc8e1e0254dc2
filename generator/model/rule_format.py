"""The format of checks and deck-building rules."""

from generator.model.kinds import NODE, Key

RULE_KEYS = {"checks": Key(NODE, "Design checks."), "deckbuilding": Key(NODE, "Deck rules.")}

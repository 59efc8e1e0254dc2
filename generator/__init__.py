"""Punchboard: a whole tabletop game, printed from one checked source."""

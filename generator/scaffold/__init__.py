"""Makes a new game: the starter, a copy of a shipped game, or one from a spreadsheet."""

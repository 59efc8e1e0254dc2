"""The game as frozen data, and the description of its format."""

"""Frames onto pages: grids, backs, tiles, booklets and marks."""

"""Fonts, pictures and icons."""

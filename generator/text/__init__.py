"""Markup, shaping, line breaking and fitting."""

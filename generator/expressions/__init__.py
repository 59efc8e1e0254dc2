"""Sandboxed Jinja, compiled once and bounded in work and output."""

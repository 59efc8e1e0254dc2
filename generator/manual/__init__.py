"""Writes the reference page and the schemas from the description of the format."""

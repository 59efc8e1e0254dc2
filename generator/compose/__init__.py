"""Layouts and data to frames."""

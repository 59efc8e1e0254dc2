"""A local page that shows a game as it will print, and follows every save."""

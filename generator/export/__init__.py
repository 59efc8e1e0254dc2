"""A game as files for other tools: pictures, virtual tables, print shops and cutters."""

"""Makes the opening book: `python -m tools.book`."""

"""One party with its clocks."""

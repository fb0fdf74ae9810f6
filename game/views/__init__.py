"""State in, HTML out."""

"""Sets of codes: which fit the rows, and how a guess splits them. The bit tricks live here."""

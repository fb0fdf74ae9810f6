"""A challenge's own page: its table, the reviews of its cells, its CSV and its worksheet."""

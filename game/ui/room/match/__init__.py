"""A match in a room, from a seat or for those who watch."""

"""Home, and the pages that list the ways to play and to learn."""

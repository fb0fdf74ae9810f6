"""Between games: who is there, what they will play, and the way in."""

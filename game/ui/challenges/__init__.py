"""Challenges: making one, playing one, replying, duels, the table and the worksheet."""

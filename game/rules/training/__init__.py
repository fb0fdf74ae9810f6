"""What the game remembers of a player, to help them get better."""

"""The boards of a challenge, with its welcome and its ending."""

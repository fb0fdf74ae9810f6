"""The relay's time, and waking each host when it is due."""

"""The player's statistics, and changing or deleting who they are."""

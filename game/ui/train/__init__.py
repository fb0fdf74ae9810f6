"""Training: drills, practice by choice, kept games and past puzzles."""

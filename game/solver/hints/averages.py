"""What following every hint comes to. Kept apart from the book, which is slow to load."""

from game.rules import DIFFICULTIES

# The guesses that it takes to solve every code once.
TOTAL_GUESSES = {"easy": 466, "standard": 5_660, "hard": 86_273, "expert": 179_937}

AVERAGE_GUESSES = {name: total / DIFFICULTIES[name].size for name, total in TOTAL_GUESSES.items()}

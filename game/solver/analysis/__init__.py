"""Any position that a person brings: reading it, and weighing the guesses in it."""

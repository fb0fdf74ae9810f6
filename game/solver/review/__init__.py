"""The review: what each guess of a finished game was worth."""

"""How the computer guesses in Crack mine."""

from game.jobs import Job
from game.rules import DIFFICULTIES, Code, Difficulty
from game.rules.cracking import Cracking
from game.solver.hints.advice import advise
from game.solver.sets.lens import candidates
from game.solver.strategies.weighing import WORST_CASE


def plays_minimax(difficulty: Difficulty) -> bool:
    return difficulty == DIFFICULTIES["standard"]


def next_guess(cracking: Cracking) -> Job[Code]:
    """Never looks at the secret. Raises ValueError if the answers contradict each other."""
    board, clues = cracking.difficulty, cracking.clues
    if plays_minimax(board):
        return (yield from WORST_CASE.among(board, tuple(candidates(board, clues))))
    return (yield from advise(board, clues)).guess

"""Finds good guesses against many codes, by changing the best so far one slot at a time."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush

from game.jobs import Job
from game.rules import Code, Difficulty
from game.solver.sets.scorer import Scorer

# Judges a guess by the sizes of the parts that it leaves when it does not win. Lower is better.
Yardstick = Callable[[Sequence[int]], int]


def climb(
    difficulty: Difficulty, codes: Sequence[Code], measure: Yardstick, tries: int
) -> Job[list[Code]]:
    """About `tries` guesses, the best first, without mirror images or any that tell nothing."""
    scorer = Scorer(codes, difficulty.symbols)
    tried: set[Code] = set()
    found: dict[tuple[int, ...], tuple[int, Code]] = {}
    frontier: list[tuple[int, Code]] = []
    guesses: Iterator[Code] = iter(codes[:: 1 + 3 * len(codes) // tries])
    while True:
        for guess in guesses:
            if guess not in tried:
                tried.add(guess)
                sizes = tuple(scorer.sizes(guess))
                if sizes not in found and max(sizes) < len(codes):
                    found[sizes] = measure(sizes[:-1]), guess
                    heappush(frontier, found[sizes])
        yield
        if len(tried) >= tries or not frontier:
            return [guess for _, guess in sorted(found.values())]
        guesses = _neighbours(difficulty, heappop(frontier)[1])


def _neighbours(difficulty: Difficulty, code: Code) -> Iterator[Code]:
    """With one slot changed, or two swapped."""
    for slot, own in enumerate(code):
        for symbol in range(difficulty.symbols):
            if difficulty.repeats or symbol not in code:
                yield (*code[:slot], symbol, *code[slot + 1 :])
        for other in range(slot):
            yield (*code[:other], own, *code[other + 1 : slot], code[other], *code[slot + 1 :])

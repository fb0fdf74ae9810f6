"""Games that differ only by renaming symbols and reordering slots are the same game.

Opening with 5 3 5 1 is opening with 1 1 2 3, seen from another side. The solver turns every game
to its standard side, thinks there, and turns its answer back.
"""

from collections.abc import Sequence
from itertools import permutations

from game.rules import Code, Difficulty
from game.rules.disguise import Disguise


def standard_turn(difficulty: Difficulty, guesses: Sequence[Code]) -> Disguise:
    """The one that makes the first guess as low as it can be, then the second, and so on."""
    orders = list(permutations(range(difficulty.slots)))
    namings: list[dict[int, int]] = [{} for _ in orders]
    for guess in guesses:
        turned = [
            [names.setdefault(guess[slot], len(names)) for slot in order]
            for order, names in zip(orders, namings, strict=True)
        ]
        lowest = min(turned)
        tied = [i for i, code in enumerate(turned) if code == lowest]
        orders, namings = [orders[i] for i in tied], [namings[i] for i in tied]
    names = namings[0]
    symbols = [names.setdefault(symbol, len(names)) for symbol in range(difficulty.symbols)]
    return Disguise(symbols, [*orders[0]])


def standard_form(difficulty: Difficulty, guesses: Sequence[Code]) -> list[Code]:
    """
    >>> standard_form(Difficulty(4, 6, True, 10), [(4, 2, 4, 0)])
    [(0, 0, 1, 2)]
    """
    return list(map(standard_turn(difficulty, guesses).on, guesses))

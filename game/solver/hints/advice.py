"""The Hint: a code that could be the secret, and that splits the others well.

Every search here is bounded by work and never by time, so that every device gives the same hint.
"""

from collections.abc import Sequence

from game.jobs import Job, finish
from game.rules import Clue, Code, Difficulty
from game.solver.hints.book import book_guess
from game.solver.hints.estimate import forecast_after
from game.solver.hints.lookahead import MOST_CODES, Lookahead
from game.solver.sets.scorer import Scorer
from game.solver.sets.space import CodeSet, Space, space_of
from game.solver.sets.split import Split
from game.solver.sets.symmetry import standard_form, standard_turn

# Looking ahead: how many guesses are tried at each later turn, and the work allowed in all.
WIDTH = 2
BUDGET = 16_000

# With too many codes to look ahead: this many guesses are tried against a sample of the codes,
# and the best few against all of them.
TRIES = 300
SAMPLE = 1_500
FINALISTS = 3


def advise(difficulty: Difficulty, clues: Sequence[Clue]) -> Job[Split]:
    """The hint and its reason. Raises ValueError if no code fits."""
    space = space_of(difficulty)
    for played, _ in clues:
        space.check(played)
    yield  # a first hint has just built the space, and is about to load the book
    turn = standard_turn(difficulty, [guess for guess, _ in clues])
    turned = [(turn.on(guess), answer) for guess, answer in clues]
    codes = yield from space.narrowing(turned)
    if not codes:
        raise ValueError("no code fits these clues")
    guess = book_guess(difficulty, turned)
    yield
    if guess is None:
        guess = yield from _search(space, codes, difficulty.guesses - len(clues))
    if not clues:
        [guess] = standard_form(difficulty, [guess])
    return Split(turn.off(guess), space.sizes(codes, guess))


def hint(difficulty: Difficulty, clues: Sequence[Clue]) -> Code:
    """The code that the Hint button gives. Raises ValueError if none fits."""
    return finish(advise(difficulty, clues)).guess


def _search(space: Space, codes: CodeSet, left: int) -> Job[Code]:
    if codes.bit_count() > MOST_CODES:
        return (yield from _best_forecast(space, codes))
    ahead = Lookahead(list(space.members(codes)), space.symbols, WIDTH)
    yield
    return (yield from ahead.choose(left, BUDGET))


def _best_forecast(space: Space, codes: CodeSet) -> Job[Code]:
    sample = yield from space.sampling(codes, SAMPLE)
    scorer = Scorer(sample, space.symbols)
    rough, exact = {}, {}
    for guess in space.sample(codes, TRIES):
        rough[guess] = forecast_after(scorer.sizes(guess))
        yield
    leaders = sorted(rough, key=rough.__getitem__)
    if len(sample) < SAMPLE:
        return leaders[0]
    for guess in leaders[:FINALISTS]:
        exact[guess] = forecast_after(space.sizes(codes, guess).values())
        yield
    return min(exact, key=exact.__getitem__)

from collections import Counter, defaultdict
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.solver import hint
from game.solver.hints.advice import advise
from game.solver.hints.line import solver_line
from game.solver.hints.lookahead import LOST, SOLVED, Lookahead
from game.solver.sets.symmetry import standard_form, standard_turn
from tests.solver.games import code, codes_of, fitting, games, played, shapes

STANDARD, EXPERT = DIFFICULTIES["standard"], DIFFICULTIES["expert"]
few = settings(max_examples=50)


@few
@given(games(shapes | st.just(STANDARD)))
def test_a_hint_could_be_the_secret_and_its_reason_is_true(game):
    difficulty, _, clues = game
    advice, codes = finish(advise(difficulty, clues)), fitting(difficulty, clues)
    assert advice.guess in codes
    assert advice.codes == len(codes)
    assert advice.largest == max(Counter(score(c, advice.guess) for c in codes).values())


def test_contradictory_rows_get_no_hint():
    with pytest.raises(ValueError, match="no code fits"):
        hint(STANDARD, [(code("1111"), (1, 0)), (code("1111"), (2, 0))])


def test_a_hint_beyond_the_book_is_the_same_in_every_python():
    clues = played(code("82547"), code("11111"), code("23333"))
    assert hint(EXPERT, clues) == code("72724")
    assert hint(EXPERT, clues + played(code("82547"), code("45466"))) == code("56272")


@few
@given(games(), st.data())
def test_renamed_and_reordered_games_have_one_standard_form(game, data):
    difficulty, secret, clues = game
    order = data.draw(st.permutations(range(difficulty.slots)))
    names = data.draw(st.permutations(range(difficulty.symbols)))
    guesses = [guess for guess, _ in clues]
    disguised = [tuple(names[guess[slot]] for slot in order) for guess in guesses]
    assert standard_form(difficulty, disguised) == standard_form(difficulty, guesses)

    turn = standard_turn(difficulty, guesses)
    assert turn.off(turn.on(secret)) == secret
    assert all(score(turn.on(secret), turn.on(guess)) == got for guess, got in clues)


@cache
def cheapest(codes, left):
    """Tries every order of guessing."""
    costs = []
    for guess in codes:
        parts = defaultdict(tuple)
        for other in codes:
            if other != guess:
                parts[score(other, guess)] += (other,)
        costs.append(sum(cheapest(part, left - 1) for part in parts.values()))
    return len(codes) + min(costs) + (LOST * (len(codes) - 1) if left == 1 else 0)


@few
@given(
    shapes.flatmap(lambda d: st.sets(codes_of(d), min_size=1, max_size=SOLVED)), st.integers(0, 5)
)
def test_the_search_is_complete_on_few_codes_and_keeps_to_the_allowance(codes, left):
    ahead = Lookahead(sorted(codes), symbols=10, width=1)
    assert ahead.best(ahead.everything, left)[0] == cheapest(tuple(sorted(codes)), left)


@pytest.mark.parametrize("repeats", [True, False])
def test_hints_crack_the_largest_custom_games(repeats):
    line = finish(solver_line(Difficulty(6, 10, repeats, 10), code("905317")))
    assert len(line) <= 10
    assert line[0].guess[0] == 0
    assert [step.after for step in line] == sorted((step.after for step in line), reverse=True)

from collections import Counter
from datetime import date

from hypothesis import given, settings

from game.rules import score
from game.rules.solo import Game, Moment
from game.solver.evasion import play
from tests.solver.games import fitting, games

NOON = Moment(0, date(2027, 1, 1))


@settings(max_examples=40)
@given(games(rows=(1, 6)))
def test_an_evasive_game_gives_the_answer_that_leaves_the_most(drawn):
    difficulty, _, rows = drawn
    game = Game.new(difficulty, "seed").with_twists(strict=False, evasive=True)
    for guess, _ in rows:
        if game.over:
            break
        left = Counter(score(code, guess) for code in fitting(difficulty, game.clues))
        game = play(game, guess, NOON)
        assert game.clues[-1][1] == min(a for a, n in left.items() if n == max(left.values()))
        assert game.secret in fitting(difficulty, game.clues)

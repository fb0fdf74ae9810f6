"""What a room can talk over after a round: the guesses that it needed, and the best of them."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from htpy import Element, bdi, div, h3, p, section, strong
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.rules import Difficulty
from game.solver.sets.space import space_of
from game.ui.board.symbols import code_chips, markers
from game.ui.kit.charts import histogram
from game.ui.kit.words import rich
from game.ui.room.party.words import cracked_count
from game.words import cached_words, number, t, tn


class Narrowing(NamedTuple):
    """How many codes were possible before one of a player's guesses, and after it."""

    player: Contestant
    row: int
    before: int
    after: int


def best_guess(seen: PartyView) -> Narrowing | None:
    """The one that left the smallest share of the codes that were still possible."""
    guesses = (each for player in seen.players for each in _narrowings(player, seen.rules.board))
    return min(guesses, key=lambda guess: guess.after / guess.before, default=None)


def _narrowings(player: Contestant, shape: Difficulty) -> Iterator[Narrowing]:
    space = space_of(shape)
    left = map(int.bit_count, accumulate(player.clues, space.narrow, initial=space.everything))
    for row, (before, after) in enumerate(pairwise(left)):
        yield Narrowing(player, row, before, after)


@cached_words(1)
def debrief(seen: PartyView) -> Markup:
    if not (best := best_guess(seen)):
        return Markup()
    needed = Counter(len(player.scores) for player in seen.players if player.cracked)
    chart = section(".panel", data_testid="guesses-needed")[
        h3(".label")[t("Guesses needed")],
        histogram(needed, seen.rules.board.guesses),
        p[cracked_count(seen)],
    ]
    return Markup().join([chart, _best(best)])


def _best(best: Narrowing) -> Element:
    guess, score = best.player.clues[best.row]
    return section(".panel", data_testid="best-guess")[
        h3(".label")[t("Best guess")],
        div(".best-row")[code_chips(guess), markers(score, len(guess))],
        p[rich("{name}, guess {number}", name=strong[bdi[best.player.name]], number=best.row + 1)],
        p[
            tn(
                "It left {after} of {count} possible code.",
                "It left {after} of {count} possible codes.",
                best.before,
                after=number(best.after),
            )
        ],
    ]

"""A score in words, for players whose names end in a number."""

from dataclasses import replace

import pytest

from game.host.match.messages import Verdict
from game.ui.match.words import reason, tally
from tests.support.pseudo import english
from tests.support.tab import Tab


def table(*won, you=0, forfeited=()):
    tab = Tab("practice")
    tab.click("Start")
    seen = tab.page.screen.seen
    seats = tuple(
        replace(seen.seats[0], name=f"Agent {n}", rounds_won=rounds, forfeited=n in forfeited)
        for n, rounds in enumerate(won)
    )
    return replace(seen, seats=seats, you=you)


@pytest.mark.parametrize(
    ("won", "options", "words"),
    [
        ((0, 0), {}, "No score yet"),
        ((1, 0), {}, "You lead 1–0"),
        ((0, 1), {}, "Agent 1 leads 1–0"),
        ((1, 1), {}, "Tied at 1–1"),
        ((1, 0, 1), {"you": 2}, "You and Agent 0 lead 1–1–0"),
        ((0, 1, 1), {"forfeited": [1]}, "Agent 2 leads 1–0"),
    ],
)
def test_the_tally_says_who_leads(won, options, words):
    assert english(tally(table(*won, **options))) == words


@pytest.mark.parametrize(
    ("won", "outcome", "words"),
    [
        ((2, 1), "won", "By 2 rounds to 1."),
        ((0, 1), "lost", "By 1 round to 0."),
        ((1, 1), "drawn", "1 round each."),
        ((0, 0), "drawn", "Nobody cracked a code."),
    ],
)
def test_a_result_between_two_gives_the_margin(won, outcome, words):
    verdict = Verdict(ending="decided", outcome=outcome, award=None)
    assert english(reason(table(*won), verdict)) == words

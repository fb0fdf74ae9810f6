from random import Random

import pytest

from game.host.league.knockout import knockout
from game.host.league.queue import Queue
from game.host.match.terms import Wanted
from game.jobs import finish
from game.rules.rivals import STRENGTHS, strength_of
from tests.host.sitting import Sitting, player


def strengths_met(kind, rating):
    queue, wanted, met = Queue(Random(1)), Wanted(kind, "standard", 4), set()
    for n in range(10):
        queue.join(player(f"person {n}"), wanted, 0, rating)
        met |= {strength_of(p.name) for p in queue.fill(wanted).lineups[0].players if p.simulated}
    return met


@pytest.mark.parametrize(
    ("rating", "strength"), [*zip((-50, 40, 219, 900), STRENGTHS, strict=True)]
)
def test_ranked_suits_the_rating_even_when_names_run_out_and_casual_does_not(rating, strength):
    assert strengths_met("ranked", rating) == {strength}
    assert strengths_met("casual", rating) == {*STRENGTHS}


def test_the_moves_are_sent_only_when_the_match_is_over():
    sitting = Sitting()
    sitting.crack("bob")
    sitting.wait(5)
    sitting.crack("bob")
    *during, last = sitting.inbox["ada"]
    assert not any(view.moves for view in during)
    assert [[row.seat for row in rows] for rows in last.moves] == [[0, 1], [1]]


def test_thinking_in_steps_gives_the_match_that_thinking_at_once_does():
    at_once, stepped = (Sitting("ada", "Enigma", "Bombe", "Typex") for _ in range(2))
    at_once.resign("ada")
    stepped.table.wait_for_thoughts(True)
    stepped.resign("ada")
    assert not stepped.table.over
    while stepped.table.thinking:
        stepped.table.think()
        stepped.wait(0)
    assert stepped.inbox == at_once.inbox and stepped.seen_by("ada").verdict


def test_a_knockouts_final_is_between_the_winners():
    *pairs, final = finish(knockout(Random(1)))
    assert len({seat.player for result in pairs for seat in result.seats}) == 4
    winners = {seat.player for result in pairs for seat in result.seats if seat.outcome == "won"}
    assert {seat.player for seat in final.seats} == winners

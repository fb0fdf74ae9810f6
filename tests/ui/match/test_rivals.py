"""Choosing a rival, and reviewing a match."""

from dataclasses import replace

from game.league.player import simulated_player
from game.league.result import RoundSummary
from game.rules.match import Row
from game.saves.league.history import YOU
from game.saves.league.ledger import load_history, record_result
from game.saves.league.moves import MOVES, with_moves
from tests.league.results import result, with_player
from tests.support.lived_in import storage_from
from tests.support.matches import device_on, league, near_miss, secret
from tests.support.tab import Tab


def win(tab):
    while not tab.all("outcome"):
        if tab.all("your-turn"):
            tab.guess(secret(tab.storage.get))
        elif tab.controls("Continue"):
            tab.click("Continue")
        else:
            tab.wait(1)


def opponent(tab):
    return next(seat.name for seat in tab.page.screen.seen.seats if seat.simulated)


def test_a_win_suggests_a_stronger_rival_and_is_marked_for_this_visit_only():
    tab = Tab("practice")
    for name in "Sharp", "Digraph", "Start":
        tab.click(name)
    assert opponent(tab) == "Digraph"
    win(tab)
    tab.click("Try a stronger rival")
    assert opponent(tab) == "Enigma"
    for name in "Resign", "Forfeit", "Change match", "Sharp", "Digraph":
        tab.click(name)
    assert "Beaten in this visit" in tab.one("rival").text
    tab.reload()
    tab.click("Sharp")
    assert "Beaten" not in tab.text


def test_hardcore_says_how_often_it_is_drawn():
    tab = Tab("practice")
    tab.click("Hardcore")
    assert "57% with 2 seats" in tab.text and "choose Counted" in tab.text


def test_the_review_names_a_missed_round_and_back_leads_to_results():
    tab = Tab("help")
    tab.go("practice")
    tab.click("Start")
    code = secret(tab.storage.get)
    tab.guess(code[:2] + code[3] + code[2])
    tab.wait(1)
    tab.guess(near_miss(code))
    win(tab)
    tab.click("Review")
    assert "Round 1 could have been won in row 3" in tab.one("lesson").text
    assert f"tiles of row 1. Only one code was left: {code}." in tab.one("lesson").text
    assert len(tab.all("review-row")) == 5 and "fit your own tiles" in tab.text
    tab.click("Round 2")
    assert len(tab.all("review-row")) == 2
    tab.back()
    assert tab.route == "practice" and tab.all("outcome")
    tab.click("Review")
    tab.go("settings")
    assert tab.route == "settings"


def test_a_quick_league_match_is_reviewed_from_history():
    tab = Tab("play", storage=league())
    for name in "Ranked", "4 players", "Find match":
        tab.click(name)
    assert "4 of 4 seated" in tab.text and tab.text.count("Novice") == 3
    tab.wait(4)
    assert tab.all("your-turn")
    win(tab)
    tab.click("Review")
    rows = [row.text for row in tab.all("review-row")]
    for name in "Back to results", "Match details", "Review":
        tab.click(name)
    tab.reload()
    assert rows and [row.text for row in tab.all("review-row")] == rows


def test_a_match_from_before_says_that_its_moves_were_not_kept():
    tab = Tab("history", storage=storage_from("matches-1.json"))
    id = next(load_history(tab.page.device)).record.result.id
    for route in f"match/{id}", f"match/{id}/review":
        tab.go(route)
        assert "moves of this match were not kept" in tab.text


def test_the_device_keeps_the_moves_of_its_last_200_matches_and_drops_older_ones():
    storage = league()
    device, code = device_on(storage), (0, 1, 2, 3)
    won = with_player(with_player(result("won", "lost"), 0, YOU), 1, simulated_player("Rotor"))
    won = replace(won, rounds=(RoundSummary(code, 0, 1),), moves=((Row(0, code),),))
    for n in range(240):
        record_result(device, replace(won, id=str(n)), n)
    kept = [with_moves(device, entry).moves for entry in load_history(device)]
    assert kept == [won.moves] * 200 + [()] * 40 and len(device.keys(MOVES.key)) == 10

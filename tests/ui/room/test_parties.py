"""A party's screens, on a real relay."""

import re

import pytest

from game.host.party.messages import PartyGuess
from game.rules import DIFFICULTIES, score
from game.solver import count
from game.ui.board.symbols import numbers
from tests.support.network import arrive, click
from tests.support.rooms import enter, party, party_code
from tests.support.tab import Tab


def started(world, *choices):
    ada = arrive(world, "Ada")
    click(world, ada, "One for all", *choices, "Create room")
    bob = arrive(world, "Bob", ada.route)
    click(world, ada, "Start")
    return ada, bob


def code(world):
    return numbers(party(world.relay).round.shared)


def miss(world, n=0):
    return [row for row in ("1122", "3344", "5566") if row != code(world)][n]


def guess(world, tab, *rows):
    for row in rows:
        tab.guess(row)
    world.settle()


def rows(tab):
    return [row["data-guess"] for row in tab.all("row")]


def standings(tab):
    return [(line["data-name"], int(line["data-points"])) for line in tab.all("standing")]


def test_three_rounds_with_a_latecomer_end_on_a_podium_and_start_again(world):
    ada, bob = started(world)
    guess(world, ada, miss(world), code(world))
    assert "You were first. You earn 11 points." in ada.text and not ada.all("standing")
    guess(world, bob, code(world))
    assert standings(bob) == [("Ada", 11), ("Bob", 10)] and not bob.controls("Next round")
    click(world, ada, "Next round")
    world.wait(20)
    cyd = world.tab(ada.route)
    assert "The party has started, and you can join it now." in cyd.text
    cyd.submit(name="Cyd")
    world.settle()
    assert cyd.dom.all(role="timer")[0].text == "2:40"
    for tab in cyd, bob, ada:
        guess(world, tab, code(world))
    world.wait(15)
    for tab in bob, cyd, ada:
        guess(world, tab, code(world))
    assert standings(cyd) == [("Bob", 32), ("Ada", 31), ("Cyd", 22)]
    assert [tab.one("outcome")["data-outcome"] for tab in (ada, bob)] == ["lost", "won"]
    click(world, ada, "Play again")
    assert "1 win" in ada.all("member")[1].text
    click(world, ada, "Start")
    assert cyd.all("draft") and not rows(cyd)


def test_the_podium_has_only_scorers_and_counts_those_who_share_its_last_step(world):
    ada, bob = started(world, "1")
    cyd, dee, eve = (arrive(world, name, ada.route) for name in ("Cyd", "Dee", "Eve"))
    guess(world, ada, miss(world), miss(world, 1), code(world))
    for tab in bob, cyd, dee:
        guess(world, tab, code(world))
    world.relay.advance(180)
    world.settle()
    assert "You share first place." in dee.text and "4 players share first place." in eve.text
    assert podium(dee) == "Dee 1 10 points Ada 1 10 points Bob and 1 other 1 10 points"
    click(world, ada, "Play again", "Start")
    guess(world, bob, code(world))
    world.relay.advance(180)
    world.settle()
    assert podium(eve) == "Bob 1 12 points"


def podium(tab):
    return tab.dom.all("ol", aria_label="Podium")[0].text


def test_the_others_show_as_markers_and_are_not_spoken(world):
    ada, bob = started(world)
    spoken = list(bob.spoken)
    guess(world, ada, miss(world), code(world))
    arrive(world, "Cyd", ada.route)
    world.wait(1)
    assert "Ada" in bob.all("rival")[0].text and "2/10" in bob.all("rival")[0].text
    assert not rows(bob) and not bob.controls("Hint") and bob.spoken == spoken
    assert "Cracked in 2 guesses" in ada.spoken[-1]
    world.relay.advance(180)
    world.settle()
    assert bob.spoken[-1].startswith("The round is over.")


def test_a_new_tab_restores_the_rows_the_half_typed_row_and_the_notes(world):
    ada, _ = started(world)
    guess(world, ada, miss(world))
    ada.press("n", "6", "n", "4", "2")
    ada.set_visible(False)
    ada.platform.tab_memory.texts.clear()
    world.reload(ada)
    assert (rows(ada), ada.one("draft")["data-guess"]) == ([miss(world)], "42")
    assert "crossed out" in ada.controls("6")[0].name


def test_guesses_made_while_the_network_changes_arrive_once_and_a_repeat_is_turned_back(world):
    ada, _ = started(world)
    ada.platform.network.switch()
    guess(world, ada, miss(world), miss(world, 1), miss(world))
    assert "Sending" in ada.text and "1" in ada.one("message").text and not rows(ada)
    world.wait(9)
    assert rows(ada) == [miss(world), miss(world, 1)] and "Sending" not in ada.text


def test_a_guess_that_waits_for_the_connection_outlasts_a_reload(world):
    ada, _ = started(world)
    guess(world, ada, miss(world))
    ada.platform.network.switch()
    guess(world, ada, miss(world, 1))
    ada.set_visible(False)
    world.reload(ada)
    assert rows(ada) == [miss(world), miss(world, 1)]


@pytest.mark.parametrize("seconds", [0, 15])
def test_a_guess_that_missed_its_round_is_said_to_have(world, seconds):
    ada, bob = started(world)
    ada.platform.network.switch()
    guess(world, ada, code(world))
    guess(world, bob, code(world))
    world.relay.advance(180 + seconds)
    ada.platform.network.cut()
    world.wait(1)
    late = "That round was over before your guess arrived."
    assert late in ada.text and late not in bob.text


def by_a_puzzle(tab):
    tab.go("puzzles")
    assert tab.route == "puzzles"
    tab.back()


@pytest.mark.parametrize("way_back", [lambda tab: tab.click("Done"), Tab.back, by_a_puzzle])
def test_a_review_is_a_tap_from_the_podium_and_keeps_the_seat(world, way_back):
    ada, bob = started(world, "1")
    guess(world, ada, miss(world), code(world))
    guess(world, bob, code(world))
    click(world, ada, "Review")
    world.wait(1)
    assert len(ada.all("verdict")) == 2 and "away" not in bob.text
    way_back(ada)
    world.settle()
    assert ada.one("outcome") and not ada.dom.all("dialog")


def test_a_television_needs_no_name_and_a_host_can_run_the_party_from_the_big_screen(world):
    ada = arrive(world, "Ada")
    click(world, ada, "Create room", "Change game", "One for all", "Save", "Big screen")
    television = world.tab(f"{ada.route}/watch")
    bob, cyd = (arrive(world, name, ada.route) for name in ("Bob", "Cyd"))
    assert [member.text for member in television.all("member")] == ["Bob", "Cyd"]
    click(world, ada, "Start")
    for tab in bob, cyd:
        guess(world, tab, code(world))
    assert standings(television) == standings(ada) == [("Bob", 12), ("Cyd", 10)]
    click(world, ada, "Next round")
    assert "Round 2 of 3" in television.text and television.one("room-code")
    world.relay.advance(180 + 15 + 180)
    world.settle()
    click(world, ada, "Play again")
    assert "Round 1 of 3" in television.text


def test_the_party_goes_on_without_its_host_and_its_standings_outlast_the_relay(world):
    ada, bob = started(world)
    guess(world, bob, code(world))
    click(world, ada, "Back", "Leave")
    click(world, bob, "Next round")
    world.relay.stop()
    world.settle()
    assert bob.one("outcome")["data-outcome"] == "cancelled" and standings(bob) == [("Bob", 12)]
    assert not bob.controls("Play again") and bob.controls("New room")


def test_the_big_screen_keeps_the_podium_until_the_next_game(world):
    ada, bob = started(world, "1")
    television = world.tab(f"{ada.route}/watch")
    for tab in ada, bob:
        guess(world, tab, code(world))
    click(world, ada, "Play again")
    world.reload(television)
    assert "Ada wins." in television.text and "Scan to join" in television.text
    click(world, ada, "Start")
    assert "Round 1 of 1" in television.text


def test_the_last_player_is_not_promised_that_the_party_goes_on(world):
    ada, bob = started(world)
    world.tab(f"{ada.route}/watch")
    click(world, ada, "Back")
    assert "The party goes on" in ada.text
    click(world, bob, "Back", "Leave")
    assert "The party goes on" not in ada.text


def test_a_new_room_is_a_party_in_which_each_has_their_own_code(world):
    ada = arrive(world, "Ada")
    click(world, ada, "Create room")
    bob = arrive(world, "Bob", ada.route)
    assert "a code of their own" in bob.text
    click(world, ada, "Start")
    adas, bobs = (party_code(world.relay, name) for name in ("Ada", "Bob"))
    guess(world, ada, adas)
    guess(world, bob, adas, bobs)
    assert standings(bob) == [("Ada", 12), ("Bob", 9)] and "Your code" in bob.text


def test_the_round_says_for_whom_it_waits_and_the_host_can_end_it(world):
    ada, bob = started(world)
    television = world.tab(f"{ada.route}/watch")
    guess(world, ada, code(world))
    world.close(bob)
    world.wait(6)
    for tab in ada, television:
        assert re.fullmatch(r"Waiting for Bob to reconnect. 2[45] s", tab.one("waiting-for").text)
    assert not television.controls("End the round")
    click(world, ada, "End the round")
    assert standings(television) == [("Ada", 12), ("Bob", 0)]


def test_the_host_holds_the_next_round(world):
    ada, bob = started(world)
    for tab in ada, bob:
        guess(world, tab, code(world))
    assert not bob.controls("Hold")
    click(world, ada, "Hold")
    world.relay.advance(60)
    world.settle()
    assert "waits for the host" in bob.text and not ada.controls("Hold")
    click(world, ada, "Next round")
    assert bob.all("draft")


@pytest.mark.parametrize(("choice", "ranked"), [("The first five", 5), ("Everyone", 8)])
def test_the_big_screen_debriefs_a_round_and_ranks_as_the_host_chose(world, choice, ranked):
    ada, bob = started(world, choice)
    television = world.tab(f"{ada.route}/watch")
    secret = party(world.relay).round.shared
    near = ((secret[0] + 1) % 6, *secret[1:])
    guess(world, bob, numbers(near), code(world))
    for n in range(6):
        pupil = enter(world.relay, f"Pupil {n}", ada.route.removeprefix("room/"))
        for row, symbols in enumerate([near, near, secret]):
            pupil.ask(PartyGuess(pupil.answer[-1]["party"], 1, row, symbols))
    world.wait(1)
    assert all(f"Pupil {n}" in television.text for n in range(6))
    world.relay.advance(180)
    world.settle()
    assert len(standings(television)) == ranked and len(standings(ada)) == 8
    assert ("Ada" in television.text) == (choice == "Everyone")
    needed = television.one("guesses-needed").text
    assert "6 wins in 3 guesses" in needed and "Cracked: 7 of 8" in needed
    left = count(DIFFICULTIES["standard"], [(near, score(secret, near))])
    assert f"Bob , guess 1 It left {left} of 1,296" in television.one("best-guess").text


def test_nothing_is_claimed_for_one_who_starts_between_rounds_or_if_nobody_scored(world):
    ada, bob = started(world)
    guess(world, bob, miss(world))
    world.relay.advance(180)
    cyd = arrive(world, "Cyd", ada.route)
    assert "You play in the next round" in cyd.text and "No points in" not in cyd.text
    assert ["Not cracked" in line.text for line in cyd.all("standing")] == [False, True, False]
    world.relay.advance(2 * 195)
    world.settle()
    assert "Nobody cracked a code." in cyd.text and "place" not in cyd.text + cyd.spoken[-1]
    assert cyd.all("standing")[0].text == "Ada 0"


@pytest.mark.parametrize("how", ["stop", "kill", "kill and reload"])
def test_when_the_relay_goes_the_room_has_ended_and_its_standings_stay(world, how):
    ada, bob = started(world, "Expert")
    television = world.tab(f"{ada.route}/watch")
    route = ada.route
    guess(world, bob, code(world))
    world.wait(1)
    world.stop() if how == "stop" else world.kill()
    assert "Scan to join" not in television.text
    world.restart()
    for tab in world.tabs if how == "kill and reload" else ():
        tab.set_visible(False)
        world.reload(tab)
    world.wait(2)
    for tab in ada, bob, television:
        assert standings(tab) == [("Bob", 10), ("Ada", 0)] and "this room ended" in tab.text
        assert not any(said in tab.text for said in ("Try again", "Scan to join", "Not cracked"))
    click(world, ada, "New room")
    assert ada.route != route and "Party · Expert" in ada.text and ada.one("room-code")
    click(world, bob, "Back")
    assert bob.controls("Create room")

import json
import re

import pytest

from game.rules import DIFFICULTIES, score
from game.saves import games
from game.saves.settings import Settings, save_settings
from game.solver import hint
from game.solver.evasion import play
from game.ui.board.symbols import code_name, numbers
from tests.solver.games import code
from tests.support.pseudo import english
from tests.support.tab import Tab


@pytest.fixture
def tab():
    return Tab("solo/standard")


def draft(tab):
    return tab.one("draft")["data-guess"]


def records(tab, name="standard"):
    panel = tab.another("records").one(f"records-{name}")
    return tuple(int(panel[f"data-{key}"]) for key in ("games", "wins", "clean-wins"))


def with_settings(route, **settings):
    tab = Tab()
    save_settings(tab.page.device, Settings(**settings))
    tab.go(route)
    return tab


def test_typing_fills_picks_and_takes_back(tab):
    tab.press("1", "2", "3", "Backspace")
    assert draft(tab) == "12"
    tab.click("Slot 4")
    tab.click("6 orange cross")
    assert draft(tab) == "12_6"
    tab.press("5", "ArrowLeft", "ArrowLeft", "4")
    assert draft(tab) == "1246"
    tab.click("Clear")
    assert draft(tab) == ""


@pytest.mark.parametrize(
    ("route", "keys", "reason", "kept"),
    [
        ("solo/standard", ["1", "2", "Enter"], "Fill all 4 slots", "12"),
        ("solo/standard", ["7"], "only 6 symbols", ""),
        ("solo/standard", [*"12345"], "row is full", "1234"),
        ("solo/easy", ["1", "1"], "No repeats", "1"),
    ],
)
def test_a_refusal_says_why_and_loses_nothing(route, keys, reason, kept):
    tab = Tab(route)
    tab.press(*keys)
    assert reason in tab.one("message").text
    assert reason in tab.spoken[-1]
    assert (draft(tab), tab.all("row")) == (kept, [])


def test_a_row_shows_its_score_and_teaches_the_markers(tab):
    secret = code(tab.secret())
    guess = (*secret[:2], secret[3], secret[2]) if secret[2] != secret[3] else secret[::-1]
    tab.guess(numbers(guess))
    exact, color = score(secret, guess)
    row = tab.one("row")
    assert (row["data-exact"], row["data-color"]) == (str(exact), str(color))
    assert f"right slot {'C ' * color}Color: right symbol, wrong slot" in tab.text
    assert "Guess 2/10" in tab.text


def test_the_page_is_the_same_for_any_secret_until_the_end():
    pages = {Tab("solo/expert", seed=seed).platform.html for seed in range(5)}
    assert len(pages) == 1


def test_the_last_guess_can_still_win(tab):
    for _ in range(9):
        tab.miss()
    tab.win()
    assert tab.one("outcome")["data-outcome"] == "won"


def test_a_loss_shows_the_code_and_stops_input(tab):
    for _ in range(10):
        tab.miss()
    tab.win()
    assert tab.one("outcome")["data-outcome"] == "lost"
    assert tab.one("outcome").all(aria_label=english(code_name(code(tab.secret()))))
    assert (len(tab.all("row")), tab.controls("Undo")) == (10, [])
    assert records(tab) == (1, 0, 0)


@pytest.mark.parametrize("aid", ["Candidate Lens", "Hint", "Undo"])
def test_an_aid_marks_the_game_for_good(tab, aid):
    tab.miss()
    idle = tab.another("solo/standard")
    tab.click(aid)
    if aid == "Candidate Lens":
        tab.click(aid)
    tab.reload()
    assert tab.all("assisted")
    idle.click("Clear")
    idle.win()
    assert idle.all("assisted")
    assert records(tab) == (1, 1, 0)
    idle.click("New code")
    assert not idle.all("assisted") + idle.all("lens-count")


def test_undo_with_no_row_costs_nothing(tab):
    tab.click("Undo")
    assert not tab.all("assisted")


def test_the_hint_is_typed_but_not_sent(tab):
    tab.click("Hint")
    assert draft(tab) == numbers(hint(DIFFICULTIES["standard"], []))
    assert not tab.all("row")
    assert re.search(r"at most \d+ of 1,296", tab.one("message").text)


def test_a_slow_hint_is_dropped_if_the_rows_have_changed(tab):
    tab.platform.jobs_paused = True
    tab.click("Hint")
    tab.miss()
    tab.platform.finish_jobs()
    assert (draft(tab), tab.all("assisted")) == ("", [])


def test_the_lens_says_when_it_shows_only_a_sample(tab):
    tab.click("Candidate Lens")
    assert (tab.one("lens-count").text, "A sample" in tab.text) == ("1,296", True)
    while int(tab.one("lens-count").text.replace(",", "")) > 6:
        tab.click("Hint")
        tab.click("Submit")
    assert "A sample" not in tab.text


def test_each_difficulty_keeps_its_own_game(tab):
    tab.miss()
    tab.press("5", "ArrowRight", "6")
    before = tab.one("draft").text, tab.secret()
    tab.go("solo/hard")
    tab.press("7")
    tab.go("")
    assert "Resume at guess 2 of 10" in tab.text
    tab.reload(closing=False)
    tab.click("Standard")
    assert (tab.one("draft").text, tab.secret(), draft(tab)) == (*before, "5_6")


def test_new_code_asks_once_there_is_a_guess_and_counts_the_game(tab):
    tab.click("New code")
    assert records(tab) == (0, 0, 0)
    tab.miss()
    tab.click("Undo")
    tab.click("New code")
    tab.click("Keep playing")
    assert records(tab) == (0, 0, 0)
    tab.click("New code")
    tab.click("Start over")
    assert (draft(tab), records(tab)) == ("", (1, 0, 0))


def test_a_game_is_counted_once(tab):
    tab.win()
    tab.reload()
    tab.reload()
    tab.click("New code")
    assert records(tab) == (1, 1, 1)


def test_time_runs_from_the_first_input_and_only_on_screen(tab):
    tab.wait(100)
    tab.miss()
    tab.wait(10)
    assert "0:10" in tab.text
    tab.set_visible(False)
    tab.wait(100)
    tab.set_visible(True)
    tab.wait(5)
    tab.go("")
    tab.wait(100)
    tab.back()
    tab.wait(2)
    tab.reload()
    tab.win()
    tab.wait(100)
    assert "2 guesses in 0:17" in tab.another("records").text


@pytest.mark.parametrize("jump", [8 * 3600, -3600], ids=["asleep", "clock set back"])
def test_a_jump_of_the_clock_is_not_time_played(tab, jump):
    tab.miss()
    tab.wait(10)
    tab.platform.time += jump
    tab.press("Delete")
    tab.wait(5)
    assert "0:15" in tab.text
    tab.win()
    assert "2 guesses in 0:15" in tab.another("records").text


def test_the_best_clean_win_is_the_fewest_guesses_then_the_shortest(tab):
    for misses, seconds, aided in (2, 5, False), (1, 40, False), (1, 30, False), (0, 1, True):
        if aided:
            tab.click("Candidate Lens")
        tab.press("1", "Backspace")
        tab.wait(seconds)
        for _ in range(misses):
            tab.miss()
        tab.win()
        tab.click("New code")
    tab.go("records")
    assert "Best Clean win: 2 guesses in 0:30" in tab.text
    assert "2 wins in 2 guesses" in tab.text
    assert "You 2.0 Solver 4.4" in tab.text


def test_copying_holding_and_notes_are_saved_and_are_no_aids(tab):
    tab.miss()
    tab.click("Copy guess 1")
    assert draft(tab) == "1234"
    tab.click("Slot 1")
    tab.press("4")
    tab.click("Slot 2")
    tab.click("Slot 2")
    tab.click("Notes")
    tab.click("5 green hexagon")
    tab.click("Submit")
    tab.reload()
    assert draft(tab) == "_2"
    assert tab.controls("5 green hexagon, crossed out")
    tab.guess("666")
    assert tab.all("row")[-1]["data-guess"] == "6266"
    assert not tab.all("assisted")


def test_strict_names_the_row_and_counts_as_an_aid():
    tab = with_settings("solo/standard", strict=True)
    tab.miss()
    tab.miss()
    assert "this guess does not fit row 1" in tab.one("message").text
    assert len(tab.all("row")) == 1
    save_settings(tab.page.device, Settings())
    tab.reload()
    tab.click("Clear")
    tab.win()
    assert records(tab) == (1, 1, 0)


def test_an_evasive_game_dodges_survives_a_reload_and_leaves_no_record():
    tab = with_settings("solo/standard", evasive=True)
    for row in ["1111", "1112", "1121", "1211", "2111", "1122", "1212", "2112", "1221", "2121"]:
        tab.guess(row)
        tab.reload()
    assert {(row["data-exact"], row["data-color"]) for row in tab.all("row")} == {("0", "0")}
    assert "A code that fits" in tab.text
    assert "1" not in tab.secret()
    assert records(tab) == (0, 0, 0)


@pytest.mark.parametrize("route", ["custom", "solo/custom", ""])
def test_an_evasive_game_is_not_dodged_again_in_one_task(route, monkeypatch):
    tab = with_settings("custom", evasive=True)
    tab.click("Play")
    for row in "1122", "3344", "5561":
        tab.guess(row)
    rows, kept = [row.attributes for row in tab.all("row")], tab.storage.texts["solo/custom"]
    dodges = []
    monkeypatch.setattr(games, "play", lambda *move: dodges.append(move) or play(*move))
    tab.go(route)
    tab.reload()
    assert not dodges

    tab.storage.texts["solo/custom"] = json.dumps(
        json.loads(kept) | {"chosen": None}
    )  # as released
    tab.platform.jobs_paused = True
    tab.reload(closing=False)
    assert not dodges
    tab.platform.finish_jobs()
    assert tab.storage.texts["solo/custom"] == kept
    tab.go("solo/custom")
    assert [row.attributes for row in tab.all("row")] == rows and len(dodges) == 3


def test_extra_rules_are_chosen_before_the_first_guess_and_carry_over(tab):
    tab.click("Strict")
    tab.click("Strict")
    assert not tab.all("assisted")
    tab.press("1")
    tab.click("Evasive")
    tab.guess("122")
    assert not tab.controls("Evasive") and "Guess 2/10 Evasive" in tab.text
    tab.go("custom")
    assert "checked" in tab.controls("Evasive")[0].attributes
    tab.click("Strict")
    tab.click("Play")
    assert "Guess 1/10 Strict · Evasive" in tab.text


def test_only_a_win_that_leads_the_records_is_marked(tab):
    marks = []
    for misses, aided in (2, False), (3, False), (0, True), (1, False):
        if aided:
            tab.click("Candidate Lens")
        for _ in range(misses):
            tab.miss()
        tab.win()
        marks.append([mark.text for mark in tab.all("feat")])
        tab.click("New code")
    assert marks == [["First record"], [], [], ["New record"]]


def test_the_daily_takes_no_extra_rule():
    tab = with_settings("daily", strict=True, evasive=True)
    assert not tab.controls("Strict")
    tab.win()
    assert (tab.one("outcome")["data-outcome"], tab.all("assisted")) == ("won", [])


def test_a_custom_game_has_its_own_rules_and_no_record():
    tab = Tab("solo/custom")
    assert tab.route == "custom"
    tab.click("10")
    tab.click("Play")
    tab.press("0")
    assert draft(tab) == "0"
    tab.click("Candidate Lens")
    assert tab.one("lens-count").text == "10,000"
    tab.click("Clear")
    tab.win()
    assert not [key for key in tab.storage.texts if key.startswith("result/")]


def test_impossible_custom_settings_cannot_be_chosen():
    tab = Tab("custom")
    tab.click("2")
    assert "disabled" in tab.controls("Repeats")[0].attributes
    tab.click("7")
    tab.click("Repeats")
    off = [box.name for box in tab.dom.all("input", name="Symbols") if "disabled" in box.attributes]
    assert off == ["2", "3"]


def test_a_new_custom_game_asks_before_dropping_the_last():
    tab = Tab("custom")
    tab.click("Play")
    tab.miss()
    tab.back()
    tab.click("Play")
    tab.click("Keep playing")
    tab.click("Resume")
    assert len(tab.all("row")) == 1


def test_a_custom_game_can_be_resumed_before_its_first_guess():
    tab = Tab("custom")
    tab.click("Play")
    secret = tab.secret()
    for route, name in ("", "Custom Resume"), ("custom", "Resume"):
        tab.go(route)
        tab.click(name)
        assert (tab.route, tab.secret()) == ("solo/custom", secret)

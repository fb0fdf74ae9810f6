"""Rated puzzles, today's, and links."""

import json

import pytest

from game.rules import DIFFICULTIES
from game.rules.puzzle import Puzzle
from game.saves.puzzles import RATED
from tests.support.lived_in import sample, storage_from
from tests.support.platform import ADDRESS, FakeStorage
from tests.support.positions import notes_left, rows
from tests.support.puzzles import code_of, sheets
from tests.support.tab import Tab

CLUES = rows("4143 20", "3645 01", "1635 20")  # 1133
SAMPLE_RATING = 612


def link(clues=CLUES):
    return f"puzzles/{Puzzle(DIFFICULTIES['standard'], tuple(clues)).token}"


def shown(tab):
    return [(row["data-guess"], row["data-exact"], row["data-color"]) for row in tab.all("row")]


def rating(tab):
    return int(tab.one("puzzle-rating").text)


def solve(tab):
    tab.press("Delete")
    tab.guess(code_of(tab.page.screen.solving.text))


def answer_wrongly(tab):
    tab.press("Delete")
    tab.guess(shown(tab)[0][0])


def lit(tab):
    return [n for n, row in enumerate(tab.all("row")) if "lit" in row["class"].split()]


def test_a_newcomer_solves_one_gains_a_rating_and_is_one_tap_from_the_next(monkeypatch):
    tab = Tab("study")
    tab.click("Puzzles")
    first = shown(tab)
    assert rating(tab) == 600 and not tab.all("outcome")
    solve(tab)
    gained = rating(tab)
    assert tab.one("outcome")["data-outcome"] == "won" and gained > 600
    assert tab.spoken[-1] == f"Solved. Your rating is now {gained}."
    tab.wait(1)
    monkeypatch.setattr("game.solver.puzzles.stock.make", None)  # it was made ahead
    tab.click("Next puzzle")
    assert shown(tab) not in ([], first) and not tab.all("outcome")
    assert rating(tab) == gained


def test_a_wrong_answer_shows_its_row_and_costs_only_once():
    tab = Tab("puzzles")
    tab.guess("12")
    assert "Fill all" in tab.one("message").text and rating(tab) == 600
    answer_wrongly(tab)
    dropped = rating(tab)
    assert dropped < 600 and lit(tab) == [0] and not tab.all("outcome")
    assert "row 1 would have E E E E" in tab.one("wrong-answer").text
    answer_wrongly(tab)
    tab.click("Nudge")
    assert not tab.all("wrong-answer")
    solve(tab)
    assert rating(tab) == dropped and "counts as a miss" in tab.one("outcome").text


def test_nudge_is_a_miss_and_leads_all_the_way_to_the_code():
    tab = Tab("puzzles")
    tab.click("Nudge")
    dropped = rating(tab)
    assert dropped < 600 and lit(tab)
    for _ in range(60):
        if len(tab.one("draft")["data-guess"]) < 4:
            tab.click("Nudge")
    tab.click("Submit")
    assert tab.one("outcome")["data-outcome"] == "won" and rating(tab) == dropped


def test_skip_is_a_miss_and_the_solution_can_be_walked():
    tab = Tab("puzzles")
    tab.click("Skip")
    assert tab.one("outcome")["data-outcome"] == "lost" and rating(tab) < 600
    tab.click("Solution")
    first = tab.one("step").text
    assert "1 of" in first and lit(tab) and tab.all("notes")
    tab.press("ArrowRight")
    assert tab.one("step").text != first
    tab.click("Step back")
    tab.click("Step back")
    assert tab.one("step").text == first
    tab.press(*["ArrowRight"] * 20)
    assert "The code" in tab.text
    tab.press("Enter")
    assert not tab.all("outcome") and not tab.all("step")


def walked(token):
    tab = Tab(f"puzzles/{token}")
    tab.click("Skip")
    tab.click("Solution")
    return tab


def test_a_supposition_is_played_in_pencil_which_is_wiped_at_the_broken_row():
    tab = walked("1-46r-315512-152521-050102-ff4a1")
    while "Suppose 3 is in slot 3" not in tab.one("step").text:
        tab.click("Step forward")
    while "Contradiction" not in tab.one("step").text:
        assert any("pencil" in (part.get("class") or "") for part in tab.one("notes").all())
        tab.click("Step forward")
    assert ["broken" in row["class"] for row in tab.all("row")] == [False, False, True]
    tab.click("Step forward")
    assert not any("pencil" in (part.get("class") or "") for part in tab.one("notes").all())
    assert "So 3 is not in slot 3" in tab.one("step").text


def test_a_lit_fact_leads_to_the_step_that_showed_it():
    tab = walked("1-46r-315512-152521-050102-ff4a1")
    while "We know 6 is in the code only once" not in (asked := tab.one("step").text):
        tab.click("Step forward")
    tab.click("6 orange cross, 1 time. Show why.")
    assert "So 6 is in the code only once" in tab.one("step").text
    tab.click("To step 9")
    assert tab.one("step").text == asked


def test_reloading_changes_nothing_at_any_point():
    tab = Tab("puzzles")
    for move in (
        lambda _: None,
        lambda _: tab.press("1", "n", "2", "n"),
        answer_wrongly,
        solve,
        lambda _: tab.click("Next puzzle"),
    ):
        move(tab)
        before = tab.text, shown(tab), dict(tab.storage.texts)
        tab.reload(closing=False)
        assert (tab.text, shown(tab), tab.storage.texts) == before


def test_two_tabs_never_rate_one_puzzle_twice():
    tab = Tab("puzzles")
    other = tab.another("puzzles")
    assert shown(other) == shown(tab)
    solve(tab)
    gained = rating(tab)
    other.click("Skip")
    assert other.one("outcome")["data-outcome"] == "won" and rating(other) == gained
    tab.click("Next puzzle")
    other.click("Next puzzle")
    assert shown(other) == shown(tab)
    solve(tab)
    tab.click("Next puzzle")
    other.click("Skip")  # meant for a puzzle that is gone
    assert shown(other) == shown(tab) and not other.all("outcome")
    assert rating(other) == rating(tab) == rating(tab.another("puzzles")) > gained


def test_a_result_that_was_not_stored_is_counted_on_the_next_visit():
    tab = Tab("puzzles")
    solve(tab)
    gained = rating(tab)
    del tab.storage.texts["puzzles/0"]
    tab.reload()
    assert rating(tab) == gained and "puzzles/0" in tab.storage.texts


def test_the_order_of_results_outlasts_a_clock_that_is_set_back():
    tab = Tab("puzzles")
    solve(tab)
    tab.platform.time -= 10**6
    tab.click("Next puzzle")
    tab.click("Skip")
    assert rating(tab.another("puzzles")) == rating(tab)


def test_play_goes_on_when_storage_is_blocked():
    storage = FakeStorage()
    storage.blocked = True
    tab = Tab("puzzles", storage=storage)
    solve(tab)
    tab.click("Next puzzle")
    assert rating(tab) > 600 and shown(tab) and tab.all("notice")


@pytest.mark.parametrize("spoilt", [{"text": "46r-001100"}, {"rating": -1}, {"wrong": [9]}])
def test_a_damaged_puzzle_is_set_aside_for_a_new_one(spoilt):
    storage = storage_from("puzzles-1.json")
    storage.texts[RATED.key] = json.dumps(json.loads(storage.texts[RATED.key]) | spoilt)
    tab = Tab("puzzles", storage=storage)
    assert "set aside" in tab.one("notice").text and shown(tab) and rating(tab) == SAMPLE_RATING


def test_todays_is_the_same_for_everyone_is_not_rated_and_stays_past_midnight():
    tab = Tab("puzzles/today", seed=1)
    todays = shown(tab)
    assert todays == shown(Tab("puzzles/today", seed=2)) and not tab.all("puzzle-rating")
    tab.wait(24 * 3600)
    solve(tab)
    assert shown(tab) == todays and tab.all("outcome")
    tab.reload()
    assert shown(tab) != todays and not tab.all("outcome")
    tab.go("puzzles")
    assert rating(tab) == 600


def test_each_date_keeps_its_own_puzzle_and_yesterdays_is_offered():
    tab = Tab("puzzles/today", start="2027-03-10T23:59")
    tab.press("n", "1")
    noted, left_open = notes_left(tab), tab.another("puzzles/today")
    tab.wait(120)
    tab.reload()
    assert not tab.all("notes")
    solve(tab)
    left_open.press("2")
    tab.reload()
    assert tab.all("outcome")
    tab.click("Finish it")
    assert notes_left(tab) == noted and tab.one("draft")["data-guess"] == "2"


@pytest.mark.parametrize(("solved", "offer"), [(True, "Today’s puzzle"), (False, "Open it")])
def test_after_midnight_the_new_puzzle_is_offered(solved, offer):
    tab = Tab("puzzles/today")
    old = shown(tab)
    if solved:
        solve(tab)
    tab.wait(24 * 3600)
    assert tab.dom.all("h1")[0].text == "Past puzzle"
    tab.click(offer)
    assert shown(tab) != old and tab.all("draft")


def test_a_link_from_tomorrow_says_when_it_opens_and_offers_todays():
    tab = Tab("puzzles/2027-03-11")
    assert "opens on 11 March 2027" in tab.text and not shown(tab)
    tab.click("Today’s puzzle")
    assert shown(tab)


def test_each_linked_puzzle_has_its_own_save_which_travels_in_a_backup():
    first, second, tab, laptop = link(), link(CLUES[::-1]), Tab(link()), Tab()
    tab.press("1", "2")
    tab.go(second)
    solve(tab)
    import_from(tab, laptop)
    for device in tab, laptop:
        device.go(first)
        assert device.one("draft")["data-guess"] == "12"
        device.go(second)
        assert device.all("outcome")


def test_what_an_earlier_release_kept_under_one_key_opens_and_moves_to_its_own():
    storage = storage_from("puzzles-1.json")
    assert Tab("puzzles/today", storage=storage).all("outcome")
    tab = Tab(f"puzzles/{Puzzle.parse('45n-132004-231403-312004').token}", storage=storage)
    tab.press("2")
    tab.reload()
    assert tab.one("draft")["data-guess"] == "12" and "puzzles/link" not in storage.texts


def test_a_shared_puzzle_opens_unrated_for_a_friend_and_rated_for_its_sender():
    tab = Tab("puzzles")
    tab.click("Share")
    route = tab.platform.shared[-1].partition(f"{ADDRESS}#/")[2]
    friend = Tab(route + ").")
    assert shown(friend) == shown(tab) and not friend.all("puzzle-rating")
    solve(friend)
    friend.reload()
    assert friend.one("outcome")["data-outcome"] == "won"
    friend.click("Rated puzzles")
    assert rating(friend) == 600
    tab.go(route)
    assert tab.route == "puzzles" and rating(tab) == 600


@pytest.mark.parametrize(
    ("route", "reason"),
    [
        (link()[:-9], "damaged or incomplete"),
        ("puzzles/" + "-" * 10**5 + "x", "damaged or incomplete"),
        ("puzzles/b<b>", "damaged or incomplete"),
        (link(CLUES[:2]), "codes fit the rows"),
        (link(rows("1122 00", "1122 10")), "No code fits"),
        ("puzzles/2-anything-82096", "newer version"),
    ],
    ids=lambda value: value[:20],
)
def test_a_link_that_is_no_puzzle_says_why(route, reason):
    tab = Tab(route)
    tab.guess("1133")
    assert reason in tab.text and not shown(tab) and not tab.storage.texts


@pytest.mark.parametrize(("route", "code"), json.loads(sample("links-puzzles-1.json")).items())
def test_a_released_link_still_leads_to_its_code(route, code):
    tab = Tab(route)
    tab.guess(code)
    assert tab.one("outcome")["data-outcome"] == "won"


def test_the_sample_opens_whole_and_shows_in_the_records():
    tab = Tab("puzzles", storage=storage_from("puzzles-1.json"))
    assert rating(tab) == SAMPLE_RATING and tab.all("wrong-answer") and tab.all("notes")
    tab.go("records")
    assert f"Rating is now {SAMPLE_RATING}" in tab.platform.html
    assert "Count the markers 1 of 3" in [skill.text for skill in tab.all("skill")]
    assert not tab.all("notice")


def test_ten_thousand_results_are_small_and_a_new_one_starts_a_sheet():
    tab = Tab("puzzles", storage=FakeStorage(sheets(10_000)))
    assert tab.storage.used < 1_000_000
    before = rating(tab)
    tab.click("Skip")
    assert "puzzles/100" in tab.storage.texts
    assert rating(tab.another("puzzles")) == rating(tab) < before


def import_from(source, tab):
    source.go("backup")
    source.click("Export to a file")
    tab.go("backup")
    tab.submit(text=source.platform.downloads[-1][1])
    if tab.controls("Cancel"):
        tab.click("Import")


@pytest.mark.parametrize("there", ["Skip", "Nudge"])
@pytest.mark.parametrize("since", [0, 150], ids=["on the same sheet", "on another"])
def test_an_earlier_miss_in_a_backup_leaves_a_solved_puzzle_solved(there, since):
    phone = Tab("puzzles/today", start="2027-03-10T08:00")
    phone.click(there)
    laptop = Tab("puzzles/today", storage=FakeStorage(sheets(since)))
    laptop.guess(code_of(laptop.page.screen.solving.text))
    before = dict(laptop.storage.texts)
    import_from(phone, laptop)
    assert laptop.storage.texts == before | {"drills": phone.storage.texts["drills"]}


@pytest.mark.parametrize("missed", [False, True])
def test_todays_puzzle_has_no_second_first_try_after_an_import(missed):
    phone, laptop = Tab("puzzles/today"), Tab()
    code = code_of(phone.page.screen.solving.text)
    phone.click("Skip") if missed else phone.guess(code)
    import_from(phone, laptop)
    laptop.go("puzzles/today")
    assert laptop.all("outcome") and ("first try" in laptop.text) != missed


def test_play_while_storage_is_blocked_replaces_no_result_once_it_is_back():
    storage = FakeStorage(kept := sheets(40))
    storage.blocked = True
    tab = Tab("puzzles", storage=storage)
    tab.click("Skip")
    storage.blocked = False
    tab.click("Next puzzle")
    assert kept.items() <= storage.texts.items() and RATED.key in storage.texts

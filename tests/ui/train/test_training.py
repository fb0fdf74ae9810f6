"""The loop: play, see the mistake, practise that very thing, see the figure move."""

import json
from itertools import permutations

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES
from game.rules.puzzle_rating import Tactic
from game.rules.solo import Game
from game.rules.training.kept import SHELF_SIZE
from game.saves.games import GAME
from game.saves.training.drills import load_drills
from game.solver.grading.solo import grade_guess
from game.ui.board.symbols import numbers
from tests.support.lived_in import storage_from
from tests.support.platform import FakeStorage
from tests.support.puzzles import code_of
from tests.support.tab import Tab
from tests.ui.backup.test_backup import exported, imported
from tools.bench.history import history
from tools.bench.training import trained

DAY = 86400


def shown(tab):
    return [(row["data-guess"], row["data-exact"], row["data-color"]) for row in tab.all("row")]


def due(tab):
    tab.go("train")
    return int(tab.one("drills-due").text)


def lose(tab):
    """On Easy, and heeding no answer."""
    rows = map("".join, permutations("1234"))
    while not tab.all("outcome"):
        if (row := next(rows)) != tab.secret():
            tab.guess(row)
    tab.wait(1)


def answer_well(tab):
    screen = tab.page.screen
    rows = screen.solving.puzzle
    tab.press("Delete")
    if tab.controls("Nudge"):
        tab.guess(code_of(rows.text))
    else:
        mistake = finish(grade_guess(rows.board, rows.clues[:-1], rows.clues[-1][0]))
        tab.guess(numbers(mistake.best.guess))
    assert tab.one("outcome")["data-outcome"] == "won"


def miss_a_puzzle(tab):
    tab.go("puzzles")
    if tab.all("outcome"):
        tab.click("Next puzzle")
    tab.click("Skip")


def drill(tab, *, right=True):
    tab.go("train/drill")
    rows = shown(tab)
    answer_well(tab) if right else tab.click("Skip")
    return rows


def test_a_lost_game_offers_its_worst_row_and_comes_back_until_it_is_retired():
    tab = Tab("solo/easy")
    lose(tab)
    tab.click("Find a better guess for row")
    tab.guess(numbers(tab.page.screen.solving.puzzle.clues[-1][0]))
    assert tab.all("wrong-answer") and not tab.all("outcome")
    answer_well(tab)
    assert "In your game" in tab.text and due(tab) == 0
    for days in 1, 3, 7:
        tab.wait(days * DAY)
        count = due(tab)
        tab.click("Start today’s drills")
        for n in range(1, count + 1):
            assert f"{n} of {count}" in tab.text
            answer_well(tab)
            if n < count:
                tab.click("Next drill")
        assert "Today’s drills are done." in tab.text
    assert "this drill will not come back" in tab.text
    tab.click("Play the Daily")
    tab.go("")
    tab.wait(30 * DAY)
    assert due(tab) == 0


def test_a_review_offers_each_mistake_again_and_that_moves_no_drill():
    tab = Tab("solo/easy")
    lose(tab)
    before = load_drills(tab.page.device)
    tab.click("Review")
    tab.wait(1)
    worst = tab.one("next")["href"]
    tab.click("Try again")
    assert f"#/{tab.route}" == worst
    tab.click("Skip")
    assert "The best guess" in tab.text and load_drills(tab.page.device) == before


def test_two_weeks_across_a_gap_and_an_import():
    tab, came = Tab(), {}
    miss_a_puzzle(tab)
    original, stale = shown(tab), exported(tab)
    for day in range(1, 19):
        tab.wait(DAY)
        if day == 6:
            old, tab = tab, Tab(seed=9, start="2027-03-16T12:00")
            imported(exported(old), tab)
        if day == 7:
            tab.go("backup")
            tab.submit(text=stale)
            assert "already has everything" in tab.text
        if day not in (8, 9) and due(tab):
            came[day] = drill(tab, right=day != 4)
            assert due(tab) == 0
    # Right, missed, and then right three times.
    assert [*came] == [1, 4, 5, 10, 17]
    assert len({*map(tuple, [original, *came.values()])}) == 6
    assert not load_drills(tab.page.device).waiting


def test_ten_are_offered_in_a_day_however_long_the_player_was_away():
    tab = Tab("solo/easy")
    for _ in range(6):
        lose(tab)
        tab.click("New code")
    tab.wait(7 * DAY)
    assert len(load_drills(tab.page.device).waiting) > 10 == due(tab)
    for _ in range(10):
        drill(tab, right=False)
    assert due(tab) == 0
    tab.go("train/drill")
    assert tab.route == "train"


def test_a_drill_is_kept_across_a_reload_and_counts_once():
    tab = Tab()
    miss_a_puzzle(tab)
    tab.wait(DAY)
    tab.go("train/drill")
    rows, other = shown(tab), tab.another()
    other.go("train/drill")
    tab.guess(rows[0][0])
    tab.reload()
    assert shown(tab) == rows and "That was a miss" in tab.text
    answer_well(other)
    (waiting,) = load_drills(tab.page.device).waiting
    assert waiting.passed == 0
    tab.go("puzzles")
    assert shown(tab) != rows


def test_a_game_can_be_reviewed_after_new_code_and_on_another_device():
    tab = Tab("solo/easy")
    tab.miss()
    tab.win()
    tab.click("New code")
    tab.wait(5)
    tab.go("daily")
    tab.win()
    other = imported(exported(tab))
    other.go("games")
    daily, solo = other.all("kept-game")
    assert daily["href"] == "#/review/daily/2027-03-10"
    other.go(solo["href"].removeprefix("#/"))
    other.wait(1)
    assert len(other.all("verdict")) == 2
    other.go("review/game/0123")
    assert "not kept" in other.text


def test_a_daily_that_two_devices_played_is_listed_as_the_side_that_was_chosen():
    here, there = Tab("daily", seed=1), Tab("daily", seed=2)
    here.win()
    there.miss()
    there.win()
    imported(exported(there), here, ["The backup’s"]).go("games")
    assert "Cracked in 2" in here.one("kept-game").text
    here.go("daily")
    here.wait(1)
    here.go("records")
    assert "In your last Clean game" in here.text


def test_dailies_of_an_earlier_release_are_listed_and_its_results_still_count():
    tab = Tab("games", storage=FakeStorage(history(8, 25, Tab().page.today())))
    assert len(tab.all("kept-game")) == 20
    tab.click("Show more")
    assert len(tab.all("kept-game")) == 25
    tab.go("records")
    assert tab.one("records-easy")["data-games"] == "2" and not tab.all("skill-figure")


def test_a_full_shelf_drops_its_oldest_game_and_no_result():
    tab = Tab("solo/easy", storage=FakeStorage(trained(4 * SHELF_SIZE, 0)))
    before = json.loads(tab.storage.texts["games/easy"])["games"]
    tab.win()
    assert json.loads(tab.storage.texts["games/easy"])["games"][:-1] == before[1:]
    tab.go("records")
    assert tab.one("records-easy")["data-games"] == str(SHELF_SIZE + 1)


def test_skill_needs_no_review_and_takes_only_clean_games():
    tab = Tab("solo/easy")
    tab.click("Candidate Lens")
    lose(tab)
    tab.go("records")
    assert not tab.all("skill-figure")
    tab.go("solo/easy")
    tab.click("New code")
    for row in "1234", "1243", "2134", tab.secret():
        tab.guess(row)
    tab.go("records")
    tab.wait(1)
    assert float(tab.one("skill-figure")["data-cost"]) > 0
    assert "guesses that an earlier row ruled out" in tab.text


def test_nothing_is_graded_while_a_game_is_being_played():
    tab = Tab("solo/easy")
    tab.win()
    tab.click("New code")
    before = tab.storage.texts["games/easy"]
    tab.miss()
    tab.wait(60)
    assert tab.storage.texts["games/easy"] == before
    tab.go("train")
    tab.wait(1)
    assert tab.all("skill-figure")


def test_mistakes_made_with_the_same_codes_left_make_one_drill():
    game = Game.new(DIFFICULTIES["standard"], "seed", (0, 1, 3, 1))
    tab = Tab("solo/standard", storage=FakeStorage({"solo/standard": GAME.dumps(game)}))
    for guess in "1122", "3344", "5566", "5555", "6666", "1242":
        tab.press(*guess, "Enter")
    tab.wait(1)
    drills = load_drills(tab.page.device).waiting
    assert sorted(drill.rows.count("-") for drill in drills) == [2, 3]


def test_a_hint_is_no_mistake_of_the_players():
    tab = Tab("solo/easy")
    for _ in range(4):
        while not tab.all("outcome"):
            tab.click("Hint")
            tab.press("Enter")
        tab.wait(1)
        tab.click("New code")
    assert not load_drills(tab.page.device).waiting


@pytest.mark.parametrize("tactic", [Tactic.NO_COLOR, Tactic.ADD_ROWS])
def test_practice_has_its_technique_is_not_rated_and_is_suggested_once_missed(tactic):
    tab = Tab(f"train/skill/{tactic.value}")
    rows = shown(tab)
    tab.reload()
    assert shown(tab) == rows and tactic.value in tab.page.screen.solving.skills
    tab.click("Skip")
    assert "It comes back tomorrow as a drill." in tab.text
    tab.go("train")
    assert "The technique that you miss most." in tab.text
    tab.click("Past puzzles")
    tab.click("10 March")
    assert shown(tab) == rows and not tab.all("outcome")
    tab.go("puzzles")
    assert tab.one("puzzle-rating").text == "600"


def test_practice_by_level_and_board():
    tab = Tab("train")
    tab.click("3")
    tab.click("Hard")
    assert tab.page.screen.solving.puzzle.board == DIFFICULTIES["hard"]
    for route in "tier/1/expert", "tier/9/easy", "skill/z", "again/1-46r-00000":
        tab.go(f"train/{route}")
        assert "Page not found" in tab.text


def solve_todays(tab):
    tab.go("puzzles/today")
    tab.guess(code_of(tab.page.screen.solving.text))


def test_todays_puzzle_has_a_streak_that_merges_and_a_result_that_gives_nothing_away():
    tab, other = Tab(), Tab(start="2027-03-11T12:00")
    solve_todays(tab)
    solve_todays(other)
    tab.wait(2 * DAY)
    imported(exported(other), tab)
    tab.go("puzzles/today")
    tab.guess(shown(tab)[0][0])
    answer_well(tab)
    tab.click("Share result")
    assert tab.platform.shared[-1].splitlines() == [
        "Code Breaker · Puzzle of 12 March 2027",
        "✗✓ · Solved in 2 tries · 3-day streak",
        "https://example.org/game/#/puzzles/2027-03-12",
    ]
    tab.go("puzzles/2027-03-09")
    answer_well(tab)
    tab.go("records")
    assert tab.one("puzzle-streak").text == "3"


def test_todays_puzzle_solved_in_an_earlier_release_begins_a_streak():
    tab = Tab()
    solve_todays(tab)
    old = FakeStorage({"puzzles/0": tab.storage.texts["puzzles/0"]})
    Tab("puzzles/today", storage=old).wait(1)
    assert Tab("records", storage=old).one("puzzle-streak").text == "1"


def test_training_reads_no_more_with_a_long_history(monkeypatch):
    tab = Tab("train", storage=FakeStorage(trained(400, 300)))
    monkeypatch.setattr(tab.storage, "names", pytest.fail)
    monkeypatch.setattr(tab.storage, "get_many", lambda keys: pytest.fail(keys[0]))
    tab.another("train").wait(1)


def test_the_sample_opens_whole():
    tab = Tab("games", storage=storage_from("training-1.json"), start="2027-03-11T13:00")
    assert len(tab.all("kept-game")) == 2
    tab.go("train/drill")
    assert tab.one("draft")["data-guess"] == "3" and "2 of 9" in tab.text
    tab.go("records")
    assert tab.one("puzzle-streak").text == "1" and len(tab.all("skill-figure")) == 2
    assert not tab.all("notice")

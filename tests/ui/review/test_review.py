import re
from datetime import date
from decimal import Decimal
from itertools import pairwise

import pytest

from game.rules import DIFFICULTIES, Difficulty
from game.rules.codes import first_contradicted
from game.rules.solo import Game, Moment
from game.saves.games import GAME
from game.solver import count, hint
from game.solver.evasion import play
from game.ui.review.narrowing import fall_chart
from tests.solver.games import code, random_game
from tests.support.dom import parse
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
from tools.languages.translations import translations

STANDARD = DIFFICULTIES["standard"]
LIMITS = (
    ("0.02", "best"),
    ("0.10", "good"),
    ("0.25", "loose"),
    ("0.60", "mistake"),
    ("inf", "blunder"),
)


def opened(secret, *guesses, key="solo/standard", difficulty=STANDARD, evasive=False):
    game = Game.new(difficulty, "seed", code(secret)).with_twists(strict=False, evasive=evasive)
    for guess in guesses:
        game = play(game, code(guess), Moment(0, date(2027, 3, 10)))
    return Tab(f"review/{key}", storage=FakeStorage({key: GAME.dumps(game)}))


def reviewed(*game, **options):
    tab = opened(*game, **options)
    tab.wait(1)
    return tab


@pytest.mark.parametrize("route", ["solo/easy", "daily"])
def test_a_result_leads_to_its_review_and_back_and_stays_clean(route):
    tab = Tab(route)
    tab.miss()
    tab.win()
    saved = dict(tab.storage.texts)
    tab.click("Review")
    tab.wait(1)
    assert len(tab.all("verdict")) == 2
    tab.click("Show solver’s game")
    tab.wait(10)
    tab.click("Done")
    assert tab.one("outcome")["data-outcome"] == "won"
    assert not tab.all("assisted")
    assert tab.storage.texts == saved


def test_a_win_is_shown_among_the_others_of_its_difficulty():
    tab = Tab("solo/easy")
    tab.win()
    tab.go("solo/hard")
    tab.win()
    tab.click("New code")
    tab.miss()
    tab.win()
    tab.click("Review")
    tab.wait(1)
    [chart] = tab.dom.all(aria_label="Wins by guesses")
    assert "1 win in 1 guess" in chart.text
    assert "1 win in 2 guesses" in chart.all(**{"class": "lit"})[0].text


def open_row(tab, row):
    """A row, counted from 1, once it is open."""
    [control, *_] = tab.all("verdict")[row - 1].all("button")
    if control["aria-expanded"] == "false":
        tab.page.acted(control["data-action"], {})
        tab.wait(1)
    return tab.all("verdict")[row - 1]


def grades(tab):
    return [row["data-grade"] for row in tab.all("verdict")]


def test_it_opens_on_the_row_that_cost_most_and_says_why():
    tab = reviewed("3632", "1122", "1122", "1344", "3526", "1462", "3632")
    assert tab.one("review-summary").text == "Guess 2 cost the most."
    assert "Guess 2 cost the most." in tab.spoken[-1]
    assert tab.one("story").parent.text == tab.all("verdict")[1].text
    assert "it told nothing. Cost: about 1 whole guess." in tab.one("choice").text
    assert "row 1 would have E E E E . It has E" in tab.one("ruled-out").text
    assert len(tab.one("ruled-out").all(**{"class": "picture"})[0].all("svg")) == 8
    first = open_row(tab, 1).text
    assert "Good 256 left" in first
    assert "Played 1 1 2 2 leaves 205 on average" in first
    assert "Best 1 1 2 3 leaves 185 on average" in first
    assert "Only one code fitted, and this was it." in open_row(tab, 6).text
    assert not tab.all("certain")
    tab.page.acted(tab.all("verdict")[5].all("button")[0]["data-action"], {})
    assert not tab.all("story")


def test_coming_back_opens_the_same_row():
    tab = reviewed("3632", "1122", "1122", "3632")
    open_row(tab, 3)
    tab.go("help")
    tab.back()
    tab.wait(1)
    assert tab.one("story").parent.text == tab.all("verdict")[2].text


def played_with_aids(secret, *own):
    """On Standard, with Hint for each row but those that are typed."""
    game = Game.new(STANDARD, "seed", code(secret))
    tab, own = (
        Tab("solo/standard", storage=FakeStorage({"solo/standard": GAME.dumps(game)})),
        [*own],
    )
    tab.click("Candidate Lens")
    while not tab.all("outcome"):
        tab.press(*own.pop(0)) if own else tab.click("Hint")
        tab.click("Submit")
    tab.click("Review")
    tab.wait(1)
    return tab


def test_a_row_from_hint_is_called_that_and_is_not_blamed_on_the_player():
    tab = played_with_aids("1122")
    assert {row["data-grade"] for row in tab.all("verdict")} == {"hint"}
    assert tab.one("review-summary").text.startswith("Every guess came from Hint.")
    assert "hints" in tab.one("review-sum").text and "choices" not in tab.one("review-sum").text


def test_the_players_own_rows_are_graded_in_an_assisted_game():
    tab = played_with_aids("1122", "6666")
    first, *later = (row["data-grade"] for row in tab.all("verdict"))
    assert (first, {*later}) == ("mistake", {"hint"})
    assert tab.one("review-summary").text == "Guess 1 cost the most."
    tab = played_with_aids("1122", "2211", "1122")
    assert "hint" not in [row["data-grade"] for row in tab.all("verdict")]


def test_a_guess_that_only_equals_the_hint_is_the_players_own():
    opening = "".join(str(symbol + 1) for symbol in hint(STANDARD, []))
    tab = played_with_aids("1122", opening)
    for _ in "from the save", "from the kept game":
        first, *later = (row["data-grade"] for row in tab.all("verdict"))
        assert (first, {*later}) == ("best", {"hint"})
        tab.go("games")
        tab.go(tab.one("kept-game")["href"].removeprefix("#/"))
        tab.wait(1)


def test_a_review_opens_on_its_sentence_which_names_the_row_to_try_again():
    wasted = (symbol * 4 for symbol in "123456")
    tab = reviewed("1242", "1122", "3344", "5566", *wasted, "1112")
    assert tab.one("review-summary").text.startswith("Guess 3 cost")
    assert tab.one("next").text == "Find a better guess for row 3"
    assert "data-follow" not in str(tab.page.screen.view()[0])
    open_row(tab, 10)
    assert 'data-follow="9"' in str(tab.page.screen.view()[0])


def test_what_could_be_known_before_a_row_comes_with_its_steps():
    tab = reviewed("3456", "1122", "1334", "3456")
    open_row(tab, 2)
    assert "1 and 2 are not in the code" in tab.one("deduced").text
    assert "no markers" not in tab.one("deduced").text
    tab.click("Why, in 1 step")
    assert "Row 1 has no markers." in tab.one("step").text
    tab.click("Close")
    assert not tab.all("step")


def test_a_guess_that_splits_as_well_as_any_is_not_marked_down():
    tab = reviewed("6656", "6655", "6635", "2515", "6534", "6656")
    assert grades(tab) == ["good", "mistake", "mistake", "mistake", "best"]
    assert "It splits the codes well, but it could not win" in open_row(tab, 4).text


def test_a_brilliant_guess_is_the_row_that_mattered():
    tab = reviewed("3442", "6446", "3416", "2465", "3442")
    assert tab.one("review-summary").text == "Guess 3 was brilliant."
    assert "it tells more than any guess that could. Gain: 0.33" in tab.one("choice").text


def test_a_first_guess_win_is_put_down_to_luck():
    tab = reviewed("6543", "6543")
    assert "Guess 1 had the best luck." in tab.one("review-summary").text
    assert "1 in 1,296 chance. Good luck: about 3.38 guesses saved." in tab.one("luck").text
    assert "This game beats the solver" in tab.one("beside-solver").text


def test_missing_the_only_code_is_said_once():
    tab = reviewed("1111", "1112", "1121", "1211", "2222", "3333", "1111")
    assert "After row 3 only one code fitted" in tab.one("certain").text
    assert grades(tab)[3:] == ["blunder", "blunder", "best"]


def test_the_position_with_one_code_left_is_offered_as_a_puzzle():
    shape = Difficulty(4, 7, True, 12)
    guesses = "1112", "1121", "1211", "2222", "1111"
    tab = reviewed("1111", *guesses, key="solo/custom", difficulty=shape)
    tab.click("Solve it as a puzzle")
    assert [row["data-guess"] for row in tab.all("row")] == [*guesses[:3]]
    tab.guess("1111")
    assert tab.one("outcome")["data-outcome"] == "won" and not tab.all("puzzle-rating")


def test_a_code_that_only_the_last_row_made_certain_was_not_missed():
    shape = Difficulty(4, 6, True, 4)
    tab = reviewed("1111", "2222", "3344", "5555", "6666", key="solo/custom", difficulty=shape)
    assert "The last row left one code, but no guess" in tab.one("review-summary").text
    assert not tab.all("certain")


def test_a_lost_custom_game_says_what_was_left():
    shape = Difficulty(3, 10, True, 4)
    tab = reviewed("905", "111", "222", "333", "144", key="solo/custom", difficulty=shape)
    assert "Not cracked" in tab.text
    assert "At the end, 216 codes still fitted." in tab.one("review-summary").text
    assert tab.one("review-sum").text.endswith("needed")
    assert "The solver also fails" in tab.one("beside-solver").text
    assert "only a win counts, and this guess could not win" in open_row(tab, 4).text


def test_an_evasive_code_is_not_called_bad_luck():
    tab = reviewed("1234", *["1122"] * 10, evasive=True)
    first, *_, last = rows = [open_row(tab, row).text for row in range(1, 11)]
    assert not any(
        "luck" in text or "average" in text for text in [*rows, tab.one("review-sum").text]
    )
    assert "leaves 256" in first
    assert "No last guess could win" in last
    tab.click("Show solver’s game")
    tab.wait(10)
    assert "276 left" in tab.all("solver-row")[0].text
    assert "cracked" in tab.all("solver-row")[-1].text


@pytest.mark.parametrize("seed", range(9))
def test_grade_figures_and_sentence_never_disagree(seed):
    shape = [
        *DIFFICULTIES.values(),
        Difficulty(3, 2, True, 4),
        Difficulty(3, 8, False, 4),
        STANDARD,
    ][seed % 7]
    game = random_game(shape, seed, evasive=seed > 6)
    tab = Tab("review/solo/custom", storage=FakeStorage({"solo/custom": GAME.dumps(game)}))
    tab.wait(1)
    before, costs = shape.size, []
    for row, verdict in enumerate(tab.all("verdict"), 1):
        opened, cost = open_row(tab, row), Decimal(verdict["data-cost"])
        text, said = opened.text, opened.all(data_testid="choice")[0].text
        grade = next(name for most, name in LIMITS if cost <= Decimal(most))
        assert verdict["data-grade"] in ({"best", "brilliant"} if grade == "best" else {grade})
        assert verdict["data-grade"].title() in text
        told = f"{tab.one('review-summary').text} {said}"
        assert not re.search(r"\b[Yy]ou", told), "the game may be a pupil's or a friend's"
        stated = re.search(r"Cost: (about )?([\d.]+)", said)
        assert cost == (Decimal(stated[2]) if stated else 0)
        assert not stated or bool(stated[1]) == (before > 12)
        if re.search("No guess|No better|almost as good|this was it|tells more|No last", said):
            assert grade == "best"
        else:
            assert grade != "best"
        leaves = [Decimal(n.replace(",", "")) for n in re.findall(r"leaves (\d[\d,.]*)", text)]
        if re.search("splits the codes (a little )?better|fewer codes", said):
            assert leaves[0] > leaves[1]
        elif re.search("no more codes|splits the codes well", said):
            assert leaves[0] <= leaves[1]
        fits = first_contradicted(game.clues[row - 1][0], game.clues[: row - 1]) is None
        assert bool(opened.all(data_testid="ruled-out")) != fits
        assert ("could have won" if not fits else "could not win") not in said
        before = count(shape, game.clues[:row])
        costs.append(cost)
    terms = re.sub(r"[^\d.+−=]", "", tab.one("review-sum").text).replace("−", "+-")
    *parts, total = map(Decimal, re.split("[+=]", terms))
    assert (sum(parts), parts[1]) == (total, sum(costs))
    assert (total == len(game.clues)) == game.won


@pytest.mark.parametrize(("codes", "rows"), [(8, 4), (1_296, 10), (16_807, 20), (10**6, 20)])
def test_the_charts_labels_keep_clear_of_each_other(codes, rows):
    chart = parse(str(fall_chart(codes, [codes] * rows, [1])))
    levels, turns = (chart.all(**{"class": name})[0].all("text") for name in ("levels", "turns"))
    assert all(int(a["y"]) - int(b["y"]) >= 12 for a, b in pairwise(levels))
    assert all(int(b["x"]) - int(a["x"]) >= 7.2 * len(b.text) + 4 for a, b in pairwise(turns))


def test_rows_appear_as_they_are_ready():
    small = Difficulty(3, 3, True, 10)
    tab = opened("321", "111", "222", "321", key="solo/custom", difficulty=small)
    tab.platform.jobs_paused = True
    tab.wait(0.001)
    (step,), shown = tab.platform.jobs, set()
    while step():
        tab.wait(0.1)
        shown.add(len(tab.all("verdict")))
    assert shown == {0, 1, 2}
    assert len(tab.all("verdict")) == 3 and tab.all("review-summary")


def test_the_solvers_line_plays_a_row_at_a_time_and_can_start_again():
    tab = reviewed("3632", "3632")
    for _ in range(2):
        tab.click("Show solver’s game")
        assert len(tab.all("solver-row")) == 1
        tab.wait(0.7)
        assert len(tab.all("solver-row")) == 2
    tab.wait(10)
    assert "cracked" in tab.all("solver-row")[-1].text
    assert tab.spoken[-1].endswith("4 Exact, 0 Color. Cracked.")


def test_an_unfinished_game_has_no_review():
    tab = reviewed("3632", "1122")
    assert "no finished game" in tab.text
    assert not tab.dom.all(role="img")


@pytest.mark.parametrize("route", ["review", "review/settings", "review/result/seed"])
def test_a_route_that_names_some_other_save_leaves_it_alone(route):
    texts = {"settings": '{"version":1}', "result/seed": '{"version":1}'}
    tab = Tab(route, storage=FakeStorage(texts))
    assert "Page not found" in tab.text
    assert tab.storage.texts == texts


def test_the_german_review_never_calls_a_guess_he():
    said = [m.string for m in translations()["de"] if m.locations and "review" in m.locations[0][0]]
    assert said and not [text for text in said if str(text).startswith("Er ")]

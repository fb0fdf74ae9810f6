import csv
import io
from dataclasses import replace

import pytest

from game.jobs import finish
from game.rules.challenges.challenge import Person, Reply
from game.rules.challenges.items import Attempt
from game.rules.challenges.link import ChallengeLink
from game.rules.puzzle import Puzzle
from game.rules.puzzle_rating import Tactic
from game.solver.puzzles.tiers import TIERS, Graded
from game.solver.reasoner import solution
from tests.support.challenges import (
    BO,
    address_of,
    challenge_of,
    crack_in,
    named_link,
    reply_to,
    shown_link,
    table,
    won_in,
)
from tests.support.tab import Tab


def read(route):
    return ChallengeLink.read(route.removeprefix("challenge/")).challenge


def add(tab, kind, *choices):
    tab.click(kind)
    for name in (*choices, "Add"):
        tab.click(name)


@pytest.fixture
def teacher():
    tab = Tab("challenges")
    add(tab, "Puzzles", "2")  # the tier
    add(tab, "Puzzles", "By technique", "Suppose")
    tab.submit(name="Ms Lee", title="Week 3")
    tab.challenge = read(shown_link(tab))
    return tab


def test_with_no_choice_made_it_is_one_random_code_that_its_sender_may_play():
    ada = Tab("challenges")
    before = named_link(ada, "")
    ada.click("Play it yourself")
    crack_in(ada, 2)
    ada.click("Continue")
    bo = Tab(before, seed=1)
    assert "A friend challenges you" in bo.text
    bo.go(shown_link(ada))
    assert "A friend: 2 guesses" in bo.text


def test_a_set_mixes_its_items_outlasts_a_reload_and_holds_ten():
    tab = Tab("challenges")
    tab.click("Set a code")
    tab.click("Easy")
    tab.guess("551")
    assert "Fill all 4 slots" in tab.text
    tab.guess("23")
    puzzle = Puzzle.parse("46r-315512-152521-050102")
    tab.go(f"challenges/add/{puzzle.token}")
    add(tab, "Random codes", "Hard", "8")
    tab.click("Allow aids")
    tab.reload()
    assert len(tab.all("item")) == 10 and "disabled" in tab.controls("Puzzles")[0].attributes
    tab.click("Remove number 10")
    made = read(named_link(tab, "Ada"))
    assert (made.items[0].code, made.items[1], len(made.items)) == ((4, 0, 1, 2), puzzle, 9)
    assert not made.aids and "only from a glance" in tab.text


def test_puzzles_are_of_the_tier_or_need_the_technique(teacher):
    first, second = teacher.challenge.items
    assert TIERS[2].holds(finish(solution(first.board, first.clues)))
    assert Tactic.SUPPOSE in Graded.by(second, finish(solution(second.board, second.clues))).tactics


def test_a_code_set_by_hand_is_handed_over_on_the_same_phone():
    tab = Tab("challenge")
    tab.press(*"6615")
    tab.click("Hand over this phone")
    tab.back()
    assert not tab.all("item") and "6615" not in tab.platform.html
    tab.go("")
    tab.click("Challenge Your turn")
    tab.guess("6615")
    assert tab.all("outcome") and not tab.all("assisted") and not tab.controls("Reply")
    tab.go("games")
    assert not tab.all("kept-game"), "a guest's game would count for the owner's skill"


def test_homework_starts_as_five_puzzles():
    tab = Tab("challenges/homework")
    tab.click("Add")
    assert len(tab.all("item")) == 5


def test_a_paste_takes_the_good_replies_and_names_the_bad(teacher):
    challenge, other = teacher.challenge, challenge_of()
    good = address_of(challenge, reply_to(challenge, BO, 1, 2))
    cut = address_of(challenge, reply_to(challenge, Person(4, "Di"), 1, 1))[:-9]
    win = won_in(1, challenge.items[0])
    forged = Reply(Person(3, "Cy"), (replace(win, moves=win.moves * 2), win))
    links = good, address_of(challenge, forged), cut, good[:60] + "…", good
    teacher.submit(text="\nsee: ".join([*links, address_of(other, reply_to(other, BO, 3))]))
    assert table(teacher) == ["Bo 1 try 2 2 tries 2/2"]
    report = teacher.one("paste-report")
    assert "2 new replies were added. 1 of them is in the table of another" in report.text
    assert "1 was here already" in report.text
    named, damaged = (line.text for line in report.all(role="alert"))
    assert "Cy" in named and cut.rpartition("/")[2][:10] in damaged
    teacher.click("2 2 tries")
    teacher.set_visible(True)  # it is drawn again
    wrong, right = (answer.text for answer in teacher.all("answer"))
    assert "Does not fit row" in wrong and right.endswith("Solved")


def test_the_csv_has_a_column_for_each_item_and_a_name_stays_text(teacher):
    challenge = teacher.challenge
    first, second = challenge.items
    mixed = won_in(2, first, assisted=True), Attempt.replayed(second, (), assisted=False)
    names = "=1+1", '蓮, "Ren"', "@x", "007"
    replies = [reply_to(challenge, Person(n, name), 1, 3) for n, name in enumerate(names, 5)]
    teacher.submit(text=" ".join(address_of(challenge, r) for r in [*replies, Reply(BO, mixed)]))
    teacher.click("By name")
    teacher.click("Save as CSV")
    ((name, text),) = teacher.platform.downloads
    assert (name, text[0]) == ("code-breaker-Week-3.csv", "\ufeff")
    assert list(csv.reader(io.StringIO(text[1:]))) == [
        ["Name", "Puzzle 1", "Puzzle 2", "Solved"],
        ["'007", "1", "3", "2"],
        ["'=1+1", "1", "3", "2"],
        ["'@x", "1", "3", "2"],
        ["Bo", "2 tries · Assisted", "Not solved", "1"],
        ['蓮, "Ren"', "1", "3", "2"],
    ]


def test_the_worksheet_has_its_answers_only_for_its_sender(teacher):
    pupil = Tab(f"{shown_link(teacher)}/sheet", seed=1)
    assert pupil.all("worksheet") and not pupil.all("answers") and not pupil.controls("With")
    teacher.click("Worksheet")
    assert teacher.one("worksheet").all("svg", role="img")
    assert "Suppose" in teacher.one("answers").text
    teacher.click("Print")
    assert teacher.platform.printed == 1


def test_a_challenge_can_be_removed(teacher):
    teacher.click("Remove from this device")
    teacher.click("Remove")
    assert teacher.route == "challenges" and not teacher.controls("Week 3")

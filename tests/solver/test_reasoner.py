import subprocess
import sys
from functools import reduce
from itertools import pairwise
from operator import and_
from random import Random

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.rules.notes import Copies, Notes
from game.rules.puzzle import Puzzle
from game.solver import count, deduce
from game.solver.reasoner import (
    LEVELS,
    AtLeast,
    AtMost,
    Clash,
    Cracked,
    FewLeft,
    GuessAgain,
    HastyNotes,
    InSlot,
    NotInSlot,
    Step,
    Technique,
    clash,
    nudge,
    ruled_out,
    solution,
)
from game.solver.reasoner.facts import listed
from game.solver.reasoner.nudges import FEW_CODES
from game.solver.sets.space import space_of
from tests.solver.games import code
from tests.support.positions import one_code_left, random_code, rows

EASY, STANDARD = DIFFICULTIES["easy"], DIFFICULTIES["standard"]
BOARDS = {
    **DIFFICULTIES,
    "tiny": Difficulty(3, 2, True, 10),
    "long": Difficulty(6, 3, True, 10),
    "shuffled": Difficulty(6, 6, False, 10),
    "wide": Difficulty(3, 10, False, 10),
}
every_board = pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)


def codes_where(board, facts):
    space = space_of(board)

    def mask(fact):
        match fact:
            case InSlot(slot, symbol):
                return space.at[slot][symbol]
            case NotInSlot(slot, symbol):
                return ~space.at[slot][symbol]
            case AtLeast(symbol, copies):
                return space.at_least[symbol][copies]
            case AtMost(symbol, copies):
                return ~space.at_least[symbol][copies + 1]

    return reduce(and_, map(mask, facts), space.everything)


def check_follows(step, clues):
    """From the cited rows and the cited facts alone, which were all known."""
    board = step.difficulty
    assert set(step.given) <= set(listed(step.before))
    codes = space_of(board).fitting(clues[row] for row in step.rows)
    codes &= codes_where(board, step.given)
    assert step.found or step.broken
    assert not codes if step.broken else not codes & ~codes_where(board, step.found)
    assert len(step.rows) == LEVELS.index(step.level) or step.level == "suppose"
    for part in step.parts:
        check_follows(part, clues)
    for link in step.chain:
        assert set(link.rows) <= set(step.rows)
        assert link.broken == (link == step.chain[-1])
        check_follows(link, clues)


def codes_allowed(step):
    board = step.difficulty
    crossed = [
        NotInSlot(slot, symbol)
        for slot, left in enumerate(step.possible)
        for symbol in {*range(board.symbols)} - left
    ]
    fewest = [AtLeast(symbol, n) for symbol, (n, _) in enumerate(step.copies)]
    most = [AtMost(symbol, n) for symbol, (_, n) in enumerate(step.copies) if n < board.slots]
    return codes_where(board, crossed + fewest + most)


@every_board
def test_every_step_follows_from_its_rows_and_the_facts_before_it(board):
    dice, space = Random(1), space_of(board)
    for _ in range(12):
        _, clues = one_code_left(board, dice)
        clues = clues[: dice.randint(1, len(clues))]
        steps, before = deduce(board, clues), space.everything
        for step in steps:
            check_follows(step, clues)
            cited = space.fitting(clues[row] for row in step.rows)
            assert not cited & before & ~codes_allowed(step)
            before = codes_allowed(step)
        assert all((a.possible, a.copies) != (b.possible, b.copies) for a, b in pairwise(steps))


@every_board
def test_every_position_with_one_code_left_is_solved_and_its_walk_has_no_gap(board):
    dice = Random(2)
    for _ in range(10):
        secret, clues = one_code_left(board, dice)
        walk = finish(solution(board, clues))
        assert walk[-1].possible == tuple({symbol} for symbol in secret)
        for step in walk:
            check_follows(step, clues)


def test_the_rare_position_that_no_single_supposition_opens_is_solved_too():
    clues = rows("25473 21", "85512 11", "36168 11", "42337 21")
    walk = finish(solution(DIFFICULTIES["expert"], clues))
    assert any(link.chain for step in walk for link in step.chain)
    for step in walk:
        check_follows(step, clues)


def test_a_walk_drops_the_steps_that_the_solution_did_not_use():
    clues = rows("6666 00", "1234 04", "1235 03", "2143 40")
    assert len(deduce(STANDARD, clues)) > 1
    assert [step.rows for step in finish(solution(STANDARD, clues))] == [(3,)]


def test_a_walk_leaves_out_the_loose_bounds_that_no_step_uses():
    clues = rows("26245 12", "36771 30", "62642 02", "42672 21")
    walk = finish(solution(DIFFICULTIES["hard"], clues))
    [step] = [step for step in walk if step.technique is Technique.MISSING_FOUND]
    assert step.found == (AtMost(1, 0),)


def test_several_codes_have_no_solution():
    assert finish(solution(STANDARD, rows("2554 00", "1413 30"))) is None


@pytest.mark.parametrize(
    ("board", "clues", "technique", "fact"),
    [
        (STANDARD, ["2554 00"], Technique.NO_MARKERS, AtMost(4, 0)),
        (STANDARD, ["1234 02"], Technique.NO_EXACT, NotInSlot(2, 2)),
        (STANDARD, ["2554 00", "1413 30"], Technique.EXACTS_NEEDED, InSlot(3, 2)),
        (STANDARD, ["2222 00", "1122 11"], Technique.MARKERS_NEEDED, AtLeast(0, 2)),
        (STANDARD, ["1122 01"], Technique.MARKERS_USED, AtMost(0, 1)),
        (STANDARD, ["3333 10", "1234 20"], Technique.NO_COLOR_IN_PLACE, InSlot(2, 2)),
        (EASY, ["1234 12"], Technique.MISSING_NEEDED, AtLeast(4, 1)),
        (STANDARD, ["1122 11", "1123 21"], Technique.COMPARE_EXACTS, InSlot(3, 2)),
        (STANDARD, ["1234 11", "1235 11"], Technique.ONE_CHANGE, NotInSlot(3, 4)),
        (STANDARD, ["1234 11", "5321 12"], Technique.COMPARE_MARKERS, AtMost(3, 0)),
        (STANDARD, ["1122 11", "3344 11"], Technique.SUM_FOUND, AtMost(5, 0)),
    ],
)
def test_a_technique_finds_what_its_example_says(board, clues, technique, fact):
    assert any(s.technique is technique and fact in s.found for s in deduce(board, rows(*clues)))


def test_no_rows_give_no_steps_and_rows_that_clash_are_refused():
    assert deduce(STANDARD, []) == []
    with pytest.raises(ValueError, match="no code fits"):
        deduce(STANDARD, rows("1111 00", "1122 30"))


def test_the_reasoner_loads_on_first_use():
    check = "import sys, game.solver; sys.exit('game.solver.reasoner' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


@every_board
def test_nudges_alone_fill_the_notes_until_the_code_stands_there(board):
    dice = Random(3)
    for _ in range(3):
        secret, clues = one_code_left(board, dice)
        notes = Notes()
        while isinstance(said := finish(nudge(board, clues, notes)), Step):
            check_follows(said, clues)
            assert said.notes != notes
            notes = said.notes
            notes.check(board)
        assert said == Cracked(secret)


def test_a_nudge_skips_what_the_notes_say():
    clues = rows("2554 00", "1413 30")
    said = finish(nudge(STANDARD, clues, Notes(frozenset({1, 3, 4}))))
    assert (said.technique, said.rows) == (Technique.EXACTS_NEEDED, (1,))


@pytest.mark.parametrize(
    "hasty",
    [Notes(frozenset({0})), Notes(in_slot=frozenset({(2, 5)})), Notes(copies=(Copies(2, 1, 4),))],
)
def test_a_note_that_the_rows_do_not_bear_out_comes_first(hasty):
    notes = hasty.toggled(4)
    said = finish(nudge(STANDARD, rows("2554 00"), notes))
    assert said == HastyNotes(hasty)
    assert notes.without(hasty) == Notes(frozenset({4}))


def followed(board, clues):
    """What Nudge says once each of its steps is noted, and those steps."""
    notes, steps = Notes(), []
    while isinstance(said := finish(nudge(board, clues, notes)), Step):
        notes = notes.with_all(said.notes)
        steps.append(said)
    return said, steps


def test_among_many_codes_nudge_never_supposes_and_among_few_it_shows_them():
    dice, hard, endings = Random(5), DIFFICULTIES["hard"], set()
    for _ in range(30):
        clues = one_code_left(hard, dice)[1][:-1]
        said, steps = followed(hard, clues)
        endings.add(type(said))
        if count(hard, clues) > FEW_CODES:
            assert isinstance(said, GuessAgain) and not any(step.chain for step in steps)
        else:
            assert len(said.codes) == count(hard, clues)
            assert len({score(left, said.guess) for left in said.codes}) > 1
    assert endings == {GuessAgain, FewLeft}


@pytest.mark.parametrize(
    "text", ["46r-411110-211020-521202-355020", "46r-442401-133110-225101-150110"]
)
def test_with_one_code_left_a_nudge_takes_a_short_chain_before_one_that_settles_more(text):
    puzzle = Puzzle.parse(text)
    said, steps = followed(puzzle.board, puzzle.clues)
    assert isinstance(said, Cracked) and max(len(step.chain) for step in steps) <= 3


def test_when_nothing_follows_a_nudge_says_what_to_find_out():
    said = finish(nudge(STANDARD, rows("1234 11"), Notes()))
    assert isinstance(said, GuessAgain)
    assert (said.codes.bit_count(), said.untried) == (252, (4, 5))


@every_board
def test_rows_that_clash_are_named_with_none_to_spare_and_any_proof_holds(board):
    dice, proved = Random(4), 0
    for _ in range(15):
        _, clues = one_code_left(board, dice)
        assert finish(clash(board, clues)) is None
        while count(board, clues):
            guess = random_code(board, dice)
            clues.append((guess, score(random_code(board, dice), guess)))
        said = finish(nudge(board, clues, Notes()))
        assert isinstance(said, Clash)
        assert count(board, [clues[row] for row in said.rows]) == 0
        for spared in said.rows:
            assert count(board, [clues[row] for row in said.rows if row != spared])
        for step in said.steps:
            check_follows(step, clues)
        proved += bool(said.steps and said.steps[-1].broken)
    assert proved


def test_a_code_is_ruled_out_by_a_row_and_by_the_fewest_steps():
    clues = rows("2554 00", "1413 30")
    assert ruled_out(STANDARD, clues, code("1613")) is None
    why = ruled_out(STANDARD, clues, code("1616"))
    assert (why.row, why.against) == (1, InSlot(3, 2))
    assert [step.found for step in why.steps] == [(AtMost(3, 0),), (InSlot(3, 2),)]


def test_nudge_clears_a_symbols_other_slots_in_one_step_where_a_row_has_no_color():
    clues, notes, steps = [(code("44556"), (1, 0))], Notes(), []
    while isinstance(step := finish(nudge(DIFFICULTIES["hard"], clues, notes)), Step):
        check_follows(step, clues)
        notes = notes.with_all(step.notes)
        steps.append(step)
    assert [step.level for step in steps] == ["one_row"] * 3
    assert notes.in_slot == {(2, 3), (3, 3), (4, 3), (0, 4), (1, 4), (4, 4)}

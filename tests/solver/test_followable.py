"""Every step that the coach tells can be followed, in all dated puzzles and in seeded games."""

from datetime import timedelta
from random import Random

import pytest

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty, score
from game.rules.notes import Notes
from game.rules.puzzle import Puzzle
from game.solver import deduce
from game.solver.puzzles.today import FIRST_MONDAY, puzzle_on
from game.solver.reasoner import AtLeast, AtMost, InSlot, Step, Technique, nudge, slides, solution
from game.solver.reasoner.facts import at_start, bit, meaning, noted, opposite, places
from game.solver.reasoner.reasoning import Reasoning
from game.solver.wording.marks import written
from game.solver.wording.plain import MOST_WORDS, plain
from game.solver.wording.said import said
from tests.support.positions import random_code

DATED = 728
BOARDS = [*DIFFICULTIES.values(), Difficulty(3, 10, True, 10), Difficulty(6, 4, True, 10)]


def kind(fact):
    return type(fact), isinstance(fact, AtMost) and not fact.copies


def stands(fact, shown):
    """A symbol that is placed in two slots is seen to be in the code twice."""
    placed = (shown & places(fact.symbol)).bit_count()
    return shown & bit(fact) or (isinstance(fact, AtLeast) and fact.copies <= placed)


def check_told(steps, clues, shown):
    """`shown` grows only by what a slide has said, and a wipe takes the pencil back."""
    outside, techniques = [], set()
    for slide in slides(steps):
        step, words = slide.step, written(said(slide, clues), str)
        assert len(words.split()) <= MOST_WORDS and words.endswith("."), words
        techniques.add(step.technique)
        if slide.phase == "suppose":
            outside.append(shown)
            shown |= meaning(bit(step.supposed))
            continue
        if slide.phase == "wipe":
            shown = outside.pop()
        assert all(stands(fact, shown) for fact in (*step.given, *slide.uses)), words
        assert not any(stands(fact, shown) for fact in step.found), f"says no more: {words}"
        assert not meaning(sum(map(bit, slide.uses))) & sum(map(bit, step.found)), words
        assert len({*map(kind, strongest(step.found))}) <= 1, f"mixed: {words}"
        for fact in slide.uses:
            assert not sharper(fact, shown), f"cites less than is known: {words}"
        shown |= meaning(sum(map(bit, step.found)))
        assert not shown & opposite(shown)
    return techniques


def strongest(facts):
    return [f for f in facts if not any(g != f and meaning(bit(g)) & bit(f) for g in facts)]


def sharper(fact, shown):
    if isinstance(fact, AtMost):
        return fact.copies and shown & bit(AtMost(fact.symbol, fact.copies - 1))
    return isinstance(fact, AtLeast) and shown & bit(AtLeast(fact.symbol, fact.copies + 1))


def games(number, seed):
    """Each is stopped after a few rows, of which some are like the row before, as people play."""
    dice = Random(seed)
    for n in range(number):
        board = BOARDS[n % len(BOARDS)]
        secret, guesses = random_code(board, dice), [random_code(board, dice)]
        for _ in range(dice.randint(1, 4)):
            guess, slot = random_code(board, dice), dice.randrange(board.slots)
            alike = (*guesses[-1][:slot], guess[slot], *guesses[-1][slot + 1 :])
            allowed = board.repeats or len({*alike}) == board.slots
            guesses.append(alike if allowed and dice.random() < 0.3 else guess)
        yield board, [(guess, score(secret, guess)) for guess in guesses]


def test_every_dated_puzzle():
    seen = set()
    for day in range(DATED):
        puzzle = puzzle_on(FIRST_MONDAY + timedelta(day))
        steps = finish(solution(puzzle.board, puzzle.clues))
        seen |= check_told(steps, puzzle.clues, at_start(puzzle.board))
    assert seen >= {*Technique} - {Technique.SUM_NEEDED}


def test_nudge_in_games():
    for board, clues in games(200, seed=1):
        notes = Notes()
        while isinstance(step := finish(nudge(board, clues, notes)), Step):
            check_told([step], clues, Reasoning(board, {}, 0, noted(notes)).start)
            notes = notes.with_all(step.notes)
            assert not step.reason.found & ~Reasoning(board, {}, 0, noted(notes)).start


def test_all_that_follows_in_games():
    for board, clues in games(60, seed=2):
        steps = deduce(board, clues)
        check_told(steps, clues, at_start(board))
        for step in steps:
            text = plain(step, clues, str)
            assert step.supposed or len(text.split()) <= MOST_WORDS
            for slide in slides([step]):
                assert written(said(slide, clues), str).splitlines()[-1] in text


@pytest.mark.parametrize(
    "text", ["46r-315512-152521-050102", "57r-6411503-3625610-0264022-1412603"]
)
def test_a_symbol_is_in_only_once_when_a_step_has_shown_that_it_is_in(text):
    puzzle = Puzzle.parse(text)
    for slide in slides(finish(solution(puzzle.board, puzzle.clues))):
        reasons = written(said(slide, puzzle.clues), str).splitlines()[:-1]
        for fact in slide.step.found:
            if isinstance(fact, AtLeast | InSlot) and not stands(
                AtLeast(fact.symbol, 1), slide.step.before
            ):
                assert f"{fact.symbol} is in the code only once" not in " ".join(reasons)

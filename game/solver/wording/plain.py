"""The coach's steps as plain text. `name` spells a symbol."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from game.jobs import finish
from game.rules import Clue, Difficulty
from game.solver.reasoner import Step, clash, deduction, slides
from game.solver.wording.marks import lines, written
from game.solver.wording.said import clashing, said

MOST_WORDS = 40


def plain(step: Step, clues: Sequence[Clue], name: Callable[[int], str]) -> str:
    """A line for each slide. Ideas that share a reason give it once, and briefly if it is long."""
    told = [written(said(slide, clues), name).splitlines() for slide in slides([step])]
    if step.supposed:
        return lines(*map(" ".join, told))
    whole = [[s for s in now if s not in before] for before, now in pairwise([[], *told])]
    texts = [lines(*map(" ".join, version)) for version in (whole, *_briefer(told))]
    return next((text for text in texts if len(text.split()) <= MOST_WORDS), texts[0])


def _briefer(told: list[list[str]]) -> Iterator[list[list[str]]]:
    """Reasons give way, the later ones first. No conclusion does, as later steps rest on it."""
    first, conclusions = told[0], [sentences[-1:] for sentences in told[1:]]
    if conclusions:
        for reasons in first[:-1], first[:-1][:1], []:
            yield [[*reasons, first[-1]], *conclusions]


def plain_steps(
    difficulty: Difficulty, clues: Sequence[Clue], name: Callable[[int], str] = str
) -> list[str]:
    """Each step of `deduce`. Raises ValueError if no code fits."""
    return [plain(step, clues, name) for step in finish(deduction(difficulty, clues))]


def plain_clash(
    difficulty: Difficulty, clues: Sequence[Clue], name: Callable[[int], str] = str
) -> str:
    """The rows that contradict each other, then why. It is empty if some code fits."""
    if not (found := finish(clash(difficulty, clues))):
        return ""
    return lines(clashing(found), *(plain(step, clues, name) for step in found.steps))

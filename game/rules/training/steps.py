"""The steps of a solution that a player tried before seeing them, and what those tell."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from game.rules.puzzle_rating import Tactic, Tallies, Tally

MOST_TRIED = 200  # puzzles


@dataclass(frozen=True)
class StepTries:
    """Of one puzzle. Only the first try at a step counts."""

    at: float
    blamed: str  # the letters of the techniques that its result counts as missed
    # By the step's number: its technique's letter, as a capital if the step was found.
    steps: dict[str, str]

    def __post_init__(self) -> None:
        for letter in (*self.blamed, *self.steps.values()):
            Tactic(letter.lower())

    def joined(self, other: "StepTries") -> "StepTries":
        first, second = sorted((self, other), key=lambda tries: tries.at)
        return replace(first, steps=second.steps | first.steps)

    @property
    def cleared(self) -> set[str]:
        """The blame that the steps replace: all of it, once one shows where the miss was."""
        tried = "".join(self.steps.values())
        return {it for it in self.blamed if it in tried.lower() or tried != tried.upper()}


Tried = dict[str, StepTries]  # by puzzle


def all_tried(held: Tried, offered: Tried) -> Tried:
    both = offered | held
    both |= {text: held[text].joined(offered[text]) for text in held.keys() & offered.keys()}
    return dict(sorted(both.items(), key=lambda item: (item[1].at, item[0]))[-MOST_TRIED:])


def with_steps(tallies: Mapping[Tactic, Tally], tried: Iterable[StepTries]) -> Tallies:
    """A missed puzzle counts against every technique in it, until its steps tell them apart."""
    solved = {tactic.value: tally.solved for tactic, tally in tallies.items()}
    met = {tactic.value: tally.met for tactic, tally in tallies.items()}
    for tries in tried:
        for letter in tries.cleared:
            met[letter] = max(met[letter] - 1, solved[letter])
        for letter in tries.steps.values():
            solved[letter.lower()] += letter.isupper()
            met[letter.lower()] += 1
    return {tactic: Tally(solved[tactic.value], met[tactic.value]) for tactic in tallies}

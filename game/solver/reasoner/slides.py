"""Steps as they are shown, a slide for each tap. A supposition is played out in pencil."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from game.solver.reasoner.facts import Fact, Facts, meaning, opposite
from game.solver.reasoner.steps import Step


class Slide(NamedTuple):
    """`step` is a step, or a link of the chain of step `number`.

    A supposition begins with a slide that puts it in `pencil`, and ends in one that wipes it.
    """

    step: Step
    number: int
    phase: Literal["suppose", "follow", "wipe"]
    after: Facts
    pencil: Facts

    @property
    def gained(self) -> Facts:
        return self.after & ~self.step.before

    @property
    def uses(self) -> tuple[Fact, ...]:
        return self.step.cited if self.phase == "follow" else ()

    @property
    def rows(self) -> tuple[int, ...]:
        """Those that it speaks of. The wipe still points to what broke."""
        if self.phase == "wipe":
            return self.step.reason.chain[-1].rows
        return self.step.rows if self.phase == "follow" else ()

    @property
    def broken(self) -> bool:
        return self.step.broken or self.phase == "wipe"


def slides(steps: Iterable[Step]) -> tuple[Slide, ...]:
    flat = (part for step in steps for part in step.parts or [step])
    return tuple(slide for n, step in enumerate(flat, 1) for slide in _played(step, n, None))


def _played(step: Step, number: int, ink: Facts | None) -> Iterator[Slide]:
    """Inside a supposition, `ink` is what was known before it."""
    if step.reason.chain:
        outside = step.before if ink is None else ink
        supposing = step.before | meaning(opposite(step.reason.found))
        yield Slide(step, number, "suppose", supposing, supposing & ~outside)
        for link in step.chain:
            yield from _played(link, number, outside)
    pencil = 0 if ink is None else step.after & ~ink
    yield Slide(step, number, "wipe" if step.reason.chain else "follow", step.after, pencil)


def showed(facts: Facts, earlier: Sequence[Slide]) -> list[int]:
    """The slides that put these facts on the board. The latest count, since pencil is wiped."""
    sources = []
    for at in reversed(range(len(earlier))):
        if earlier[at].gained & facts:
            sources.append(at)
            facts &= ~earlier[at].gained
    return sources[::-1]

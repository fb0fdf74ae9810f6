"""What the solver has found out about one position so far, and the jobs that find the rest."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from game.jobs import Job
from game.rules import Code
from game.rules.cracking import Cracking
from game.solver.analysis.guesses import BestFew, Weighed, best_few, weigh
from game.solver.analysis.position import CodesLeft, codes_left
from game.solver.grading.values import Values
from game.ui.analysis.contradiction import Contradiction, contradiction_in, where_wrong
from game.ui.analysis.why import Steps, steps_in
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.board.aids import spoken_count
from game.ui.kit.words import sentences

T = TypeVar("T")

OWN_GUESSES = 3  # the latest so many stay in the table
LARGE_BOARD = 100_000  # codes: counting them would hold up the frame that shows the row


@dataclass
class Findings:
    position: Cracking  # without a draft or notes
    left: CodesLeft | None = None
    best: BestFew | None = None
    steps: Steps | None = None
    contradiction: Contradiction | None = None
    own: dict[Code, Weighed | None] = field(default_factory=dict)
    chosen: Code | None = None  # whose split is drawn
    first_code: int = 0  # of the page on show
    # The codes follow their count, and the split its table, a task later: both are slow to draw.
    codes_due: bool = False
    split_due: bool = False

    @classmethod
    def none_yet(cls, position: Cracking) -> "Findings":
        return cls(Cracking(position.difficulty, position.clues, lowest=position.lowest))


class Analyst:
    """Works on one thing at a time, the most wanted first, and lets the page draw after each."""

    def __init__(self, page: Page, findings: Findings) -> None:
        self._page, self.findings = page, findings
        self._values: Values | None = None
        self._errand = Errand(page)
        self._idle = True

    def consider(self, guess: Code) -> None:
        """Puts a guess of the player's in the table, and chooses it."""
        found = self.findings
        known = found.own.pop(guess, None)
        found.own = dict([*found.own.items(), (guess, known)][-OWN_GUESSES:])
        found.chosen = guess
        if self._idle:
            self._go_on()

    def start(self) -> None:
        if self.findings.position.difficulty.size < LARGE_BOARD:
            self._go_on()
        else:
            self._idle = False
            self._in_next_task()

    def _go_on(self) -> None:
        found, self._idle = self.findings, False
        due = bool(found.left), bool(found.best)
        unweighed = [guess for guess, weighed in found.own.items() if not weighed]
        if due != (found.codes_due, found.split_due):
            found.codes_due, found.split_due = due
            self._in_next_task()
        elif not found.left:
            self._work(codes_left(found.position), self._counted)
        elif not found.left.count and not found.contradiction:
            self._work(contradiction_in(found.position), self._contradicted)
        elif found.left.count and not found.best:
            self._work(best_few(self._valuer(), found.position.clues), self._listed)
        elif found.left.count and unweighed:
            self._work(weigh(self._valuer(), found.position.clues, unweighed[-1]), self._weighed)
        elif found.left.count and not found.steps:
            self._work(steps_in(found.position), self._reasoned)
        else:
            self._idle = True

    def _in_next_task(self) -> None:
        self._errand.after(0, self._go_on)

    def _work(self, job: Job[T], done: Callable[[T], None]) -> None:
        def finished(result: T) -> None:
            done(result)
            self._in_next_task()

        self._errand.work(job, finished)

    def stop(self) -> None:
        self._errand.stop()

    def _valuer(self) -> Values:
        self._values = self._values or Values(self.findings.position.difficulty)
        return self._values

    def _counted(self, left: CodesLeft) -> None:
        self.findings.left = left
        if left.count and self.findings.position.clues:
            self._page.say(spoken_count(left.count))

    def _contradicted(self, contradiction: Contradiction) -> None:
        self.findings.contradiction = contradiction
        self._page.say(
            sentences(where_wrong(self.findings.position, contradiction), contradiction.spoken)
        )

    def _listed(self, best: BestFew) -> None:
        self.findings.best = best

    def _reasoned(self, steps: Steps) -> None:
        self.findings.steps = steps

    def _weighed(self, weighed: Weighed) -> None:
        if weighed.guess in self.findings.own:
            self.findings.own[weighed.guess] = weighed

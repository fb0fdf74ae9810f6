"""A mistake comes back the next day, then after 3 and after 7 days, and is then retired."""

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import count
from typing import Literal

from game.rules.disguise import Disguise
from game.rules.puzzle import TEXT, Puzzle
from game.rules.seeds import Dice

WAITS = 1, 3, 7  # days
A_DAY = 10
MOST_WAITING, MOST_RETIRED = 100, 200


@dataclass(frozen=True)
class Drill:
    """A "guess" drill's last row is the mistake, and its position is the rows before that."""

    rows: str  # as a puzzle's text. No two drills have the same
    task: Literal["puzzle", "guess"]
    at: float  # when it was last answered
    due: date
    passed: int = 0  # times in a row

    def __post_init__(self) -> None:
        if not (TEXT.fullmatch(self.rows) and 0 <= self.passed < len(WAITS)):
            raise ValueError("an impossible drill")

    @classmethod
    def missed(cls, rows: str, task: Literal["puzzle", "guess"], at: float, on: date) -> "Drill":
        return cls(rows, task, at, on + timedelta(WAITS[0]))

    def disguise(self) -> Disguise:
        """Another each time that it comes back, and never one that changes nothing."""
        board, dice = Puzzle.parse(self.rows).board, Dice(f"{self.rows} {self.at}")
        plain = Disguise.none(board)
        drawn = (Disguise.drawn(board, dice) for _ in count())
        return next(it for it in drawn if it.symbols != plain.symbols and it.slots != plain.slots)


@dataclass(frozen=True)
class Drills:
    waiting: tuple[Drill, ...] = ()
    # When each was retired, so that an older backup does not bring it back.
    retired: dict[str, float] = field(default_factory=dict)
    day: date = date.min  # the latest on which one was answered
    answered: frozenset[str] = frozenset()  # on that day

    def answered_on(self, today: date) -> int:
        return len(self.answered) if today == self.day else 0

    def due(self, today: date) -> list[Drill]:
        """What is left of the day's ten. Those nearest to retiring come first."""
        ready = (drill for drill in self.waiting if drill.due <= today)
        first = sorted(ready, key=lambda drill: (-drill.passed, drill.due))
        return first[: max(A_DAY - self.answered_on(today), 0)]

    def next_day(self, today: date) -> date | None:
        """The next one after today that has a drill."""
        soonest = min((drill.due for drill in self.waiting), default=None)
        return soonest and max(soonest, today + timedelta(1))

    def after(self, drill: Drill, right: bool, now: float, today: date) -> "Drills":
        """An answer is dated after the one before it, whatever is done to the device's clock."""
        at, passed = max(now, drill.at + 1), drill.passed + 1 if right else 0
        done = Drills(day=today, answered=frozenset({drill.rows}))
        if passed == len(WAITS):
            done = replace(done, retired={drill.rows: at})
        else:
            due = today + timedelta(WAITS[passed])
            done = replace(done, waiting=(replace(drill, at=at, due=due, passed=passed),))
        return replace(self, day=min(self.day, today)).joined(done)

    def joined(self, other: "Drills") -> "Drills":
        """Of two states of one drill, the later. Past the limit, the oldest mistakes give way."""
        retired = {
            rows: max(side.retired.get(rows, 0) for side in (self, other))
            for rows in self.retired | other.retired
        }
        in_order = sorted(other.waiting + self.waiting, key=lambda drill: drill.at)
        latest = {drill.rows: drill for drill in in_order if drill.at > retired.get(drill.rows, -1)}
        waiting = sorted(
            latest.values(), key=lambda drill: (drill.passed > 0, drill.at, drill.rows)
        )
        last_retired = sorted(
            retired.keys() - latest.keys(), key=lambda rows: (retired[rows], rows)
        )
        day = max(self.day, other.day)
        return Drills(
            tuple(waiting[-MOST_WAITING:]),
            {rows: retired[rows] for rows in last_retired[-MOST_RETIRED:]},
            day,
            frozenset().union(*(side.answered for side in (self, other) if side.day == day)),
        )

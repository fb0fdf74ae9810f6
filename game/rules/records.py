"""What a Solo game leaves behind, and the records that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.difficulty import DIFFICULTIES
from game.rules.solo import Game

TREND_WINDOW, TREND_POINTS = 10, 50
YEAR_9999 = 253_370_764_800  # no stored moment is later


@dataclass(frozen=True)
class Result:
    difficulty: str
    won: bool
    guesses: int
    assisted: bool
    seconds: float
    at: float

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError("no such difficulty")
        if not self.won <= self.guesses <= DIFFICULTIES[self.difficulty].guesses:
            raise ValueError("an impossible number of guesses")
        if self.seconds < 0:
            raise ValueError("a negative time")

    @classmethod
    def of(cls, difficulty: str, game: Game) -> "Result":
        """A game that is dropped unfinished counts as played and not won."""
        at = round(game.last_guess.at, 3) if game.last_guess else 0
        return cls(difficulty, game.won, len(game.clues), game.assisted, game.seconds or 0, at)

    @property
    def finished(self) -> bool:
        """Rather than dropped."""
        return self.won or self.guesses == DIFFICULTIES[self.difficulty].guesses


@dataclass(frozen=True)
class Records:
    games: int = 0
    clean_wins: int = 0
    best: Result | None = None  # the clean win in the fewest guesses, then the shortest time
    wins_in: tuple[int, ...] = ()  # how many took 0 guesses, 1 guess, and so on
    latest: tuple[int, ...] = ()  # the guesses of the latest wins, oldest first

    def after(self, result: Result) -> "Records":
        if not result.won:
            return replace(self, games=self.games + 1)
        wins_in = [*self.wins_in, *[0] * (result.guesses + 1 - len(self.wins_in))]
        wins_in[result.guesses] += 1
        clean = filter(None, [self.best, None if result.assisted else result])
        return Records(
            games=self.games + 1,
            clean_wins=self.clean_wins + (not result.assisted),
            best=min(clean, key=lambda win: (win.guesses, win.seconds), default=None),
            wins_in=tuple(wins_in),
            latest=(*self.latest, result.guesses)[-TREND_POINTS - TREND_WINDOW :],
        )

    @property
    def wins(self) -> int:
        return sum(self.wins_in)

    @property
    def histogram(self) -> dict[int, int]:
        return {guesses: wins for guesses, wins in enumerate(self.wins_in) if wins}


def running_means(values: Sequence[float], points: int = TREND_POINTS) -> list[float]:
    """For each of the latest values, the mean of the ten up to it.

    >>> running_means([4, 6, 8])
    [4.0, 5.0, 6.0]
    """
    ends = range(1, len(values) + 1)[-points:]
    runs = [values[max(end - TREND_WINDOW, 0) : end] for end in ends]
    return [sum(run) / len(run) for run in runs]

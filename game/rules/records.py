"""What a Solo game leaves behind, and the records that follow from it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.difficulty import DIFFICULTIES
from game.rules.solo import Game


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


@dataclass(frozen=True)
class Records:
    games: int
    wins: tuple[int, ...]  # the guesses that each took, oldest first
    clean_wins: int
    best: Result | None  # the clean win in the fewest guesses, then the shortest time

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Records":
        played = sorted(results, key=lambda result: result.at)
        clean = [result for result in played if result.won and not result.assisted]
        return cls(
            games=len(played),
            wins=tuple(result.guesses for result in played if result.won),
            clean_wins=len(clean),
            best=min(clean, key=lambda result: (result.guesses, result.seconds), default=None),
        )

    @property
    def histogram(self) -> Counter[int]:
        return Counter(self.wins)

    def trend(self, *, window: int, points: int) -> list[float]:
        """For each of the latest wins, the mean guesses of the `window` wins up to it."""
        ends = range(1, len(self.wins) + 1)[-points:]
        runs = [self.wins[max(end - window, 0) : end] for end in ends]
        return [sum(run) / len(run) for run in runs]

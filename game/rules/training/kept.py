"""Finished games, kept for review, and the skill that their costs add up to."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from string import ascii_uppercase
from typing import NamedTuple

from game.rules.codes import score, spell
from game.rules.difficulty import DIFFICULTIES
from game.rules.puzzle import TEXT, Puzzle
from game.rules.records import TREND_WINDOW, YEAR_9999
from game.rules.seeds import fingerprint
from game.rules.solo import Game

SHELF_SIZE = 200
SHELVES = (*DIFFICULTIES, "custom", "daily")
KINDS = "solo", "daily", "challenge"
AIDED, STRICT, EVASIVE = "ase"
GOOD, LOOSE = 10, 25  # the highest cost of a row that earns each of these grades
ROWS = ascii_uppercase  # a letter for each row
SOUND = "."  # in place of a slip


class Slip(StrEnum):
    """Why a guess was worse than Good. The letters are stored."""

    CERTAIN = "c"  # only one code fitted
    RULED_OUT = "r"
    OPENING = "o"
    POOR_SPLIT = "s"


class KeptGame(NamedTuple):
    id: str  # a Daily's is its date
    at: float
    kind: str
    rows: str  # as a puzzle's text
    secret: str
    allowed: int  # guesses
    rules: str  # any of AIDED, STRICT and EVASIVE, then the letters of the rows with a hint
    seconds: float
    # Once it is graded, for each row. A hinted row costs the player nothing.
    costs: tuple[int, ...] = ()  # in hundredths of a guess
    slips: str = ""

    @classmethod
    def of(cls, kind: str, game: Game) -> "KeptGame":
        secret = spell(game.secret)
        name = f"{fingerprint(f'{game.seed} {secret}'.encode()):016x}"
        rules = AIDED * game.aided + STRICT * game.strict + EVASIVE * game.evasive
        hints = "".join(letter for row, letter in enumerate(ROWS) if row in game.hints)
        return cls(
            game.seed if kind == "daily" else name,
            round(game.last_guess.at, 3) if game.last_guess else 0,
            kind,
            Puzzle(game.difficulty, game.clues).text,
            secret,
            game.difficulty.guesses,
            rules + hints,
            game.seconds or 0,
        )

    def check(self) -> None:
        """Only what is quick to see. `game` checks the rest."""
        graded = len(self.costs) == len(self.slips) in (0, self.guesses)
        named = (
            re.fullmatch("[0-9a-f-]+ [.cros]*", f"{self.id} {self.slips}") and self.kind in KINDS
        )
        if not (graded and named and TEXT.fullmatch(self.rows) and 0 <= self.at < YEAR_9999):
            raise ValueError("an impossible game")

    def game(self) -> Game:
        """Raises ValueError."""
        played = Puzzle.parse(self.rows)
        difficulty = replace(played.board, guesses=self.allowed)
        game = Game.new(difficulty, self.id, tuple(map(int, self.secret)))
        clues = tuple((guess, score(game.secret, guess)) for guess, _ in played.clues)
        aided, strict, evasive = (rule in self.rules for rule in (AIDED, STRICT, EVASIVE))
        hints = frozenset(row for row, letter in enumerate(ROWS) if letter in self.rules)
        game = replace(game, aided=aided, hints=hints, strict=strict, evasive=evasive)
        game = replace(game, clues=clues, seconds=self.seconds)
        if clues != played.clues or not game.over:
            raise ValueError("rows that are not this code's")
        return game

    @property
    def guesses(self) -> int:
        return self.rows.count("-")

    @property
    def won(self) -> bool:
        return self.rows[-2] == self.rows[0]

    @property
    def assisted(self) -> bool:
        return AIDED in self.rules or STRICT in self.rules

    @property
    def awaits_grading(self) -> bool:
        """An evasive code answers by other rules, so its games give no skill and no drills."""
        return not self.costs and EVASIVE not in self.rules

    @property
    def mistakes(self) -> list[int]:
        """The rows that were a Mistake or a Blunder."""
        return [row for row, cost in enumerate(self.costs) if cost > LOOSE]

    def up_to(self, row: int) -> str:
        """The text of that row and those before it."""
        return "-".join(self.rows.split("-")[: row + 2])


Shelf = tuple[KeptGame, ...]  # oldest first


def shelf_for(kind: str, game: Game) -> str:
    return "daily" if kind == "daily" else game.difficulty.name


def shelved(held: Shelf, offered: Shelf) -> Shelf:
    """Each game once. The held one stays, unless the other is the same game graded."""
    games = {game.id: game for game in held}
    for game in offered:
        if games.setdefault(game.id, game) == game._replace(costs=(), slips=""):
            games[game.id] = game
    return tuple(sorted(games.values(), key=lambda game: game.at))[-SHELF_SIZE:]


def shelves_of(difficulty: str) -> tuple[str, ...]:
    """Those that its skill is taken from. A Daily is a Standard game."""
    return (difficulty, "daily") if difficulty == "standard" else (difficulty,)


@dataclass(frozen=True)
class Measure:
    """What a Clean game adds to skill."""

    at: float
    cost: float  # in guesses
    slips: str


def measures(games: Iterable[KeptGame]) -> list[Measure]:
    """Oldest first."""
    clean = sorted((game for game in games if game.costs and not game.rules), key=lambda g: g.at)
    return [Measure(game.at, sum(game.costs) / 100, game.slips) for game in clean]


@dataclass(frozen=True)
class Form:
    """Skill as it stands: what the latest Clean games cost on average, in guesses."""

    cost: float
    games: int
    slip: Slip | None  # the commonest in those games

    @classmethod
    def of(cls, games: Iterable[Measure]) -> "Form | None":
        if not (latest := sorted(games, key=lambda game: game.at)[-TREND_WINDOW:]):
            return None
        slips = Counter(slip for game in latest for slip in game.slips)
        commonest = max(Slip, key=slips.__getitem__)
        cost = sum(game.cost for game in latest) / len(latest)
        return cls(cost, len(latest), commonest if slips[commonest] else None)

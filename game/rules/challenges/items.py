"""What a challenge asks, which is a code or a puzzle, and how someone did at it."""

import re
from dataclasses import dataclass
from random import Random

from game.rules.codes import Code, first_contradicted
from game.rules.difficulty import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.seeds import code_for, fingerprint, new_seed
from game.rules.solo import Game
from game.rules.solving import Solving

SALTS = 2**16
LONGEST_TIME = 2**16 - 1
MOST_TRIES = 6  # at a puzzle. More count as this many.


@dataclass(frozen=True)
class Secret:
    """A code to crack. Its `salt` tells it from the same code, come up again by chance."""

    difficulty: Difficulty
    code: Code
    salt: int
    chosen: bool = False  # by the sender, who therefore has no game on it

    def __post_init__(self) -> None:
        self.difficulty.check(self.code)
        if self.salt not in range(SALTS):
            raise ValueError("no such salt")

    @classmethod
    def drawn(cls, difficulty: Difficulty, random: Random) -> "Secret":
        return cls(difficulty, code_for(new_seed(random), difficulty), random.randrange(SALTS))

    @classmethod
    def of(cls, game: Game) -> "Secret":
        """A seed begins with its salt, so a code that is passed on stays the same one."""
        start = re.match("[0-9a-f]{4}", game.seed)
        salt = int(start[0], 16) if start else fingerprint(game.seed.encode()) % SALTS
        return cls(game.difficulty, game.secret, salt)

    @property
    def id(self) -> str:
        board = self.difficulty
        shape = board.slots, board.symbols, board.repeats, board.guesses
        return f"{self.salt:04x}{fingerprint(bytes((*shape, *self.code))):016x}"

    def new_game(self) -> Game:
        return Game.new(self.difficulty, self.id, self.code)


Item = Secret | Puzzle


def board_of(item: Item) -> Difficulty:
    return item.board if isinstance(item, Puzzle) else item.difficulty


@dataclass(frozen=True)
class Attempt:
    """A finished go at an item. The first version of the link told of one without its `moves`."""

    won: bool
    guesses: int
    assisted: bool
    seconds: int
    moves: tuple[Code, ...] = ()

    @classmethod
    def replayed(
        cls, item: Item, moves: tuple[Code, ...], *, assisted: bool, seconds: int = 0
    ) -> "Attempt":
        """Raises ValueError unless these are the moves of a finished game."""
        for move in moves:
            board_of(item).check(move)
        if isinstance(item, Puzzle):
            wins = [first_contradicted(move, item.clues) is None for move in moves]
            finished = len(moves) <= MOST_TRIES  # it can be skipped at any time
        else:
            wins, left = [move == item.code for move in moves], item.difficulty.guesses - len(moves)
            finished = left == 0 or (left > 0 and any(wins))
        if any(wins[:-1]) or not finished:
            raise ValueError("not the moves of a finished game")
        return cls(any(wins), len(moves), assisted, seconds, moves)

    @classmethod
    def of(cls, played: Game | Solving | None) -> "Attempt | None":
        """None until it is over."""
        if isinstance(played, Game) and played.over:
            moves = tuple(guess for guess, _ in played.clues)
            seconds = min(int(played.seconds or 0), LONGEST_TIME)
            return cls(played.won, len(moves), played.assisted, seconds, moves)
        if isinstance(played, Solving) and played.ending:
            moves = (*played.answers[:-1][: MOST_TRIES - 1], *played.answers[-1:])
            return cls.replayed(played.puzzle, moves, assisted=played.helped)
        return None

    def check(self, item: Item) -> None:
        """Raises ValueError unless this can have come of that item."""
        if isinstance(item, Secret) and not self.moves:
            possible = 1 <= self.guesses <= item.difficulty.guesses
        else:
            again = self.replayed(item, self.moves, assisted=self.assisted, seconds=self.seconds)
            possible = self == again
        if not (possible and 0 <= self.seconds <= LONGEST_TIME):
            raise ValueError("an impossible result")

    def beats(self, other: "Attempt") -> bool:
        """Any win beats a loss, a Clean win an Assisted one, and then fewer guesses beat more."""
        if self.won and other.won:
            return (self.assisted, self.guesses) < (other.assisted, other.guesses)
        return self.won

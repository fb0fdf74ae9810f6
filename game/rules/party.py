"""A party: everyone cracks the same code at once, each on their own board, for some rounds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.rules.codes import Clue, Code, score
from game.rules.difficulty import Difficulty
from game.rules.refusals import Refused

FIRST_BONUS = 2

PlayerId = int


def points_for(difficulty: Difficulty, guesses: int, *, first: bool) -> int:
    """For cracking the code: one, one for each guess left unused, and a bonus for the first.

    >>> from game.rules import DIFFICULTIES
    >>> [points_for(DIFFICULTIES["standard"], 4, first=first) for first in (False, True)]
    [7, 9]
    """
    return 1 + difficulty.guesses - guesses + FIRST_BONUS * first


def place_of(points: int, everyones: Iterable[int]) -> int:
    """Equal points share a place.

    >>> [place_of(points, (9, 9, 4)) for points in (9, 4)]
    [1, 3]
    """
    return 1 + sum(other > points for other in everyones)


@dataclass(frozen=True)
class PartyRound:
    code: Code
    boards: Mapping[PlayerId, tuple[Clue, ...]] = field(default_factory=dict)
    cracked_by: tuple[PlayerId, ...] = ()  # in the order that they did
    over: bool = False

    def board(self, player: PlayerId) -> tuple[Clue, ...]:
        return self.boards.get(player, ())

    def first(self, player: PlayerId) -> bool:
        return self.cracked_by[:1] == (player,)


@dataclass(frozen=True)
class Party:
    """It has no list of players: anyone may guess in any round."""

    difficulty: Difficulty
    codes: tuple[Code, ...]  # one for each round
    rounds: tuple[PartyRound, ...]  # those begun

    @classmethod
    def new(cls, difficulty: Difficulty, codes: tuple[Code, ...]) -> "Party":
        return cls(difficulty, codes, (PartyRound(codes[0]),))

    @property
    def round(self) -> PartyRound:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.round.over and len(self.rounds) == len(self.codes)

    def finished(self, player: PlayerId) -> bool:
        """Whether the player has cracked this round's code, or run out of guesses."""
        round = self.round
        return player in round.cracked_by or len(round.board(player)) == self.difficulty.guesses

    def earned(self, player: PlayerId, round: PartyRound) -> int:
        if player not in round.cracked_by:
            return 0
        return points_for(self.difficulty, len(round.board(player)), first=round.first(player))

    def points(self, player: PlayerId) -> int:
        return sum(self.earned(player, round) for round in self.rounds)

    def guessed(self, player: PlayerId, guess: Code) -> "Party":
        round = self.round
        if round.over or self.finished(player):
            raise Refused(code="game_over")
        self.difficulty.check(guess)
        board = (*round.board(player), (guess, score(round.code, guess)))
        cracked_by = round.cracked_by + (player,) * (guess == round.code)
        return self._with(PartyRound(round.code, {**round.boards, player: board}, cracked_by))

    def without(self, player: PlayerId) -> "Party":
        """Their claim to be first in a running round passes to the next. Past rounds stand."""
        if self.round.over:
            return self
        others = tuple(other for other in self.round.cracked_by if other != player)
        return self._with(replace(self.round, cracked_by=others))

    def round_ended(self) -> "Party":
        return self._with(replace(self.round, over=True))

    def next_round(self) -> "Party":
        return replace(self, rounds=(*self.rounds, PartyRound(self.codes[len(self.rounds)])))

    def cut_short(self) -> "Party":
        """This round is the last, and is over."""
        return replace(self.round_ended(), codes=self.codes[: len(self.rounds)])

    def _with(self, round: PartyRound) -> "Party":
        return replace(self, rounds=(*self.rounds[:-1], round))

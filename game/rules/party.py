"""A party: everyone cracks a code at once, each on their own board, for some rounds."""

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
    shared: Code  # the code for all, or () where each has their own
    codes: Mapping[PlayerId, Code] = field(default_factory=dict)
    boards: Mapping[PlayerId, tuple[Clue, ...]] = field(default_factory=dict)
    cracked_by: tuple[
        PlayerId, ...
    ] = ()  # those with a claim to be first, in the order that they did
    over: bool = False

    def code(self, player: PlayerId | None) -> Code:
        """() for one who was dealt none."""
        return self.shared if player is None else self.codes.get(player, self.shared)

    def cracked(self, player: PlayerId) -> bool:
        return bool(board := self.board(player)) and board[-1][0] == self.code(player)

    def board(self, player: PlayerId) -> tuple[Clue, ...]:
        return self.boards.get(player, ())

    def first(self, player: PlayerId) -> bool:
        return self.cracked_by[:1] == (player,)


@dataclass(frozen=True)
class Party:
    """It has no list of players: anyone may be dealt a code in any round."""

    difficulty: Difficulty
    length: int  # in rounds
    rounds: tuple[PartyRound, ...] = ()  # those begun

    @property
    def round(self) -> PartyRound:
        return self.rounds[-1]

    @property
    def over(self) -> bool:
        return self.round.over and len(self.rounds) == self.length

    def finished(self, player: PlayerId) -> bool:
        """Whether the player has cracked this round's code, or run out of guesses."""
        round = self.round
        return round.cracked(player) or len(round.board(player)) == self.difficulty.guesses

    def earned(self, player: PlayerId, round: PartyRound) -> int:
        if not round.cracked(player):
            return 0
        return points_for(self.difficulty, len(round.board(player)), first=round.first(player))

    def points(self, player: PlayerId) -> int:
        return sum(self.earned(player, round) for round in self.rounds)

    def dealt(self, player: PlayerId, code: Code) -> "Party":
        return self._with(replace(self.round, codes={**self.round.codes, player: code}))

    def guessed(self, player: PlayerId, guess: Code) -> "Party":
        round = self.round
        if round.over or self.finished(player):
            raise Refused(code="game_over")
        self.difficulty.check(guess)
        code = round.code(player)
        boards = {**round.boards, player: (*round.board(player), (guess, score(code, guess)))}
        cracked_by = round.cracked_by + (player,) * (guess == code)
        return self._with(PartyRound(round.shared, round.codes, boards, cracked_by))

    def without(self, player: PlayerId) -> "Party":
        """Their claim to be first in a running round passes to the next. Past rounds stand."""
        if self.round.over:
            return self
        others = tuple(other for other in self.round.cracked_by if other != player)
        return self._with(replace(self.round, cracked_by=others))

    def round_ended(self) -> "Party":
        return self._with(replace(self.round, over=True))

    def next_round(self, shared: Code) -> "Party":
        return replace(self, rounds=(*self.rounds, PartyRound(shared)))

    def cut_short(self) -> "Party":
        """This round is the last, and is over."""
        return replace(self.round_ended(), length=len(self.rounds))

    def _with(self, round: PartyRound) -> "Party":
        return replace(self, rounds=(*self.rounds[:-1], round))

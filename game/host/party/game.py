"""A party as a room's game.

A player hears of their own guess at once. The others hear of it with all that changed meanwhile.
"""

from collections.abc import Collection, Mapping
from random import Random

from game.host.match.presence import GRACE_SECONDS, TOGETHER_SECONDS
from game.host.notice import Error
from game.host.party.messages import (
    ROUND_OVER,
    NextRound,
    PartyGuess,
    PartyNews,
    PartyRules,
    PartyView,
)
from game.host.party.sight import PartyState, seen_by
from game.host.stopwatch import Stopwatch
from game.rules import Refused
from game.rules.party import Party, PlayerId, place_of
from game.rules.seeds import code_for, new_seed

GATHER_SECONDS = 0.3

WRONG_ROW = Error("wrong_row")


class PartyGame:
    name = "party"
    takes: tuple[type, ...] = PartyGuess, NextRound
    thinker = None

    def __init__(
        self, rules: PartyRules, names: Mapping[PlayerId, str], rng: Random, now: float
    ) -> None:
        codes = tuple(code_for(new_seed(rng), rules.board) for _ in range(rules.rounds))
        party = Party.new(rules.board, codes)
        self.state = PartyState(new_seed(rng), rules, party, Stopwatch(now))
        self._connected: set[PlayerId] = set()
        self._dropped_at: dict[PlayerId, float] = {}  # of those who have not chosen to leave
        self._grace_ends: dict[PlayerId, float] = {}
        self._changed: set[PlayerId] = set()
        self._gathered_by: float | None = None
        # What `post` owes: views to all, news to all, views to some, and their own rows to some.
        self._stale, self._news_due = True, False
        self._arrived: set[int] = set()
        self._answered: set[PlayerId] = set()
        for player, name in names.items():
            self.join(player, name, now, watching=False)

    def __contains__(self, player: PlayerId) -> bool:
        return player in self.state.names

    @property
    def over(self) -> bool:
        return self.state.party.over

    @property
    def winners(self) -> list[PlayerId]:
        """Nobody wins with no points, or in a party that was cut short."""
        points = {player: self.state.party.points(player) for player in self.state.names}
        most = 0 if self.state.cut_short else max(points.values(), default=0)
        return [player for player in points if most and points[player] == most]

    @property
    def deadline(self) -> float | None:
        due = (self._wait_ends, self._gathered_by, *self._grace_ends.values())
        return min((at for at in due if at is not None), default=None)

    def place(self, player: PlayerId) -> int:
        points = self.state.party.points
        return place_of(points(player), map(points, self.state.names))

    def keeps(self, player: PlayerId) -> bool:
        return any(round.board(player) for round in self.state.party.rounds)

    def advance(self, now: float) -> None:
        while (deadline := self.deadline) is not None and deadline <= now:
            self._move_on(deadline)

    def _move_on(self, now: float) -> None:
        if self._gathered_by is not None and self._gathered_by <= now:
            self._gathered_by, self._news_due = None, True
        for player in [player for player, at in self._grace_ends.items() if at <= now]:
            self._stop_awaiting(player, now)
        if self._wait_ends is not None and self._wait_ends <= now:
            party = self.state.party
            self._begin(party.next_round() if party.round.over else party.round_ended(), now)

    def join(self, player: PlayerId, name: str, now: float, *, watching: bool) -> None:
        self.advance(now)
        self._arrived.add(player)
        if watching:
            self.leave(player, now)
        if watching or (self.over and player not in self):
            return
        if player not in self or player in self.state.away:
            self._note(player, now)
        if not self._connected:
            self._await_the_cut_off(now)
        self.state.names[player] = name
        self.state.away.discard(player)
        self._dropped_at.pop(player, None)
        self._grace_ends.pop(player, None)
        self._connected.add(player)
        self._settle(now)

    def drop(self, player: PlayerId, now: float) -> None:
        """The round waits a little for them, so that a reload costs nothing."""
        self.advance(now)
        if player in self._connected:
            self._connected.remove(player)
            self._dropped_at[player], self._grace_ends[player] = now, now + GRACE_SECONDS
            self._settle(now)

    def leave(self, player: PlayerId, now: float, *, struck: bool = False) -> None:
        """The round waits for them no longer. Their board and points stay."""
        self.advance(now)
        before = self.state.party
        if struck:
            self.state.party = before.without(player)
        if struck and before.round.first(player):
            for heir in self.state.party.round.cracked_by[:1]:
                self._note(heir, now)
        if player in self:
            self._connected.discard(player)
            self._dropped_at.pop(player, None)
            self._stop_awaiting(player, now)
        if struck:
            self.state.names.pop(player, None)
        if not (self._connected or self._dropped_at):
            self.abandon(now)

    def receive(
        self, player: PlayerId, message: PartyGuess | NextRound, now: float
    ) -> Error | None:
        self.advance(now)
        if isinstance(message, PartyGuess):
            return self._guess(player, message, now)
        if self._is_current(message) and self.state.party.round.over and not self.over:
            self._begin(self.state.party.next_round(), now)
        return None

    def _guess(self, player: PlayerId, guess: PartyGuess, now: float) -> Error | None:
        state, party = self.state, self.state.party
        if not self._is_current(guess) or player not in self._connected:
            return ROUND_OVER
        played = [code for code, _ in party.round.board(player)]
        if 0 <= guess.row < len(played) and played[guess.row] == guess.symbols:
            self._answered.add(player)
            return None
        if party.round.over:
            return ROUND_OVER
        if guess.row != len(played):
            return WRONG_ROW
        try:
            state.party = party.guessed(player, guess.symbols)
        except Refused as refusal:
            return Error.refusing("bad_guess", refusal)
        state.guessed_at[guess.round, player] = state.watch.read(now)
        self._answered.add(player)
        self._note(player, now)
        self._settle(now)
        return None

    def abandon(self, now: float) -> None:
        if not self.over:
            self.state.cut_short = True
            self._begin(self.state.party.cut_short(), now)

    def post(
        self, audience: Collection[int], now: float
    ) -> list[tuple[int, PartyView | PartyNews]]:
        post: list[tuple[int, PartyView | PartyNews]] = []

        def tell(members: list[int], changed: set[PlayerId] | None = None) -> None:
            if members:
                viewers = (id if id in self._connected else None for id in members)
                seen = seen_by(self.state, viewers, now, changed)
                post.extend(zip(members, seen, strict=True))

        if self._stale:
            tell(list(audience))
            self._changed, self._gathered_by = set(), None
        else:
            tell([id for id in self._arrived if id in audience])
            for player in self._answered.intersection(audience):
                tell([player], {player})
            if self._news_due:
                tell(list(audience), self._changed)
                self._changed = set()
        self._stale = self._news_due = False
        self._arrived, self._answered = set(), set()
        return post

    @property
    def _wait_ends(self) -> float | None:
        return None if self.over else self.state.watch.when(self.state.wait_seconds)

    def _is_current(self, message: PartyGuess | NextRound) -> bool:
        return (message.party, message.round) == (self.state.id, len(self.state.party.rounds))

    def _note(self, player: PlayerId, now: float) -> None:
        self._changed.add(player)
        if self._gathered_by is None:
            self._gathered_by = now + GATHER_SECONDS

    def _await_the_cut_off(self, now: float) -> None:
        """After an outage, the first to be back must not end the round for all the others."""
        last = max(self._dropped_at.values(), default=now)
        for player, at in self._dropped_at.items():
            if last - at <= TOGETHER_SECONDS:
                self._grace_ends[player] = now + TOGETHER_SECONDS

    def _stop_awaiting(self, player: PlayerId, now: float) -> None:
        self._grace_ends.pop(player, None)
        self.state.away.add(player)
        self._note(player, now)
        self._settle(now)

    def _begin(self, party: Party, now: float) -> None:
        """A round, or the wait after one."""
        self.state.party, self.state.watch, self._stale = party, Stopwatch(now), True
        self.state.watch.run(bool(self._connected), now)

    def _settle(self, now: float) -> None:
        """Follows every guess, and every change to who is there."""
        party, watch, running = self.state.party, self.state.watch, bool(self._connected)
        self._stale |= not self.over and running != watch.running
        watch.run(running, now)
        awaited = (*self._connected, *self._grace_ends)
        if running and not party.round.over and all(map(party.finished, awaited)):
            self._begin(party.round_ended(), now)

"""A party as a room's game.

A player hears of their own guess at once. The others hear of it with all that changed meanwhile.
"""

from collections.abc import Collection, Mapping
from random import Random

from game.host.notice import Error
from game.host.party.messages import (
    ROUND_OVER,
    EndRound,
    HoldRound,
    NextRound,
    PartyGuess,
    PartyNews,
    PartyRules,
    PartyView,
    ToParty,
)
from game.host.party.sight import PartyState, seen_by
from game.host.stopwatch import Stopwatch
from game.rules import Code, Refused
from game.rules.party import Party, PlayerId, place_of
from game.rules.seeds import code_for, new_seed

GATHER_SECONDS = 0.3
RETURN_SECONDS = 30

WRONG_ROW = Error("wrong_row")


class PartyGame:
    name = "party"
    takes: tuple[type, ...] = PartyGuess, NextRound, HoldRound, EndRound
    thinker = None

    def __init__(
        self, rules: PartyRules, names: Mapping[PlayerId, str], rng: Random, now: float
    ) -> None:
        self._rng, party = rng, Party(rules.board, rules.rounds)
        self.state = PartyState(new_seed(rng), rules, party, Stopwatch(now), dict(names))
        self._connected = set(names)
        self._dropped: set[PlayerId] = set()  # and have not chosen to leave
        self._return_by: dict[PlayerId, float] = {}  # readings of the watch
        self._changed: set[PlayerId] = set()
        self._gathered_by: float | None = None
        # What `post` owes: views to all, news to all, views to some, and their own rows to some.
        self._stale, self._news_due = True, False
        self._arrived: set[int] = set()
        self._answered: set[PlayerId] = set()
        self._start_round(now)

    @property
    def over(self) -> bool:
        return self.state.party.over

    @property
    def winners(self) -> list[PlayerId]:
        """Nobody wins with no points, or in a party that was cut short."""
        scorers = () if self.state.cut_short else filter(self.state.party.points, self.state.names)
        return [player for player in scorers if self.place(player) == 1]

    @property
    def deadline(self) -> float | None:
        if self.over:
            return None
        back_by = map(self.state.watch.when, self._return_by.values())
        due = (self._wait_ends, self._gathered_by, *back_by)
        return min((at for at in due if at is not None), default=None)

    def place(self, player: PlayerId) -> int:
        points = self.state.party.points
        return place_of(points(player), map(points, self.state.names))

    def keeps(self, player: PlayerId) -> bool:
        return any(round.board(player) for round in self.state.party.rounds)

    def advance(self, now: float) -> None:
        while (deadline := self.deadline) is not None and deadline <= now:
            self._move_on(deadline)

    def join(self, player: PlayerId, name: str, now: float, *, watching: bool) -> None:
        self.advance(now)
        state = self.state
        self._arrived.add(player)
        if watching:
            self.leave(player, now, struck=not self.keeps(player))
        elif self.over:
            self._connected |= {player} & state.names.keys()
        else:
            state.names[player] = name
            self._deal(player)
            self._connected.add(player)
            self._await_no_longer(player, now)

    def drop(self, player: PlayerId, now: float) -> None:
        """The round waits for them, so that a locked phone costs nothing."""
        self.advance(now)
        if player in self._connected:
            self._connected.remove(player)
            self._dropped.add(player)
            self._return_by[player] = self.state.watch.read(now) + RETURN_SECONDS
            self._note(player, now)

    def leave(self, player: PlayerId, now: float, *, struck: bool = False) -> None:
        """Their board and points stay. Those of one who is `struck` are shown if they return."""
        self.advance(now)
        state = self.state
        self._connected.discard(player)
        if self.over or player not in state.names:
            return
        if struck:
            del state.names[player]
            state.party = state.party.without(player)
            self._changed.update(state.party.round.cracked_by[:1])
        self._await_no_longer(player, now)
        if not (self._connected or self._dropped):
            self.abandon(now)

    def receive(self, player: PlayerId, message: ToParty, now: float) -> Error | None:
        """The host's messages are harmless twice, or late."""
        self.advance(now)
        state = self.state
        current = (message.party, message.round) == (state.id, len(state.party.rounds))
        between = current and state.party.round.over and not self.over
        match message:
            case PartyGuess() if current and player in self._connected:
                return self._guess(player, message, now)
            case PartyGuess():
                return ROUND_OVER
            case NextRound() if between:
                self._start_round(now)
            case HoldRound() if between:
                state.held = self._stale = True
            case EndRound() if current and state.waiting_for:
                self._begin(state.party.round_ended(), now)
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
                post.extend(zip(members, seen_by(self.state, viewers, now, changed), strict=True))

        if self._stale:
            tell(list(audience))
            self._changed, self._gathered_by = set(), None
        else:
            tell([id for id in self._arrived if id in audience])
            for player in self._answered:
                tell([player], {player})
            if self._news_due:
                tell(list(audience), self._changed)
                self._changed = set()
        self._stale = self._news_due = False
        self._arrived, self._answered = set(), set()
        return post

    def _guess(self, player: PlayerId, guess: PartyGuess, now: float) -> Error | None:
        state, party = self.state, self.state.party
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
        state.guessed_at[guess.round, player] = state.watch.read(now) - state.wait_began
        self._answered.add(player)
        self._note(player, now)
        return None

    @property
    def _wait_ends(self) -> float | None:
        state = self.state
        return None if state.held else state.watch.when(state.wait_began + state.wait_seconds)

    def _move_on(self, now: float) -> None:
        def due(at: float | None) -> bool:
            return at is not None and at <= now

        state = self.state
        if due(self._gathered_by):
            self._gathered_by, self._news_due = None, True
        if due(self._wait_ends) and state.party.round.over:
            self._start_round(now)
        elif due(self._wait_ends):
            self._begin(state.party.round_ended(), now)
        self._return_by = {
            player: by for player, by in self._return_by.items() if not due(state.watch.when(by))
        }
        self._settle(now)

    def _draw_code(self) -> Code:
        return code_for(new_seed(self._rng), self.state.rules.board)

    def _deal(self, player: PlayerId) -> None:
        party = self.state.party
        if not (party.round.over or party.round.code(player)):
            self.state.party = party.dealt(player, self._draw_code())

    def _start_round(self, now: float) -> None:
        shared = self._draw_code() if self.state.rules.shared_code else ()
        self._begin(self.state.party.next_round(shared), now)
        for player in self.state.names:
            self._deal(player)

    def _begin(self, party: Party, now: float) -> None:
        """A round, or the wait after one."""
        state = self.state
        state.party, state.wait_began = party, state.watch.read(now)
        state.held, state.waiting_for, self._stale = False, {}, True

    def _await_no_longer(self, player: PlayerId, now: float) -> None:
        self._dropped.discard(player)
        self._return_by.pop(player, None)
        self._note(player, now)

    def _note(self, player: PlayerId, now: float) -> None:
        """Follows every guess, and every change to who is there."""
        if self.over:
            return
        if player in self._connected:
            self.state.away.discard(player)
        else:
            self.state.away.add(player)
        self._changed.add(player)
        if self._gathered_by is None:
            self._gathered_by = now + GATHER_SECONDS
        self._settle(now)

    def _settle(self, now: float) -> None:
        """The watch stands still while no player is connected, so an outage costs nobody time."""
        state, party, running = self.state, self.state.party, bool(self._connected)
        done = running and not party.round.over and all(map(party.finished, self._connected))
        awaited = {p: by for p, by in self._return_by.items() if done and not party.finished(p)}
        self._stale |= (running, awaited) != (state.watch.running, state.waiting_for)
        state.watch.run(running, now)
        state.waiting_for = awaited
        if done and not awaited:
            self._begin(party.round_ended(), now)

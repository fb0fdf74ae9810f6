"""A table on a clock that the test moves, with every message that each seat was sent."""

from itertools import permutations
from random import Random

from game.host.match.messages import Guess, Proceed, Resign, SeatView
from game.host.match.table import Table, TableSave
from game.host.match.terms import Terms
from game.league.player import Player, simulated_player
from game.league.settlement import settle
from game.league.standing import Standing
from game.rules.match import DIGITS_FOR_SEATS
from game.rules.names import SIMULATED_NAMES

CODES = ((0, 4, 7, 3, 8, 1), (5, 1, 9, 2, 0, 6), (8, 6, 2, 0, 3, 7))


def player(name):
    return simulated_player(name) if name in SIMULATED_NAMES else Player(name, name)


class Sitting:
    def __init__(self, *names, kind="room", level="standard", turn=15, codes=CODES, **options):
        self.names = names or ("ada", "bob")
        self.digits = options.get("digits", DIGITS_FOR_SEATS[len(self.names)])
        practice = kind in ("computer", "pass_and_play")
        on_device = options.get("on_device", practice)
        terms = Terms(kind, level, self.digits, None if practice else turn, on_device)
        self.codes = tuple(code[: self.digits] for code in codes)
        self.now = 1000.0
        self.inbox = {name: [] for name in self.names}
        self.records = []
        self.stores = options.get("stores", True)
        save = TableSave("m1", terms, tuple(map(player, self.names)), self.codes)
        self.table = Table(save, Random(options.get("seed", 1)), self.now)
        self.deliver(self.table.advance(self.now))

    def deliver(self, deliveries):
        for seat, message in deliveries:
            self.inbox[self.names[seat]].append(message)
        if self.stores and (result := self.table.unsettled):
            record, _ = settle(result, [Standing()] * len(self.names), 0)
            self.records.append(record)
            self.deliver(self.table.settle(record.awards, self.now))

    def seen_by(self, name):
        return next(m for m in reversed(self.inbox[name]) if isinstance(m, SeatView))

    def outcomes(self):
        return [self.table.view(seat).verdict.outcome for seat in range(len(self.names))]

    @property
    def match(self):
        return self.table.state.match

    @property
    def mover(self):
        return self.names[self.table.view(0).mover]

    def wait(self, seconds):
        """Wakes the table only at the deadlines that it asks for."""
        until = self.now + seconds
        while (deadline := self.table.deadline) is not None and deadline <= until:
            self.now = max(self.now, deadline)
            self.deliver(self.table.advance(self.now))
        self.now = until

    def send(self, name, message):
        self.deliver(self.table.receive(self.names.index(name), message, self.now))
        return self.inbox[name][-1]

    def guess(self, name, digits):
        return self.send(name, Guess("m1", self.match.turn, tuple(digits)))

    def miss(self):
        wrong = (code for code in permutations(range(10), self.digits) if code not in self.codes)
        return self.guess(self.mover, next(wrong))

    def crack(self, name):
        """Everyone misses until it is this player's turn, and they take the round."""
        while self.mover != name:
            self.miss()
        return self.guess(name, self.match.round.code)

    def resign(self, name):
        return self.send(name, Resign("m1"))

    def proceed(self, name):
        return self.send(name, Proceed("m1"))

    def drop(self, name):
        self.deliver(self.table.drop(self.names.index(name), self.now))

    def rejoin(self, name):
        self.deliver(self.table.rejoin(self.names.index(name), self.now))

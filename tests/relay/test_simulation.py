"""Seeded tables under drops, returns, idling, outages and stalls, on the relay's own clock.

The people keep their own account of time, which leaves stalls out, and judge the table by it.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from game import codec
from game.host.match.messages import Guess, Resign, SeatView
from game.host.match.table import Table
from game.host.match.terms import Wanted
from game.league.settlement import settle
from game.league.standing import Standing
from game.relay.clocks.driver import Driver
from game.relay.clocks.play_clock import PlayClock
from game.relay.sockets.frames import encoded
from tests.host.sitting import player
from tests.support.relay import ManualClock

TABLES = [
    ("ada", "bob"),
    ("ada", "bob"),
    ("ada", "Cipher"),
    ("ada", "bob", "cy"),
    ("Cipher", "ada", "bob"),
    ("ada", "Rotor", "bob", "cy"),
    ("ada", "bob", "cy", "dee"),
]
LONGEST_MATCH = 3600


@dataclass
class Person:
    seat: int
    idle: bool
    shaky: bool
    view: SeatView | None = None
    guess_at: int | None = None
    dropped_at: int | None = None
    back_at: int | None = None
    longest_away: int = 0
    resigned: bool = False


class Simulation:
    def __init__(self, seed):
        rng = self.rng = Random(seed)
        names, self.source, self.second = rng.choice(TABLES), ManualClock(), 0
        clock = PlayClock(self.source)
        self.people = {
            seat: Person(seat, idle=rng.random() < 0.4, shaky=rng.random() < 0.5)
            for seat, name in enumerate(names)
            if name.islower()
        }
        self.outage_at = rng.choice([None, None, rng.randrange(60)])
        terms = Wanted("ranked", "standard", len(names)).terms()
        self.table = Table.deal(terms, [player(name) for name in names], rng, clock.now())
        self.faults, self.result, self.stalls = [], None, 0
        self.driver = Driver(clock, self.table, self.deliver, lambda: self.faults.append(seed))
        self.driver.wake()

    def deliver(self, deliveries):
        for seat, view in deliveries:
            person = self.people[seat]
            assert isinstance(view, SeatView), "a move that was made in time was refused"
            assert not view.verdict or codec.loads(SeatView, encoded(view).decode()) == view
            if not (
                person.view and (person.view.turn, person.view.phase) == (view.turn, view.phase)
            ):
                thinks = self.rng.randint(1, min(14, max(int(view.seconds_left or 0) - 1, 1)))
                in_time = view.your_turn and view.seconds_left > thinks
                person.guess_at = self.second + thinks if in_time and not person.idle else None
            person.view = view
        if result := self.table.unsettled:
            self.result = result
            record, _ = settle(result, [Standing()] * len(result.seats), 0)
            self.driver.feed(lambda now: self.table.settle(record.awards, now))

    def tell(self, event, person, *message):
        self.driver.feed(lambda now: event(self.table, person.seat, *message, now))

    def run(self):
        while not self.table.over:
            assert self.second < LONGEST_MATCH and not self.faults
            if self.rng.random() < 0.03:
                self.stalls += 1
                self.source.time += self.rng.choice([1, 6, 16, 61, 700])
            for person in self.people.values():
                if self.table.playing(person.seat):
                    self.live(person)
            self.source.stall(0)
            self.second += 1
            self.source.advance(1)
            for person in self.people.values():
                if person.dropped_at is not None:
                    person.longest_away = max(person.longest_away, self.second - person.dropped_at)
        assert not self.faults and not self.source.timers

    def live(self, person):
        rng, view = self.rng, person.view
        cut_off = self.outage_at is not None and self.second == self.outage_at + 4 * person.seat
        if person.dropped_at is not None:
            if self.second == person.back_at:
                if self.second - person.dropped_at < 60:
                    person.dropped_at = None
                person.view = None
                self.tell(Table.rejoin, person)
        elif cut_off or (person.shaky and rng.random() < 0.02):
            person.dropped_at, person.guess_at = self.second, None
            person.back_at = self.second + rng.choice([2, 4, 20, 59, 62, 9999, 9999])
            self.tell(Table.drop, person)
        elif rng.random() < 0.001:
            person.resigned = True
            self.tell(Table.receive, person, Resign(view.match))
        elif person.guess_at == self.second:
            digits, code = view.terms.digits, self.table.state.match.round.code
            guess = code if rng.random() < 0.3 else tuple(rng.sample(range(10), digits))
            self.tell(Table.receive, person, Guess(view.match, view.turn, guess))

    def judge(self):
        """Checks that the ending is fair, and names it."""
        match = self.table.state.match
        left = [person for seat, person in self.people.items() if seat in match.remaining]
        drops = [person.dropped_at for person in left if person.dropped_at is not None]
        ending = self.table.view(0).verdict.ending
        for seat, person in self.people.items():
            assert seat in match.remaining or person.resigned or person.longest_away >= 60
            if self.result and self.result.seats[seat].disconnects:
                assert person.longest_away >= 5
        if ending == "cancelled":
            assert not drops and all(person.idle or person.longest_away for person in left)
        if ending == "void":
            assert not self.result and len(drops) == len(left) > 1
            assert max(drops) - min(drops) <= 15 and self.second - max(drops) >= 60
        if ending == "walkover" and drops:  # won from afar: never by the luck of one outage
            loser = self.people.get(match.forfeited[-1])
            assert loser.resigned or abs(drops[0] - loser.dropped_at) > 15
        return ending


def test_every_match_ends_and_nobody_pays_for_a_fault_that_is_not_theirs():
    endings, stalls = Counter(), 0
    for seed in range(250):
        print("seed", seed)
        simulation = Simulation(seed)
        simulation.run()
        endings[simulation.judge()] += 1
        stalls += simulation.stalls
    assert len(endings) == 4 and min(endings.values()) >= 5 and stalls > 300, endings

"""Whole matches, with everything that can happen at a table happening in any order."""

from itertools import permutations

from hypothesis import given, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game import codec
from game.host.match.messages import Guess, SeatView
from game.host.notice import Error
from game.rules.feedback import LEVELS, feedback
from game.rules.match import SHAPES
from tests.host.sitting import CODES, Sitting

TABLES = [
    ("ada", "bob"),
    ("ada", "Cipher"),
    ("ada", "bob", "cy"),
    ("Cipher", "ada", "bob"),
    ("ada", "Rotor", "bob", "cy"),
]
someone = st.integers(0, 11)


@seed(4)
class AnyOrder(RuleBasedStateMachine):
    @initialize(
        names=st.sampled_from(TABLES),
        kind=st.sampled_from(["ranked", "casual", "room"]),
        level=st.sampled_from(LEVELS),
        chance=st.integers(0, 99),
    )
    def sit(self, names, kind, level, chance):
        self.table = Sitting(*names, kind=kind, level=level, seed=chance)
        self.people = [name for name in names if name.islower()]
        self.sent = []

    def person(self, number):
        return self.people[number % len(self.people)]

    @rule(digits=st.permutations(range(10)), right=st.booleans())
    def guess(self, digits, right):
        table = self.table
        if table.match.phase == "turn" and not table.table.over and table.mover in self.people:
            code = table.match.round.code if right else tuple(digits[: table.digits])
            name, guess = table.mover, Guess("m1", table.match.turn, code)
            table.rejoin(name)
            self.sent.append((name, guess))
            assert isinstance(table.send(name, guess), SeatView)

    @rule(who=someone, digits=st.lists(st.integers(-1, 10), max_size=3))
    def bad_guess(self, who, digits):
        before = self.table.match
        assert isinstance(self.table.guess(self.person(who), digits * 2), Error)
        assert self.table.match == before

    @rule(which=someone)
    def send_again(self, which):
        before = self.table.match
        if self.sent:
            self.table.send(*self.sent[which % len(self.sent)])
        assert self.table.match == before

    @rule(seconds=st.sampled_from([1, 4, 5, 15, 30, 61]))
    def wait(self, seconds):
        self.table.wait(seconds)

    @rule(who=someone)
    def drop(self, who):
        self.table.drop(self.person(who))

    @rule(who=someone)
    def come_back(self, who):
        self.table.rejoin(self.person(who))

    @rule(who=someone, sure=st.sampled_from([False, False, True]))
    def forfeit(self, who, sure):
        if sure:
            self.table.resign(self.person(who))

    @invariant()
    def the_budget_holds(self):
        match = self.table.match
        assert len(match.rounds) <= 3
        assert all(len(r.rows) <= SHAPES[self.table.digits].guesses for r in match.rounds)

    @invariant()
    def a_live_match_always_has_a_deadline_ahead(self):
        deadline = self.table.table.deadline
        assert deadline is None if self.table.table.over else deadline > self.table.now

    @invariant()
    def the_save_is_the_match(self):
        assert self.table.table.save().replayed() == self.table.match

    def teardown(self):
        if not hasattr(self, "table"):
            return
        table = self.table
        table.wait(3600)
        assert table.table.over
        for name in self.people:
            table.rejoin(name)
            table.resign(name)
        verdicts = {
            n: {m.verdict for m in table.inbox[n] if getattr(m, "verdict", None)}
            for n in self.people
        }
        assert all(len(shown) == 1 for shown in verdicts.values())
        void = table.table.view(0).verdict.ending == "void"
        assert len(table.records) == (table.table.state.terms.league is not None and not void)
        outcomes = table.outcomes()
        assert (outcomes.count("won"), outcomes.count("drawn")) in {
            (1, 0),
            (0, 0),
            (0, 2),
            (0, 3),
            (0, 4),
        }
        assert "won" in outcomes or "drawn" in outcomes or "cancelled" in outcomes


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=80, stateful_step_count=40, deadline=None, database=None
)


@seed(4)
@settings(max_examples=60, deadline=None, database=None)
@given(
    level=st.sampled_from(LEVELS),
    kind=st.sampled_from(["room", "ranked"]),
    secret=st.permutations(range(10)),
    guesses=st.lists(st.permutations(range(10)), min_size=1, max_size=10),
    choice=st.integers(0, 10_000),
)
def test_a_seat_cannot_tell_two_secrets_apart_that_give_it_the_same_tiles(
    level, kind, secret, guesses, choice
):
    secret, guesses = tuple(secret[:4]), [tuple(guess[:4]) for guess in guesses]
    guesses = [guess for guess in guesses if guess != secret]
    twins = [code for code in permutations(range(10), 4) if code not in guesses]
    for guess in guesses[::2]:
        told = feedback(level, secret, guess)
        twins = [code for code in twins if feedback(level, code, guess) == told]
    twins = [code for code in twins if code != secret] or twins

    def frames(*codes):
        table = Sitting(kind=kind, level=level, codes=codes)
        for guess in guesses:
            table.guess(table.mover, guess)
            table.guess("ada", (1, 1, 1, 1))
        table.drop("ada")
        table.rejoin("ada")
        table.wait(40)
        return [codec.dumps(message) for message in table.inbox["ada"]]

    twin = twins[choice % len(twins)]
    assert frames(secret, CODES[1], CODES[2]) == frames(twin, CODES[2], CODES[0])

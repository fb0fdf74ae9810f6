"""The online league on a RunningRelay, and people who use it without a page."""

import json

from game.host.league.messages import PATH, SOCKET_PATH, Attend, JoinQueue, Watch
from game.host.match.messages import Guess, Resign
from game.host.match.terms import Wanted
from game.relay.online.league import OnlineLeague
from game.ui.match.digits import digit_text
from tests.support.relay import RunningRelay

PASSWORD = "correct horse"
RANKED = Wanted("ranked", "standard", 2)
LEAST_MEMORY_KIB = 8


def league_relay(database, google=None, **options):
    return RunningRelay(extensions=[OnlineLeague(database, LEAST_MEMORY_KIB, google)], **options)


def call(relay, path, body=None, token=None, **headers):
    """A GET if there is no body. The answer's JSON is its `data`, and an error's code `code`."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    text = body if isinstance(body, str | bytes | None) else json.dumps(body)
    answer = relay.request(
        "GET" if body is None else "POST", PATH + path, data=text, headers=headers
    )
    answer.data = json.loads(answer.body)
    answer.code = answer.data.get("code")
    return answer


def register(relay, name, password=PASSWORD, **headers):
    return call(relay, "register", {"username": name, "password": password}, **headers)


def log_in(relay, name, password=PASSWORD, **headers):
    return call(relay, "login", {"username": name, "password": password}, **headers)


class Person:
    """Someone with a new account. `view` is their seat's, as of the last `news`."""

    def __init__(self, relay, name, token=None):
        self.relay, self.name, self.token, self.view = relay, name, token, None
        if not token:
            account = register(relay, name).data
            self.token, self.recovery_code = account["token"], account["recovery_code"]

    def call(self, path, body=None):
        return call(self.relay, path, body, self.token)

    def get(self, path):
        answer = self.call(path)
        assert answer.status == 200, answer.body
        return answer.data

    @property
    def standing(self):
        return self.get("profile")["standing"]

    def attend(self, match=None):
        self.socket = self.relay.connect(SOCKET_PATH)
        return self.ask(Attend(self.token, match))

    def watch(self):
        socket = self.relay.connect(SOCKET_PATH)
        socket.answer = socket.ask(Watch(self.token))
        return socket

    def queue(self, wanted=RANKED):
        self.attend()
        return self.ask(JoinQueue(wanted))

    def ask(self, message):
        self.socket.send(message)
        return self.news()

    def news(self):
        messages = self.socket.news()
        self.view = next((m for m in reversed(messages) if m["type"] == "seat_view"), self.view)
        return messages

    def verdict(self):
        """Waits for it: a result is sent only once the store has it."""
        while not (self.view and self.view["verdict"]):
            message = self.socket.receive()
            self.view = message if message["type"] == "seat_view" else self.view
        return self.view["verdict"]

    def guess(self, digits):
        return self.ask(Guess(self.view["match"], self.view["turn"], tuple(map(int, digits))))


def seated(relay, *names, wanted=None):
    people = [Person(relay, name) for name in names]
    seat(people, wanted)
    return people


def seat(people, wanted=None):
    for person in people:
        person.queue(wanted or Wanted("ranked", "standard", len(people)))
    for person in people:
        person.news()


def win(winner, *others):
    """Takes two rounds. The others miss, if their turn comes first."""
    relay, table = winner.relay, live_table(winner.relay)
    while not table.over:
        for person in winner, *others:
            person.news()
        if winner.view["phase"] == "round_result":
            relay.advance(5)
            continue
        mover = next(p for p in (winner, *others) if p.view["you"] == p.view["mover"])
        mover.guess(secret(relay) if mover is winner else secret(relay)[::-1])
    return [person.verdict() for person in (winner, *others)]


def resign(person):
    person.ask(Resign(person.view["match"]))


def live_table(relay):
    (match,) = relay.core.services[-1].live
    return match.table


def secret(relay):
    """The code of the round in play, in the league's only match, as the keys to press."""
    return digit_text(relay.call(live_table, relay).state.match.round.code)


def codes(messages):
    """An error's or a goodbye's code, and the type of anything else."""
    return [message.get("code", message["type"]) for message in messages]


def files(database):
    """All the bytes of a database, its log included."""
    return b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))

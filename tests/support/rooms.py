"""Rooms on a RunningRelay, as its tests and bots see them."""

from game.host.match.messages import Guess
from game.host.party.messages import PartyRules
from game.host.room.messages import Create, Join, RoomRules, Start
from game.ui.board.symbols import numbers
from game.ui.match.digits import digit_text

CODE = "ABC234"
NAMES = ("Ada", "Bob", "Cyd", "Dee")


def token(name):
    return f"secret-of-{name}".ljust(32, "x")


def enter(relay, name, code=CODE, rules=None, *, watching=False, **options):
    """A client that has greeted the room. Its first messages are in `answer`."""
    client = relay.connect(f"rooms/{code}", **options)
    client.answer = client.ask(
        Create(name, token(name), rules) if rules else Join(name, token(name), watching)
    )
    return client


def linger(relay, client):
    """From now on it reads everything, and so answers the relay's pings during a slow test."""

    async def read():
        async for _ in client.socket:
            pass

    relay.clients.remove(client)
    relay.start(read())


def party(relay):
    """The party of the only room, with its secrets."""
    (open,) = relay.core.services[0].open.values()
    return open.room.game.state.party


def party_code(relay, name):
    """That player's code in the round in play, as the keys to press."""
    (open,) = relay.core.services[0].open.values()
    (id,) = (id for id, each in open.room.game.state.names.items() if each == name)
    return numbers(party(relay).round.code(id))


def filled(relay, seats=2, code=CODE, **rules):
    first, *others = NAMES[:seats]
    host = enter(relay, first, code, RoomRules(seats, **rules))
    return [host, *(enter(relay, name, code) for name in others)]


def started(relay, seats=2, code=CODE, **rules):
    clients = filled(relay, seats, code, **rules)
    for client in clients:
        client.news()
    clients[0].send(Start())
    for client in clients:
        client.view = client.news()[-1]
    return clients


def play(clients, digits):
    """The seat whose turn it is guesses, and every client's `view` is brought up to date."""
    view = clients[0].view
    mover = next(client for client in clients if client.view["you"] == view["mover"])
    mover.send(Guess(view["match"], view["turn"], tuple(digits)))
    catch_up([mover, *clients])


def catch_up(clients):
    for client in clients:
        views = [message for message in client.news() if message["type"] == "seat_view"]
        client.view = views[-1] if views else client.view


def table(relay, code=None):
    """The table of that room, or of the only room, with its secrets."""
    rooms = relay.core.services[0].open
    (open,) = [rooms[code]] if code else rooms.values()
    return open.room.game.table


def secret(relay):
    """The code of the round in play, as the keys to press."""
    return digit_text(table(relay).state.match.round.code)


def open_a_party(relay):
    """Ada and Bob are in its only round, and will not guess."""
    host = enter(relay, "Ada", rules=RoomRules(party=PartyRules(rounds=1)))
    linger(relay, enter(relay, "Bob"))
    host.ask(Start())
    linger(relay, host)

from random import Random

from game.host.match.messages import Resign, SeatView
from game.host.notice import Error
from game.host.room.messages import RoomRules, RoomView
from game.host.room.room import Room
from game.host.wire import Goodbye

IDLE_SECONDS = 3600


class Evening:
    """A room whose players' tokens are their names."""

    def __init__(self, *names, seats=None, **rules):
        self.now, self.inbox, self.connected = 0, {}, set()
        self.room = Room(RoomRules(seats or len(names), **rules), Random(1), 0, IDLE_SECONDS)
        for name in names:
            self.enter(name)

    def deliver(self, post):
        for token, message in post:
            assert token in self.connected
            self.inbox.setdefault(token, []).append(message)
            if isinstance(message, Goodbye):
                self.connected.remove(token)

    def enter(self, token, name=None, **greeting):
        self.connected.add(token)
        self.deliver(self.room.enter(token, name or token, self.now, **greeting))

    def drop(self, name):
        self.connected.remove(name)
        self.deliver(self.room.drop(name, self.now))

    def say(self, name, message):
        """The code of the error that this earned, if any."""
        post = self.room.receive(name, message, self.now)
        self.deliver(post)
        return next((answer.code for _, answer in post if isinstance(answer, Error)), None)

    def wait(self, seconds):
        self.now += seconds
        self.deliver(self.room.advance(self.now))

    def last(self, name, kind=RoomView):
        return [message for message in self.inbox[name] if isinstance(message, kind)][-1]

    def names(self, name):
        return [member.name for member in self.last(name).members]

    def host(self, name):
        view = self.last(name)
        return view.member(view.host).name

    def resign(self, name):
        self.say(name, Resign(self.last(name, SeatView).match))

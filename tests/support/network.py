"""Lets Tabs reach a RunningRelay. Nothing arrives until the test calls `settle` or `wait`."""

from contextlib import suppress
from functools import partial

import aiohttp

from game.site import Site
from tests.support.matches import league
from tests.support.relay import Client
from tests.support.tab import Tab

ABNORMAL_CLOSE = 1006
REQUEST_SECONDS = 15


class Socket:
    def __init__(self, network, url, opened, received, closed):
        self.network, self.url = network, url
        self.opened, self.received, self.closed = opened, received, closed
        self.client, self.live, self.silent = None, True, network.silent

    def send(self, text):
        if self.live and self.client and not self.silent:
            self.network.carry(lambda: self._deliver(text))

    def close(self):
        self.live = False
        if self.client and not self.silent:
            self.network.carry(self.client.close)

    def fail(self):
        if self.live:
            self.close()
            self.closed(ABNORMAL_CLOSE)

    def pump(self):
        """Whether anything happened."""
        if not self.live or self.silent:
            return False
        if not self.client:
            self._open()
            return True
        texts = self.client.texts()
        for text in texts:
            if self.live:
                self.received(text)
        if self.client.socket.closed:
            self.fail()
        return bool(texts) or not self.live

    def _deliver(self, text):
        if not self.client.socket.closed:
            with suppress(ConnectionError):  # as in a browser, if the relay has just hung up
                self.client.send(text)

    def _open(self):
        if not self.network.offline:
            self.client = self.network.world.open(self.url)
        if self.client:
            self.opened()
        else:
            self.fail()


class TabNetwork:
    """One device's network. While `offline` it fails at once; while `silent` it never answers."""

    def __init__(self, world):
        self.world, self.sockets, self.requests = world, [], []
        self.offline = self.silent = False
        self.loses_replies = False  # the relay still gets the request
        self.held = None  # during a stall, what is on its way to the relay

    def connect(self, url, opened, received, closed):
        self.sockets.append(Socket(self, url, opened, received, closed))
        return self.sockets[-1]

    def request(self, method, url, done, body=None, token=None):
        self.requests.append((self.world.relay.clock.now(), done, (method, url, body, token)))

    def cut(self):
        """Both ends see the sockets break."""
        for socket in list(self.sockets):
            socket.fail()

    def switch(self):
        """The open sockets fall silent, and neither end is told."""
        for socket in self.sockets:
            socket.silent = True

    def stall(self):
        """Nothing moves until `resume`. The page gives up on a request as a browser does."""
        self.held = []

    def resume(self):
        """All that was sent reaches the relay late, even what the page has given up on."""
        held, self.held = self.held, None
        for arrive in held:
            arrive()
        self.world.settle()

    def carry(self, arrive):
        if self.held is None:
            arrive()
        else:
            self.held.append(arrive)

    def pump(self):
        stalled = self.held is not None
        sent_by = self.world.relay.clock.now() - stalled * REQUEST_SECONDS
        due = [request for request in self.requests if request[0] <= sent_by]
        for request in due:
            self.requests.remove(request)
            _, done, asked = request
            if stalled:
                self.held.append(partial(self._fetch, *asked))
            done(*((0, "") if stalled else self._fetch(*asked)))
        return (not stalled and any(socket.pump() for socket in list(self.sockets))) or bool(due)

    def _fetch(self, method, url, body, token):
        relay = self.world.relay
        headers = {"Content-Type": "application/json"} if body is not None else {}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        if self.offline or self.silent:
            return 0, ""
        try:
            answer = relay.request(method, url.removeprefix(relay.url), data=body, headers=headers)
        except aiohttp.ClientError:
            return 0, ""
        return (0, "") if self.loses_replies else (answer.status, answer.body)


class World:
    """A relay and some devices, whose clocks move together."""

    def __init__(self, relay):
        self.relay, self.tabs = relay, []

    def tab(self, route="", **options):
        site = Site(relay=self.relay.url)
        self.tabs.append(
            Tab(route, site=site, network=TabNetwork(self), seed=len(self.tabs), **options)
        )
        self.tabs[-1].platform.time = self.relay.clock.now()
        self.settle()
        return self.tabs[-1]

    def open(self, url):
        try:
            return Client(self.relay, url)
        except aiohttp.ClientError:
            return None

    def settle(self):
        while any(tab.platform.network.pump() for tab in self.tabs):
            pass

    def wait(self, seconds):
        """A second at a time, with everything delivered in between."""
        self.settle()
        for _ in range(seconds):
            self.relay.advance(1)
            for tab in self.tabs:
                tab.wait(1)
            self.settle()

    def kill(self):
        """The relay dies without a word, and with it whatever had not reached it."""
        self.relay.stop()
        for tab in self.tabs:
            tab.platform.network.held = None
            tab.platform.network.cut()
        self.settle()

    def stop(self):
        """The relay is stopped by its operator, and says so."""
        self.relay.drain()
        self.relay.stop()
        self.settle()

    def restart(self):
        self.relay.restart()
        self.settle()

    def close(self, tab):
        """The tab is closed, with no word to the relay."""
        for socket in tab.platform.network.sockets:
            socket.close()
        tab.platform.timers.clear()
        self.settle()

    def reload(self, tab):
        self.close(tab)
        tab.reload(closing=False)
        self.settle()


def arrive(world, name, route="room"):
    return world.tab(route, storage=league(name=name))


def click(world, tab, *names):
    for name in names:
        tab.click(name)
        world.settle()

import asyncio
import logging
import socket
from contextlib import suppress
from dataclasses import dataclass

import aiohttp
import pytest

from game.host.wire import Ping
from tests.support.relay import RunningRelay


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Fail: ...


def echo(app, relay):
    async def talk(connection, first):
        connection.send(Say(connection.address))
        async for message in connection:
            if message == Fail():
                raise RuntimeError("on purpose")
            connection.send(message)

    async def handle(request):
        return await relay.serve(request, Say | Fail, talk)

    app.router.add_get("/echo", handle)


def echoing(**settings):
    return RunningRelay(extensions=[echo], **settings)


def greeted(relay, **options):
    client = relay.connect("echo", **options)
    client.greeting = client.ask(Say("hello"))
    return client


def codes(messages):
    return [message["code"] for message in messages]


def test_only_the_relays_own_pages_listed_sites_and_programs_may_connect():
    with echoing(origins=["https://example.org"]) as relay:
        for origin in (None, "https://example.org", relay.url.rstrip("/")):
            assert greeted(relay, origin=origin).greeting[0]["type"] == "say"
        for origin in (
            "http://example.org",
            "https://example.org.test",
            "null",
            "http://127.0.0.1",
        ):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                relay.connect("echo", origin=origin)


@pytest.mark.parametrize("version", [0, 2, "", "1.0"])
def test_an_unknown_version_gets_a_clear_goodbye(version):
    with echoing() as relay:
        client = relay.connect("echo", version=version)
        assert client.receive()["code"] == "unknown_version"
        assert client.receive() is None


def test_a_bad_message_gets_an_error_and_the_socket_goes_on():
    with echoing() as relay:
        client = greeted(relay)
        for message in ("{", b"{}", {"type": "say"}, Say("é" * 2100), "[" * 9 + "]" * 9):
            client.send(message)
        assert codes(client.news()) == [*["malformed"] * 3, "too_large", "too_deep"]
        assert client.ask(Say("[" * 99)) == [{"type": "say", "text": "[" * 99}]


def test_a_huge_message_ends_the_socket_unread():
    with echoing(message_bytes=100) as relay:
        client, other = greeted(relay), greeted(relay)
        client.send("x" * 2000)
        assert client.receive() is None
        assert client.closed == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert other.ask(Say("still here"))


def test_a_flood_is_dropped_and_a_steady_client_is_not():
    with echoing(messages_per_second=5) as relay:
        steady, flood = relay.connect("echo"), relay.connect("echo")
        for _ in range(3):
            for n in range(5):
                steady.send(Ping(n))
                assert steady.receive() == {"type": "pong", "id": n}
            relay.advance(1)
        for _ in range(6):
            relay.call(flood.socket.ping)
        assert flood.receive()["code"] == "too_fast"


def test_a_client_that_stops_reading_is_dropped(caplog):
    with echoing(unread_bytes=20_000) as relay:
        greeted(relay)
        (connection,) = relay.core.connections
        for _ in range(5000):
            relay.call(connection.send, Say("x" * 4000))
            if not connection.open:
                break
        assert not connection.open
        relay.until(lambda: not relay.core.connections)
    assert "stopped reading" in caplog.text


def test_a_ping_gets_its_pong_and_a_client_that_reads_none_is_dropped(caplog):
    async def ping_until_dropped():
        with suppress(ConnectionError):
            while relay.core.connections:
                await client.socket.ping(b"x" * 125)
                await asyncio.sleep(0)

    with echoing() as relay:
        client = greeted(relay, autoping=False)
        relay.call(client.socket.ping, b"hello")
        assert relay.call(client.socket.receive)[:2] == (aiohttp.WSMsgType.PONG, b"hello")
        # The usual buffer would take many thousands of pongs to fill.
        client.socket.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        relay.call(ping_until_dropped)
    assert "stopped reading" in caplog.text


def test_a_quiet_client_is_pinged_and_kept_while_it_answers(monkeypatch):
    monkeypatch.setattr("game.relay.sockets.connection.QUIET_SECONDS", 0.01)
    monkeypatch.setattr("game.relay.sockets.connection.PONG_SECONDS", 3600)
    with echoing() as relay:
        client = relay.connect("echo", autoping=False)
        for _ in range(3):
            assert relay.call(client.socket.receive).type is aiohttp.WSMsgType.PING
            relay.call(client.socket.pong)
        client.close()


def test_a_client_that_answers_no_ping_is_dropped(monkeypatch):
    monkeypatch.setattr("game.relay.sockets.connection.QUIET_SECONDS", 0.01)
    monkeypatch.setattr("game.relay.sockets.connection.PONG_SECONDS", 0.01)
    with echoing() as relay:
        client = relay.connect("echo", autoping=False)
        kinds = [relay.call(client.socket.receive).type for _ in range(2)]
        assert kinds[0] is aiohttp.WSMsgType.PING and client.socket.closed


def test_a_stall_does_not_use_up_a_clients_time_to_answer_a_ping(monkeypatch):
    monkeypatch.setattr("game.relay.sockets.connection.QUIET_SECONDS", 1000)
    monkeypatch.setattr("game.relay.sockets.connection.PONG_SECONDS", 1000)

    async def stall():
        loop = asyncio.get_running_loop()
        monkeypatch.setattr(loop, "time", lambda time=loop.time: time() + 2000)
        for _ in range(3):
            await asyncio.sleep(0)

    with echoing() as relay:
        client = greeted(relay, autoping=False)
        relay.call(stall)
        assert relay.call(client.socket.receive).type is aiohttp.WSMsgType.PING
        relay.call(stall)
        assert client.ask(Say("still here")) == [{"type": "say", "text": "still here"}]


def test_a_client_that_gave_up_during_a_stall_is_no_error(caplog):
    def knock_and_go():
        with socket.create_connection(("127.0.0.1", relay.port)) as client:
            client.sendall(
                b"GET /echo?v=1 HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
                b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            )

    with echoing() as relay:
        relay.call(knock_and_go)  # in the relay's own thread, which stands still meanwhile
        assert greeted(relay).greeting[0]["type"] == "say"
    assert not caplog.records


def test_a_socket_that_never_says_who_it_is_is_closed():
    with echoing() as relay:
        silent, client = relay.connect("echo"), greeted(relay)
        silent.news()
        relay.advance(10)
        assert codes(silent.news()) == ["silent"]
        assert client.ask(Say("still here"))


def test_connections_are_limited_by_address_and_given_back():
    with echoing(connections_per_address=2) as relay:
        first, _ = greeted(relay), greeted(relay)
        assert relay.connect("echo").receive()["code"] == "too_many_connections"
        first.close()
        assert greeted(relay).greeting[0]["type"] == "say"


@pytest.mark.parametrize(
    ("proxies", "header", "address"),
    [
        ([], "203.0.113.9", "127.0.0.1"),
        (["192.0.2.1"], "203.0.113.9", "127.0.0.1"),
        (["127.0.0.1"], "203.0.113.9", "203.0.113.9"),
        (["127.0.0.1"], "198.51.100.1, 203.0.113.9", "203.0.113.9"),
        (["127.0.0.1", "192.0.2.0/24"], "198.51.100.1, 203.0.113.9, 192.0.2.7", "203.0.113.9"),
        (["127.0.0.1"], "nonsense", "127.0.0.1"),
        (["127.0.0.1"], "2001:db8::1:2", "2001:db8::/64"),
        (["127.0.0.1"], "::ffff:203.0.113.9", "203.0.113.9"),
    ],
)
def test_a_proxys_header_counts_only_when_the_operator_says_so(proxies, header, address):
    with echoing(proxies=proxies) as relay:
        assert greeted(relay, headers={"X-Forwarded-For": header}).greeting[0]["text"] == address


def test_a_fault_ends_one_socket_with_a_server_error(caplog):
    with echoing() as relay:
        client, other = greeted(relay), greeted(relay)
        assert codes(client.ask(Fail())) == ["server_error"]
        assert other.ask(Say("still here"))
    assert [record.levelno for record in caplog.records] == [logging.ERROR]


def test_stopping_says_goodbye():
    with echoing() as relay:
        client = greeted(relay)
        relay.stop()
        assert client.receive()["code"] == "maintenance"

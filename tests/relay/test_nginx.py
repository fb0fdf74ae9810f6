"""The shipped configuration, with only its ports and certificate changed, before two relays."""

import logging
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from random import Random

import aiohttp
import pytest

from game.host.room.code import draw_code
from game.host.room.messages import RoomRules
from game.host.wire import VERSION
from tests.support.relay import Client, RunningRelay
from tests.support.rooms import catch_up, enter, filled, play, started, table
from tests.support.site import SCRIPT, served, small_site
from tools.paths import ROOT

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin:/usr/local/sbin")
pytestmark = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl") and os.name == "posix"),
    reason="nginx or openssl is not installed",
)
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Front:
    def __init__(self, relays, port, certificate):
        self.relays, self.url = relays, f"https://127.0.0.1:{port}"
        self.tls = ssl.create_default_context(cafile=certificate)
        self.tls.check_hostname = False

    def connect(self, path, **options):
        url = f"{self.url}/{path}?v={VERSION}"
        return Client(self.relays[0], url, origin=self.url, ssl=self.tls, **options)

    def home_of(self, code):
        (relay,) = [relay for relay in self.relays if code in relay.core.services[0].open]
        return relay


@contextmanager
def nginx(folder, relays):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], cwd=folder, check=True)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, shipped = listener.getsockname()[1], (ROOT / "deploy/nginx.conf").read_text()
        for old, new in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen [::]:443 ssl;": "",
            "/etc/letsencrypt/live/relay.example.org": str(folder),
            ":8001": f":{relays[0].port}",
            ":8002": f":{relays[1].port}",
        }.items():
            assert old in shipped
            shipped = shipped.replace(old, new)
        scratch = "".join(f"{name}_temp_path {folder}/{name};" for name in SCRATCH)
        (folder / "nginx.conf").write_text(
            f"pid {folder}/pid; error_log {folder}/errors.log;"
            f"events {{}} http {{ {scratch} access_log {folder}/access.log;\n{shipped}}}"
        )
        # nginx takes over a listening socket that $NGINX names, so there is nothing to wait for.
        listener.setblocking(False)
        with subprocess.Popen(
            [NGINX, "-p", folder, "-c", folder / "nginx.conf", "-g", "daemon off;"],
            env={"NGINX": f"{listener.fileno()};"},
            pass_fds=[listener.fileno()],
        ) as process:
            listener.close()
            try:
                yield Front(relays, port, folder / "fullchain.pem")
            finally:
                process.terminate()


@pytest.fixture
def front(tmp_path):
    with (
        RunningRelay(proxies=["127.0.0.1"], site=small_site(tmp_path)) as first,
        RunningRelay(proxies=["127.0.0.1"]) as second,
        nginx(tmp_path, [first, second]) as front,
    ):
        yield front


def a_code_for_each_relay(front):
    """Where a code leads depends on the relays' ports, so this tries some."""
    found, rng = {}, Random(0)
    for code in (draw_code(rng) for _ in range(40)):
        filled(front, code=code)
        found[front.home_of(code)] = code
        if len(found) == 2:
            return [found[relay] for relay in front.relays]
    pytest.fail("every room went to one relay")


def test_a_whole_match_is_played_on_each_of_two_relays(front):
    for relay, code in zip(front.relays, a_code_for_each_relay(front), strict=True):
        clients = started(front, code=code)
        first, second, _ = table(relay, code).state.match.codes
        play(clients, first)
        clients[1].close()
        clients[1] = enter(front, "Bob", code)
        relay.advance(5)
        catch_up(clients)
        play(clients, second[::-1])
        play(clients, second)
        assert [client.view["verdict"]["outcome"] for client in clients] == ["won", "lost"]


def test_a_stopped_relays_rooms_do_not_stray_to_the_other_or_into_a_log(front, tmp_path):
    here, there = a_code_for_each_relay(front)
    front.relays[1].stop()
    for _ in range(2):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="502"):
            enter(front, "Ada", there, RoomRules())
    assert enter(front, "Ada", here).answer[-1]["type"] == "room_view"
    assert there not in "".join(log.read_text() for log in tmp_path.glob("*.log"))


def test_a_client_cannot_name_its_own_address_through_nginx(front, caplog):
    caplog.set_level(logging.INFO)
    enter(front, "Ada", rules=RoomRules(), headers={"X-Forwarded-For": "203.0.113.9"})
    assert "opened by 127.0.0.1" in caplog.text


@pytest.mark.parametrize(("encoding", "ending"), [("br", b".br"), ("gzip", b".gz")])
def test_the_site_comes_through_nginx_compressed_and_with_etags(front, encoding, ending):
    url = f"{front.url}/{SCRIPT}"
    _, headers, body = served(url, encoding, tls=front.tls)
    assert headers["Content-Encoding"] == encoding and body.endswith(ending)
    assert served(url, encoding, headers["ETag"], front.tls)[0] == 304


def test_an_unknown_path_gets_the_page_with_a_way_in_through_nginx(front):
    assert served(f"{front.url}/daily", tls=front.tls)[::2] == (404, b"404.html")

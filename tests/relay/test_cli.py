"""`codebreaker serve`, as a process of its own where that matters."""

import os
import re
import signal
import socket
import subprocess
import sys
from argparse import ArgumentParser
from contextlib import contextmanager
from dataclasses import fields
from ipaddress import ip_network

import pytest

from game.command import main
from game.host.match.messages import Resign
from game.relay.commands.serve import SECRET_VARIABLE, settings_from, with_flags
from game.relay.settings import Limits
from game.site import HallOfFame, Site
from tests.support.relay import PATIENCE, Remote
from tests.support.rooms import started
from tools.paths import ROOT

UNIT = (ROOT / "deploy/codebreaker@.service").read_text()
posix = pytest.mark.skipif(os.name != "posix", reason="only POSIX has SIGTERM")


@contextmanager
def serving(*options):
    command = [sys.executable, "-m", "game.relay", "serve", "--port", "0", *options]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127\.0\.0\.1:[1-9]\d*/", process.stdout.readline())[0]
            with Remote(url) as relay:
                yield process, relay
        finally:
            process.kill()


def test_it_serves_the_site_and_tells_the_page_of_its_relay(tmp_path):
    site = tmp_path / "site"
    (site / "static").mkdir(parents=True)
    (site / "index.html").write_text('<meta name="relay" content="">')
    (site / "with-relay.html").write_text('<meta name="relay" content="./">')
    (site / "static/python.wasm").write_text("code")
    (tmp_path / "private.txt").write_text("secret")
    with serving("--site", site) as (_, relay):
        page, wasm = relay.request("GET", ""), relay.request("GET", "static/python.wasm")
        assert 'content="./"' in page.body and page.headers["Cache-Control"] == "no-cache"
        assert (wasm.body, wasm.content_type) == ("code", "application/wasm")
        assert "immutable" in wasm.headers["Cache-Control"]
        assert relay.request("GET", "..%2Fprivate.txt").status == 404


@posix
def test_sigterm_lets_a_match_finish_and_then_exits():
    with serving("--no-site") as (process, relay):
        ada, bob = started(relay, turn_seconds=60)
        process.terminate()
        assert ada.receive()["type"] == bob.receive()["type"] == "maintenance"
        assert relay.health()["status"] == "draining"
        bob.send(Resign(bob.view["match"]))
        *_, view, goodbye = iter(ada.receive, None)
        assert (view["verdict"]["outcome"], goodbye["code"]) == ("won", "maintenance")
        bob.finish()
        assert process.wait(PATIENCE) == 0


@posix
@pytest.mark.parametrize("second", [signal.SIGTERM, signal.SIGINT])
def test_a_second_signal_voids_the_match_and_exits_at_once(second):
    with serving("--no-site") as (process, relay):
        ada, bob = started(relay, turn_seconds=60)
        process.terminate()
        ada.receive()
        process.send_signal(second)
        *_, view, _ = iter(ada.receive, None)
        assert view["verdict"]["ending"] == "void"
        bob.finish()
        assert process.wait(PATIENCE) == 0


def test_flags_become_settings():
    flags = (
        "--allow-origin https://Straße.example/game/ --trusted-proxy ::1 --max-rooms 7 --no-site"
    )
    settings = settings_from(with_flags(ArgumentParser()).parse_args(flags.split()))
    assert (settings.site, settings.origins) == (None, {"https://xn--strae-oqa.example"})
    assert (settings.proxies, settings.limits) == ((ip_network("::1"),), Limits(rooms=7))


@pytest.mark.parametrize(
    "flag",
    [
        "--port 70000",
        "--allow-origin example.org",
        "--trusted-proxy x",
        "--max-rooms 0",
        "--password-memory much",
        "--public-url example.org",
    ],
)
def test_a_bad_flag_is_named(flag, capsys):
    with pytest.raises(SystemExit):
        main(["serve", *flag.split()])
    assert f"argument {flag.split()[0]}:" in capsys.readouterr().err


def test_a_missing_site_and_a_port_in_use_get_plain_messages(tmp_path):
    def complaint(*options):
        command = [sys.executable, "-m", "game.relay", "serve", *options]
        ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
        assert ran.returncode == 1
        return ran.stderr.splitlines()[-1]

    assert complaint("--port", "0", "--site", tmp_path).startswith("There is no built site")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert complaint("--no-site", "--port", port).startswith("Cannot serve")


def test_the_hosting_page_has_every_flag_limit_and_site_key(capsys):
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    with pytest.raises(SystemExit):
        main(["serve", "--help"])
    flags = set(re.findall(r"\[(--[a-z-]+)", capsys.readouterr().out))
    keys = {field.name for kind in (Site, HallOfFame) for field in fields(kind)}
    assert "--port" in flags and [name for name in flags | keys if name not in page] == []
    for limit in fields(Limits):
        assert f"| `--max-{limit.name.replace('_', '-')}` | {limit.default} |" in page


def started_by_systemd(recipe, port):
    """The flags and the environment that the unit gets from the files that a recipe writes."""
    environment = {}
    for name in "all", port:
        file = rf"/etc/codebreaker/{name}\.env"
        for texts in re.findall(rf"echo '(.*)' > {file}|{file} <<END\n((?s:.*?))\nEND", recipe):
            environment |= dict(line.split("=", 1) for line in "".join(texts).splitlines())
    command = re.search(r"ExecStart=\S+ serve (.*)", UNIT)[1].replace("%i", port)
    command = re.sub(r"\$(\w+)", lambda name: environment.get(name[1], ""), command)
    return with_flags(ArgumentParser()).parse_args(command.split()), environment


def test_the_systemd_recipes_give_each_relay_its_flags_and_outwait_the_drain():
    page = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    alone, two = (part for part in page.split("\n## ") if "systemctl enable" in part)
    assert started_by_systemd(alone, "8001")[0].db
    (first, environment), (second, _) = (started_by_systemd(two, port) for port in ("8001", "8002"))
    assert first.allow_origin == second.allow_origin == ["https://game.example.org"]
    assert first.db and first.google_client_id and SECRET_VARIABLE in environment and not second.db
    assert int(re.search(r"TimeoutStopSec=(\d+)", UNIT)[1]) > first.drain_seconds

import subprocess
import sys

import pytest

from game.command import main
from game.relay.online.league import REVIEW_SECONDS
from tests.support.online import Person, files, league_relay, log_in, seated, win
from tools.paths import ROOT


def test_an_account_is_renamed_beside_a_running_relay(relay, operate):
    rude, _ = Person(relay, "Rude"), Person(relay, "Bob")
    assert operate("rename-account", "RUDE", "Polite") == "Rude is now Polite."
    assert rude.get("profile")["name"] == "Polite"
    assert operate("rename-account", "rude", "Kind") == "Polite is now Kind."
    assert "taken" in operate("rename-account", "Kind", "bob")
    assert "its own players" in operate("rename-account", "Kind", "Cipher")
    assert (
        operate("rename-account", "Nobody", "Eve") == "refused: No account has the name 'Nobody'."
    )


def test_a_removed_account_is_erased_signed_out_and_forfeits(relay, operate, database):
    rude, bob = seated(relay, "Rude-Name", "Bob")
    assert operate("remove-account", "rude-name") == "Removed Rude-Name."
    assert b"rude-name" not in files(database).lower()
    relay.advance(REVIEW_SECONDS)
    assert rude.socket.receive()["code"] == "session_expired"
    assert bob.verdict()["outcome"] == "won"
    assert {seat["name"] for seat in bob.view["seats"]} == {"Bob", "Deleted player"}
    assert b"rude-name" not in files(database).lower()


def test_a_backup_of_a_running_league_is_one_file_that_can_be_served(relay, operate, tmp_path):
    ada, bob = seated(relay, "Ada", "Bob")
    win(ada, bob)
    copy = tmp_path / "copy.db"
    assert operate("backup", copy) == f"Copied the league to {copy}."
    assert list(tmp_path.glob("copy*")) == [copy]
    assert "exists" in operate("backup", copy)
    ada.call("delete", {})
    with league_relay(copy) as restored:
        assert Person(restored, "Ada", log_in(restored, "Ada").data["token"]).standing["won"] == 1


def test_a_command_never_creates_a_database(operate, database):
    assert "no such database" in operate("remove-account", "Ada")
    assert not database.exists()


def test_a_database_that_was_emptied_is_neither_backed_up_nor_filled(operate, database, tmp_path):
    database.touch()
    assert "holds no league" in operate("backup", tmp_path / "copy.db")
    assert "holds no league" in operate("remove-account", "Ada")
    assert [(file, file.stat().st_size) for file in tmp_path.iterdir()] == [(database, 0)]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--google-client-id", "id"], "needs --db"),
        (["--google-client-id", "id", "--db", "league.db"], "GOOGLE_CLIENT_SECRET"),
        (["--db", "missing/league.db"], "No such file"),
    ],
)
def test_serve_says_what_is_missing(arguments, complaint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GOOGLE_CLIENT_SECRET", raising=False)
    with pytest.raises(SystemExit, match=complaint):
        main(["serve", "--no-site", "--port", "0", *arguments])


def test_without_a_database_the_relay_imports_nothing_of_the_league():
    script = """
import sys
from random import Random
from argparse import ArgumentParser
from game.relay import app, relay
from game.relay.clocks import clock
from game.relay.commands import serve
chosen = serve.with_flags(ArgumentParser()).parse_args(["--no-site"])
core = relay.Relay(serve.settings_from(chosen), clock.SystemClock(), Random())
app.make_app(core, serve.extensions(chosen))
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    unwanted = "game.relay.online", "game.host.league.messages", "sqlite3", "argon2", "jwt"
    assert "aiohttp" in modules
    assert [name for name in modules if name.startswith(unwanted)] == []

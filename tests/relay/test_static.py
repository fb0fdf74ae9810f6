import gzip
import shutil

import pytest

from game.command import main
from tests.support.online import Person, league_relay
from tests.support.relay import RunningRelay
from tests.support.site import SCRIPT, served, small_site


@pytest.fixture
def relay(tmp_path):
    with RunningRelay(site=small_site(tmp_path)) as relay:
        yield relay


@pytest.mark.parametrize(
    ("accepted", "encoding", "ending"),
    [("gzip, deflate, br, zstd", "br", ".br"), ("gzip", "gzip", ".gz"), ("identity", None, "")],
)
def test_a_file_comes_in_the_smallest_form_that_is_accepted(
    relay, tmp_path, accepted, encoding, ending
):
    status, headers, body = served(relay.url + SCRIPT, accepted)
    assert (status, body) == (200, (tmp_path / f"site/{SCRIPT}{ending}").read_bytes())
    assert (headers["Content-Encoding"], headers["Content-Type"]) == (encoding, "text/javascript")
    assert headers["Vary"] == "Accept-Encoding" and "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize("path", ["", "index.html", "service-worker.js"])
def test_a_file_with_a_fixed_name_is_sent_again_only_once_it_has_changed(relay, tmp_path, path):
    _, headers, _ = served(relay.url + path)
    assert headers["Cache-Control"] == "no-cache"
    assert served(relay.url + path, known=headers["ETag"])[::2] == (304, b"")
    (tmp_path / "site" / (path if path.endswith(".js") else "with-relay.html")).write_text(
        "the next release"
    )
    assert served(relay.url + path, known=headers["ETag"])[::2] == (200, b"the next release")


def test_the_page_is_told_that_a_relay_is_here(relay):
    assert served(relay.url)[2] == b"with-relay.html"


@pytest.mark.parametrize(
    "path", ["daily", "%23/room/ABCDEF", "static/", "../secret", "%2e%2e/secret", "%00", "%0a"]
)
def test_any_other_path_gets_the_page_with_a_way_in_and_is_not_cached(relay, tmp_path, path):
    (tmp_path / "secret").write_text("secret")
    status, headers, body = served(relay.url + path)
    assert (status, body, headers["Content-Type"]) == (404, b"404.html", "text/html")
    assert "Cache-Control" not in headers


@pytest.mark.parametrize("name", ["league.db", "static/league"])
def test_no_part_or_copy_of_a_database_is_served_from_the_sites_folder(tmp_path, name):
    site = small_site(tmp_path)
    database, public = site / name, set(site.rglob("*"))
    with league_relay(database, site=site) as relay:
        Person(relay, "Ada")
        main(["backup", "--db", str(database), str(site / "monday.png")])
        shutil.copy(f"{database}-wal", site / "log")
        (site / "tuesday.gz").write_bytes(gzip.compress((site / "monday.png").read_bytes()))
        (site / "alias.txt").symlink_to(database)
        (site / "twin.txt").hardlink_to(database)
        (site / ".env").write_text("GOOGLE_CLIENT_SECRET=secret")
        private = [file.relative_to(site).as_posix() for file in set(site.rglob("*")) - public]
        assert f"{name}-wal" in private
        assert {served(relay.url + path, "gzip")[0] for path in [*private, "tuesday"]} == {404}
        (site / "robots.txt").write_text("")
        assert served(f"{relay.url}robots.txt")[0] == 200

"""What stores, chat apps and GitHub read."""

import json
import re
import shutil
import struct
import subprocess
import tomllib

import pytest

from game.site import Site
from tools.paths import ROOT
from tools.site.build import assemble, hashed_files
from tools.site.config import read_site


def test_the_manifests_pictures_are_there_at_their_sizes(built_site):
    manifest = json.loads((built_site / "manifest.json").read_bytes())
    assert {shot["form_factor"] for shot in manifest["screenshots"]} == {"narrow", "wide"}
    for picture in *manifest["screenshots"], *manifest["icons"]:
        width, height = struct.unpack_from(">II", (built_site / picture["src"]).read_bytes(), 16)
        assert picture["sizes"] == f"{width}x{height}"
    assert "./#/puzzles" in [shortcut["url"] for shortcut in manifest["shortcuts"]]


def test_a_shared_link_has_a_picture_at_the_sites_address():
    site = read_site(ROOT / "site.toml", "https://example.org/game")
    files = assemble(site, hashed_files(), {}).files
    (path,) = re.findall(
        r'og:image" content="https://example.org/game/(.*?)"', files["index.html"].decode()
    )
    assert path in files and path.encode() not in files["service-worker.js"]


def test_the_licence_expression_covers_all_that_is_bundled():
    rows = re.findall(r"^\|[^|]+\| (.+?) \| http", (ROOT / "NOTICES.md").read_text("utf-8"), re.M)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert {name for row in rows for name in row.split("; ")} == {
        *project["license"].split(" AND ")
    }


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint")
def test_the_workflow_is_sound():
    linted = subprocess.run(["actionlint"], cwd=ROOT, capture_output=True, text=True, check=False)
    assert (linted.returncode, linted.stdout) == (0, ""), linted.stderr


@pytest.mark.parametrize(("relay", "served"), [(None, True), ("https://example.org/", False)])
def test_the_first_screen_leads_to_rooms_where_there_will_be_a_relay(relay, served, built_site):
    page = assemble(Site(relay), hashed_files(), {}, served=served).files["index.html"]
    assert b"Party, challenge" in page
    assert b"Party, challenge" not in (built_site / "index.html").read_bytes()

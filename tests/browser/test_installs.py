"""Installs in a clean environment outside the checkout. These download packages."""

import os
import re
import shutil
import subprocess
import sys
import venv
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tools.paths import ROOT
from tools.site import compression
from tools.version import version as checkout_version

SCRIPTS = "Scripts" if os.name == "nt" else "bin"
VERSION = r"\d+\.\d+\.\d+\+\w+"


def run(*command, **options):
    ran = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def wheel(folder):
    run(
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        "--directory",
        folder,
        cwd=ROOT,
    )
    return str(next(folder.glob("*.whl")))


def git_url(folder):
    """A repository of the working tree as it is now, committed or not."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in listed.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = (
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "-c",
        "commit.gpgsign=false",
    )
    for step in ["init"], ["add", "."], ["commit", "--message", "Everything"]:
        run("git", *author, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@contextmanager
def serving(*command, **options):
    with subprocess.Popen(
        [*command, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True, **options
    ) as server:
        try:
            yield next(
                found[0] for line in server.stdout if (found := re.search(r"http://\S+", line))
            )
        finally:
            server.terminate()


def play_solo_and_open_a_room(player, version):
    with player.page.expect_response("**/*.asm.wasm") as python:
        player.open("solo/easy")
    assert python.value.headers["content-encoding"] == "br"
    player.guess(player.secret("solo/easy"))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")
    player.go("settings")
    expect(player.page.get_by_role("main")).to_contain_text(f"Version {version}")
    player.go("room")
    player.page.get_by_role("textbox", name="Name").fill("Ada")
    player.page.keyboard.press("Enter")
    player.button("Create room").click()
    expect(player.find("room-code")).to_have_text(re.compile("[A-Z2-9]{6}"))


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_serves_the_game_with_rooms_and_without_node(source, tmp_path, new_player):
    (tmp_path / "source").mkdir()
    venv.create(tmp_path / "venv", symlinks=os.name != "nt")
    scripts = tmp_path / "venv" / SCRIPTS
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    clean["CODEBREAKER_COMPRESSED"] = str(compression.KEPT)  # a clone would start from nothing
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile"]
    run(*pip, source(tmp_path / "source"), cwd=tmp_path, env=clean)
    with serving(scripts / "codebreaker", cwd=tmp_path, env=clean | {"PATH": str(scripts)}) as url:
        player = new_player(url)
        said = run(scripts / "codebreaker", "--version", cwd=tmp_path, env=clean)
        play_solo_and_open_a_room(player, re.search(VERSION, said)[0])
        player.page.close()
    played = run(scripts / "codebreaker", "evaluate", "worst-case", cwd=tmp_path, env=clean)
    solved = run(scripts / "codebreaker", "solve", input="1122 4 0", cwd=tmp_path, env=clean)
    assert "5801" in played and solved.split()[-1] == "1122"


def test_one_command_serves_a_checkout(new_player):
    with serving(sys.executable, ROOT / "build.py") as url:
        player = new_player(url)
        play_solo_and_open_a_room(player, checkout_version())
        player.page.close()

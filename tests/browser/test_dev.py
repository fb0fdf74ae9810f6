"""`python build.py dev`, on a copy of the checkout."""

import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tools.paths import CACHE, NODE_MODULES, ROOT


@pytest.fixture
def checkout(tmp_path, built_site):
    left_out = shutil.ignore_patterns(".*", "node_modules", "dist", "docs", "tests", "*.po")
    copy = shutil.copytree(ROOT, tmp_path / "checkout", ignore=left_out)
    shutil.copytree(CACHE / "bytecode/library", copy / ".cache/bytecode/library")
    (copy / "node_modules").symlink_to(NODE_MODULES)
    return copy


@pytest.fixture
def address(checkout):
    command = [sys.executable, "-m", "tools.cli", "dev", "--port", "0"]
    with subprocess.Popen(command, cwd=checkout, stdout=subprocess.PIPE, text=True) as server:
        yield next(found[0] for line in server.stdout if (found := re.search(r"http://\S+", line)))
        server.terminate()


def test_an_edit_shows_by_itself_and_a_fault_with_its_line(checkout, address, new_player):
    player = new_player(address, service_workers="allow").open("help")
    with (checkout / "game/ui/kit/base.css").open("a") as styles:
        styles.write("body { tab-size: 3 }")
    expect(player.page.locator("body")).to_have_css("tab-size", "3")
    assert player.ready().page.evaluate("navigator.serviceWorker.getRegistration()") is None
    with (checkout / "game/rules/__init__.py").open("a") as module:
        module.write("half = 1 / 0")
    expect(player.page.locator("#loader")).to_contain_text("half = 1 / 0")
    player.page.close()
    player.errors.clear()

"""The examples in the docs and in docstrings are true."""

import doctest
import json
import re
from importlib import import_module

import pytest

from game import codec
from game.host.room.messages import ToRoom
from game.jobs import finish
from game.saves.backup.file import read_backup
from tests.support.relay import RunningRelay
from tools.paths import ROOT
from tools.site.config import read_site

PAGES = {path.name: path for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
MODULES = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted([*ROOT.glob("game/**/*.py"), *ROOT.glob("tools/**/*.py")])
    if re.search(r"^\s*>>> ", path.read_text(encoding="utf-8"), re.MULTILINE)
]


def blocks(page, language):
    text = PAGES[page].read_text(encoding="utf-8")
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("module", MODULES)
def test_a_docstring_shows_what_really_happens(module):
    failed, attempted = doctest.testmod(import_module(module))
    assert attempted and not failed


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_the_python_on_a_page_runs_and_shows_what_really_happens(page):
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        if ">>> " in block:
            session = doctest.DocTestParser().get_doctest(block, names, page, page, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(block, names)


def test_the_example_configuration_is_read(tmp_path):
    (tmp_path / "site.toml").write_text(blocks("hosting.md", "toml")[0], encoding="utf-8")
    assert read_site(tmp_path / "site.toml").hall_of_fame.champion == ("Ada",)


def test_the_example_backup_opens():
    [backup] = [block for block in blocks("formats.md", "json") if "code-breaker-backup" in block]
    assert finish(read_backup(backup)).documents


def test_the_example_messages_are_understood():
    lines = blocks("messages.md", "json")[0].splitlines()
    read = [codec.tag(type(codec.loads(ToRoom, line))) for line in lines]
    assert read == [json.loads(line)["type"] for line in lines]


def test_the_example_of_health_has_what_a_relay_answers():
    with RunningRelay() as relay:
        answer = json.loads(relay.request("GET", "health").body)
    assert json.loads(blocks("hosting.md", "json")[0]).keys() == answer.keys()

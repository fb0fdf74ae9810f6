"""Every stored kind has a sample, a row in the docs, and a place in a backup."""

import json
import pkgutil
from importlib import import_module

import pytest

import game.saves
from game.jobs import finish
from game.saves.backup.file import export
from game.saves.backup.kinds import KINDS, kind_of
from game.saves.documents import Document, Folder, LeftOut
from tests.support.lived_in import SAMPLES, sample
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
from tools.paths import ROOT


def sampled():
    """Each key and text in the samples of a device or of a backup."""
    for path in sorted({*SAMPLES.glob("*.json")} - {*SAMPLES.glob("links-*")}):
        data = json.loads(sample(path.name))
        for key, value in data.get("documents", data).items() if isinstance(data, dict) else ():
            if kind_of(key):
                yield key, value if isinstance(value, str) else json.dumps(value)


def test_a_backup_knows_every_kind_that_is_declared():
    modules = pkgutil.walk_packages(game.saves.__path__, "game.saves.")
    values = [value for module in modules for value in vars(import_module(module.name)).values()]
    assert {value for value in values if isinstance(value, Document | Folder)} == {*KINDS}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.key)
def test_every_version_of_every_kind_has_a_sample_that_opens(kind):
    texts = [text for key, text in sampled() if kind.holds(key)]
    assert all(kind.format.loads(text) is not None for text in texts)
    assert {json.loads(text)["version"] for text in texts} == {*range(1, kind.format.version + 1)}


def test_every_key_is_in_a_backup_or_left_out_for_a_reason():
    stored = dict(sampled())
    device = Tab("help", storage=FakeStorage(stored)).page.device
    left_out = stored.keys() - json.loads(finish(export(device)))["documents"].keys()
    assert left_out == {key for key in stored if isinstance(kind_of(key).backup, LeftOut)}
    assert left_out >= {"session", "room-token"}


def test_the_docs_list_every_kind():
    docs = (ROOT / "docs/formats.md").read_text(encoding="utf-8")
    assert [kind.key for kind in KINDS if f"`{kind.key}" not in docs] == []

"""Caches that never outlive the truth, and an import that is whole over many tasks."""

import json
from collections import Counter
from datetime import date

import pytest

from game.jobs import finish
from game.saves.backup.file import export
from game.saves.device import BATCH, Device
from game.saves.formats import Format
from game.saves.games import DAILIES, GAME, daily_wins
from game.saves.results import RESULTS, solo_records
from tests.support.lived_in import sample
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
from tools.bench.history import history

TODAY = date(2027, 3, 10)
HISTORY = history(60, 40, TODAY)
LARGE = history(2 * BATCH + 20, 2, TODAY)


def saves(tab):
    return {key: text for key, text in tab.storage.texts.items() if not key.startswith("cache/")}


def visited(texts=HISTORY):
    return Tab("records", storage=FakeStorage(texts))


def shown(tab):
    """Home, after Records has checked the cache, and Records."""
    tab = tab.another("records")
    tab.wait(1)
    return tab.another("").text, tab.text


@pytest.fixture
def opened(monkeypatch):
    formats, loads = [], Format.loads
    monkeypatch.setattr(
        Format, "loads", lambda form, text: formats.append(form) or loads(form, text)
    )
    return formats


def test_a_history_is_counted_once_however_it_grows(opened, monkeypatch):
    tab = visited()
    shown(tab)
    for route in "solo/easy", "daily":
        tab.go(route)
        tab.win()
    opened.clear()
    with monkeypatch.context() as patch:
        patch.setattr(tab.storage, "names", pytest.fail)
        home = tab.another().text
        solo = finish(solo_records(tab.page.device))
    assert opened.count(RESULTS.format) == 0 and opened.count(GAME) < 10
    assert "41-day streak" in home
    assert solo == finish(tab.page.device.recount(RESULTS))
    assert "Streak 41 Best streak 41 Played 41 Won 41" in shown(tab)[1]


def test_the_dailies_histogram_needs_no_replay(opened):
    device = visited().another("help").page.device
    opened.clear()
    wins = finish(daily_wins(device))
    assert opened.count(GAME) == 0
    assert wins == Counter(len(game.clues) for game in finish(device.read_all(DAILIES)).values())


def test_home_finds_an_open_challenge_without_listing_storage(monkeypatch):
    route = next(key for key in json.loads(sample("links-1.json")) if key.startswith("challenge/"))
    tab = Tab(storage=FakeStorage(history(1000, 0, TODAY)))
    tab.go(route)
    tab.miss()
    tab.go("")
    tab.wait(1)
    assert tab.controls("Challenge Your turn")
    monkeypatch.setattr(tab.storage, "names", pytest.fail)
    assert tab.another().controls("Challenge Your turn")


def edit(texts, key, old, new):
    assert old in texts[key]
    texts[key] = texts[key].replace(old, new)


FIRST = next(iter(HISTORY))


@pytest.mark.parametrize(
    "change",
    [
        lambda texts: texts.update({"result/new": texts[FIRST]}),
        lambda texts: texts.pop(FIRST),
        lambda texts: edit(texts, FIRST, '"won":false', '"won":true'),
        lambda texts: texts.pop("daily/2027-03-01"),
        lambda texts: edit(texts, "daily/2027-03-01", '2027-03-01"}', '2027-03-05"}'),
        lambda texts: texts.update(history(0, 45, TODAY)),
    ],
)
def test_the_caches_follow_what_an_earlier_release_writes(change):
    tab = visited()
    before = shown(tab)
    change(tab.storage.texts)
    assert before != shown(tab) == shown(visited(saves(tab)))


@pytest.mark.parametrize("key", ["cache/result", "cache/daily"])
@pytest.mark.parametrize("text", ["{", '{"version":9}', '{"version":1,"days":{"x":""}}'])
def test_a_damaged_cache_is_made_again_without_a_word(key, text):
    tab = visited()
    before, cache = shown(tab), json.loads(tab.storage.texts[key])
    tab.storage.texts[key] = text
    assert shown(tab) == before
    assert json.loads(tab.storage.texts[key]) == cache


def test_the_caches_of_an_earlier_release_make_way():
    old = {key: text for key, text in json.loads(sample("caches-1.json")).items() if "cache" in key}
    tab = visited(HISTORY | old)
    assert shown(tab) == shown(visited()) and not old.keys() & tab.storage.texts.keys()


def test_a_result_that_comes_while_the_history_is_counted_is_not_left_out():
    tab = Tab("solo/easy", storage=FakeStorage(HISTORY))
    counting = tab.page.device.recount(RESULTS)
    for _ in range(10):
        next(counting)
    tab.win()
    assert finish(counting)["easy"].games == 16


def test_records_need_no_room_for_a_cache():
    storage = FakeStorage(HISTORY)
    storage.quota = storage.used
    assert shown(Tab("help", storage=storage)) == shown(visited())


def previewing():
    tab = Tab("solo/easy")
    tab.win()
    tab.go("backup")
    texts = LARGE | {"settings": json.loads(sample("solo-1.json"))["settings"]}
    tab.submit(text=finish(export(Device(FakeStorage(texts), pytest.fail))))
    return tab, saves(tab), saves(tab) | texts


def part_way(tab, pages):
    tab.platform.jobs_paused = True
    tab.click("Import")
    (step,) = tab.platform.jobs
    while f"import/{pages - 1}" not in tab.storage.texts:
        assert step()


def test_an_import_that_is_cut_short_is_undone_at_the_next_start():
    tab, before, _ = previewing()
    part_way(tab, pages=3)
    assert "was interrupted" in tab.another().text
    assert saves(tab) == before


def test_a_tab_that_starts_during_an_import_leaves_none_of_it():
    tab, before, _ = previewing()
    part_way(tab, pages=1)
    tab.another()
    tab.platform.finish_jobs()
    assert "another tab" in tab.text
    assert saves(tab) == before


def test_leaving_waits_for_the_import():
    tab, _, after = previewing()
    part_way(tab, pages=1)
    tab.go("records")
    tab.platform.finish_jobs()
    assert tab.route == "records" and "Imported." in tab.text
    assert saves(tab).keys() == after.keys()


@pytest.mark.parametrize("spare", [0, -1, -40_000])
def test_an_import_needs_no_more_room_than_what_it_adds(spare):
    tab, before, after = previewing()
    tab.storage.quota = FakeStorage(after).used + spare
    tab.click("Import")
    assert saves(tab) == (before if spare else after)
    assert ("not enough storage" if spare else "Imported.") in tab.text

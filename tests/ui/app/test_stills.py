"""The stills that a device keeps. tests/browser/test_stills.py has them in use."""

import json

import pytest

from game.saves.stills import STILLS, StorageWithStills
from game.ui.features import new_page
from game.ui.stills.keeper import PAUSE_SECONDS, Keeper
from tests.support.platform import FakeStorage
from tests.support.pseudo import english
from tests.support.tab import Tab
from tools.paths import ROOT

ROUTES = "", "solo/easy", "solo/expert"


def kept_tab(route, storage):
    tab = Tab(route, storage=StorageWithStills(storage))
    return tab, Keeper(tab.page, tab.storage, new_page, ROUTES, lambda: "release en")


def stills(storage):
    texts = storage.get_many(storage.names(STILLS))
    return {key.removeprefix(STILLS): json.loads(text) for key, text in texts.items()}


def saves(storage):
    return {key: text for key, text in storage.texts.items() if not key.startswith(STILLS)}


def test_stills_follow_the_saves_and_change_none():
    storage = FakeStorage()
    tab, _ = kept_tab("solo/expert", storage)
    tab.miss()
    tab.go("help")
    before = saves(storage)
    tab.wait(PAUSE_SECONDS)
    assert "solo/expert" in stills(storage) and saves(storage) == before
    home = [stills(storage)[name] for name in ("", "even/", "odd/")]
    assert {still.get("day") for still in home} == {None, "2027-03-10", "2027-03-11"}
    assert all("Resume" in english(still["views"][0][2]) for still in home)

    tab.page.device.remove_all("solo/expert")
    tab.wait(PAUSE_SECONDS)
    assert not {"", "solo/expert"} & stills(storage).keys()


def test_hiding_the_tab_draws_todays_home_at_once():
    storage = FakeStorage()
    tab, keeper = kept_tab("daily", storage)
    tab.miss()
    tab.platform.jobs_paused = True
    keeper.refresh_now()
    assert {"even/", "odd/", "solo/easy"} - stills(storage).keys() == {"solo/easy"}


def test_a_still_costs_no_more_for_a_long_history():
    def costs(results):
        storage = FakeStorage()
        tab, keeper = kept_tab("solo/easy", storage)
        tab.win()
        [(key, text)] = storage.get_many(storage.names("result/")).items()
        storage.texts |= {f"{key}{n}": text for n in range(results)}
        tab.wait(10 * PAUSE_SECONDS)
        storage.texts = saves(storage) | {"settings": '{"version": 1}'}
        storage.names = storage.get_many = None  # hiding the tab reads no history
        keeper.refresh_now()
        return len(json.loads(storage.get("still/solo/easy"))["saves"])

    assert costs(100) == costs(200) < 10


@pytest.mark.parametrize("sample", ["stills-1.json", "stills-2.json"])
def test_an_earlier_releases_still_is_drawn_again(sample):
    storage = FakeStorage()
    storage.texts |= json.loads((ROOT / "tests/samples" / sample).read_bytes())
    tab, keeper = kept_tab("solo/expert", storage)
    tab.miss()
    keeper.refresh_now()
    assert stills(storage)[""]["edition"] == "release en"


def test_a_still_is_the_same_whatever_the_secret():
    def views(seed):
        storage = FakeStorage()
        Tab("solo/expert", storage=storage, seed=seed).press("1", "2")
        kept_tab("help", storage)[1].refresh_now()
        still = stills(storage)["solo/expert"]
        return still | {"saves": still["saves"].keys()}

    assert views(1) == views(2)


def test_stills_give_way_to_a_save():
    storage = FakeStorage()
    tab, keeper = kept_tab("solo/expert", storage)
    keeper.refresh_now()
    assert stills(storage)
    storage.quota = storage.used
    tab.miss()
    keeper.refresh_now()
    assert not stills(storage) and not tab.all("notice")
    assert len(Tab("solo/expert", storage=storage).all("row")) == 1

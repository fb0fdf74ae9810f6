"""The stills that a device keeps. tests/browser/test_stills.py has them in use."""

import json

from game.saves.stills import STILLS, StorageWithStills
from game.ui.features import STILL_ROUTES, new_page
from game.ui.stills.keeper import PAUSE_SECONDS, Keeper
from tests.support.platform import FakeStorage
from tests.support.pseudo import english
from tests.support.tab import Tab


def kept_tab(route, storage):
    tab = Tab(route, storage=StorageWithStills(storage))
    return tab, Keeper(tab.page, tab.storage, new_page, STILL_ROUTES, lambda: "release en")


def albums(storage):
    return {key: english(text) for key, text in storage.get_many(storage.names(STILLS)).items()}


def saves(storage):
    return {key: text for key, text in storage.texts.items() if not key.startswith(STILLS)}


def test_stills_follow_the_saves_and_change_none():
    storage = FakeStorage()
    tab, keeper = kept_tab("help", storage)
    keeper.refresh_now()
    assert storage.texts == {}
    tab.go("solo/expert")
    tab.miss()
    tab.go("help")
    before = saves(storage)
    tab.wait(PAUSE_SECONDS)
    assert albums(storage).keys() == {"still/", "still/solo/expert"} and saves(storage) == before
    home = json.loads(albums(storage)["still/"])["stills"]
    assert [still.get("day") for still in home] == ["2027-03-11", "2027-03-10", None]
    assert all("Resume" in english(still["views"][0][2]) for still in home)

    tab.page.device.remove_all("solo/expert")
    keeper.refresh_now()
    assert storage.texts == {}


def test_a_still_is_the_same_whatever_the_secret():
    def views(seed):
        storage = FakeStorage()
        Tab("solo/expert", storage=storage, seed=seed).press("1", "2")
        kept_tab("help", storage)[1].refresh_now()
        (still,) = json.loads(storage.get("still/solo/expert"))["stills"]
        return still | {"saves": still["saves"].keys()}

    assert views(1) == views(2)


def test_stills_give_way_to_a_save():
    storage = FakeStorage()
    tab, keeper = kept_tab("solo/expert", storage)
    keeper.refresh_now()
    assert albums(storage)
    storage.quota = storage.used
    tab.miss()
    keeper.refresh_now()
    assert not albums(storage) and not tab.all("notice")
    assert len(Tab("solo/expert", storage=storage).all("row")) == 1

"""Storage that is shared, blocked, full or damaged."""

import pytest

from game.saves.storage import Trouble
from game.ui.app.shell import trouble_notice
from tests.support.platform import FakeStorage
from tests.support.pseudo import english
from tests.support.tab import Tab

GAME = "solo/standard"


def words(trouble):
    return english(trouble_notice(trouble))


def notices(tab):
    return [notice.text for notice in tab.all("notice")]


def test_an_idle_tab_never_erases_the_rows_of_another():
    idle = Tab(GAME)
    idle.press("6")
    busy = idle.another(GAME)
    busy.click("Clear")
    busy.miss()
    busy.miss()
    idle.wait(30)
    idle.set_visible(False)
    idle.go("")
    busy.reload(closing=False)
    assert len(busy.all("row")) == 2


def test_blocked_storage_keeps_everything_for_the_life_of_the_page():
    storage = FakeStorage()
    storage.blocked = True
    tab = Tab(GAME, storage=storage)
    assert notices(tab) == [words(Trouble.BLOCKED)]
    tab.click("Dismiss")
    tab.win()
    tab.go("records")
    assert (tab.one("records-standard")["data-wins"], notices(tab)) == ("1", [])


def test_a_result_that_did_not_fit_is_saved_once_there_is_room():
    tab = Tab(GAME)
    tab.storage.quota = tab.storage.used
    tab.win()
    assert "This result was not saved" in tab.text
    tab.storage.quota *= 10
    tab.click("New code")
    assert tab.another("records").one("records-standard")["data-wins"] == "1"


def test_a_second_damaged_save_does_not_replace_the_first():
    tab = Tab(GAME)
    for text in "{half", "[]":
        tab.storage.texts[GAME] = text
        tab.reload(closing=False)
        assert notices(tab) == [words(Trouble.DAMAGED)]
    aside = {key: text for key, text in tab.storage.texts.items() if key.startswith("damaged/")}
    assert aside == {f"damaged/1/{GAME}": "{half", f"damaged/2/{GAME}": "[]"}


@pytest.mark.parametrize(
    ("text", "trouble"), [('{"version":99}', Trouble.NEWER), ("{no room aside", Trouble.DAMAGED)]
)
def test_what_cannot_be_read_or_moved_is_never_overwritten(text, trouble):
    storage = FakeStorage({GAME: text})
    storage.quota = storage.used if trouble is Trouble.DAMAGED else storage.quota
    tab = Tab(GAME, storage=storage)
    storage.quota = 10_000
    tab.win()
    assert tab.one("outcome")["data-outcome"] == "won"
    assert (storage.texts[GAME], notices(tab)[0]) == (text, words(trouble))

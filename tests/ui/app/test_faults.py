"""An exception stays in its screen."""

import pytest

from game.ui.solo import board, board_view, solo
from tests.support.tab import Tab


def explode(*_, **__):
    raise ZeroDivisionError("<b>boom</b>")


def exploding_job(*_):
    yield
    explode()


def late_job(tab):
    tab.platform.jobs_paused = True
    tab.click("Hint")
    tab.platform.finish_jobs()


FAULTS = {
    "view": (board_view, "status", explode, lambda tab: tab.page.came_online()),
    "action": (board, "play", explode, lambda tab: tab.press("Enter")),
    "key": (board.Board, "key", explode, lambda tab: tab.press("1")),
    "timer": (board_view, "clock", explode, lambda tab: tab.wait(1)),
    "job": (board, "advise", exploding_job, lambda tab: tab.click("Hint")),
    "late job": (board, "advise", exploding_job, late_job),
    "opening": (solo, "open_screen", explode, lambda tab: tab.go("solo/standard")),
}


@pytest.fixture
def tab():
    tab = Tab("solo/standard")
    tab.miss()
    tab.press(*"5566")
    tab.platform.faults = []
    return tab


@pytest.mark.parametrize("where", FAULTS)
def test_a_fault_has_a_way_home_and_loses_nothing(tab, where, monkeypatch):
    module, name, broken, provoke = FAULTS[where]
    saved = dict(tab.storage.texts)
    with monkeypatch.context() as patch:
        patch.setattr(module, name, broken)
        provoke(tab)
        tab.wait(60)
        assert tab.all("fault") and len(tab.platform.faults) == 1
        assert "ZeroDivisionError: <b>boom</b>" in tab.text
        tab.click("Home")
        assert tab.controls("Daily") and tab.storage.texts == saved
    tab.go("solo/standard")
    assert (len(tab.all("row")), tab.one("draft")["data-guess"]) == (1, "5566")


def test_the_details_can_be_copied_and_the_screen_tried_again(tab, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(board, "play", explode)
        tab.press("Enter")
    tab.click("Copy the details")
    assert tab.platform.shared[-1].startswith("#/solo\nTraceback")
    tab.platform.texts.clear()  # a traceback is for a developer, and stays in English
    tab.click("Try again")
    tab.press("Enter")
    assert len(tab.all("row")) == 2 and tab.platform.history == ["solo/standard"]

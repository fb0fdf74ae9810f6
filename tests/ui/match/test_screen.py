"""The match screen on a slow link to a table of people, as in a room or online."""

import pytest

from game.host.notice import Error
from game.ui.match.link import MatchLink
from game.ui.match.screen import MatchScreen
from tests.host.sitting import Sitting
from tests.support.tab import Tab


class SlowLink(MatchLink):
    """Ada's tab. Nothing travels in either direction until `sync`."""

    def __init__(self, *names, **terms):
        self.table, self.tab, self.outbox = Sitting(*names, **terms), Tab(), []
        self.tab.page.swap(lambda: MatchScreen(self.tab.page, self))
        self.sync()

    def send(self, message):
        self.outbox.append(message)

    def sync(self):
        inbox = self.table.inbox["ada"]
        while self.outbox or inbox:
            while self.outbox:
                self.table.send("ada", self.outbox.pop(0))
            while inbox:
                self.tab.page.handler(self.tab.page.screen.receive)(inbox.pop(0))

    def wait(self, seconds):
        self.table.wait(seconds)
        self.tab.wait(seconds)
        self.sync()


def test_a_guess_on_its_way_is_shown_and_cannot_be_sent_again():
    ada = SlowLink()
    ada.tab.guess("1234")
    ada.tab.guess("5678")
    assert "Sending" in ada.tab.text and len(ada.outbox) == 1
    ada.sync()
    assert (ada.tab.one("row")["data-guess"], ada.tab.one("draft")["data-guess"]) == (
        "1234",
        "5678",
    )


@pytest.mark.parametrize(("keys", "arrives", "kept"), [("12", False, "12"), ("1234", True, "")])
def test_digits_survive_a_reload_until_they_have_been_played(keys, arrives, kept):
    ada = SlowLink()
    ada.tab.guess(keys)
    if arrives:
        ada.sync()
    seen = ada.tab.page.screen.seen
    ada.tab.reload(closing=False)
    ada.draft = None
    ada.tab.page.swap(lambda: MatchScreen(ada.tab.page, ada))
    ada.tab.page.handler(ada.tab.page.screen.receive)(seen)
    assert ada.tab.one("draft")["data-guess"] == kept


def test_a_lost_guess_is_sent_again_on_return():
    ada = SlowLink()
    ada.tab.guess("1234")
    ada.outbox.clear()
    ada.table.rejoin("ada")
    ada.sync()
    assert ada.tab.one("row")["data-guess"] == "1234"


def test_a_guess_that_came_too_late_goes_back_into_the_row():
    ada = SlowLink()
    ada.tab.guess("1234")
    ada.wait(15)
    assert (ada.tab.all("row"), ada.tab.one("draft")["data-guess"]) == ([], "1234")
    assert "That turn was over" in ada.tab.text


def test_a_refused_guess_goes_back_into_the_row():
    ada = SlowLink()
    ada.tab.guess("1234")
    ada.outbox.clear()
    ada.table.inbox["ada"].append(Error("too_fast", "Slow down."))
    ada.sync()
    assert ada.tab.one("draft")["data-guess"] == "1234" and ada.tab.all("your-turn")


def test_the_turn_is_cued_once_and_named_in_the_title():
    ada = SlowLink("bob", "ada")
    assert ada.tab.platform.cues == [] and not ada.tab.controls("Skip wait")
    ada.table.miss()
    ada.table.rejoin("ada")
    ada.sync()
    assert len(ada.tab.platform.cues) == 1 and ada.tab.platform.title.startswith("Your turn")


def test_the_idle_warning_and_then_the_penalty_are_shown():
    ada = SlowLink(kind="casual")
    ada.wait(30)
    assert "match is cancelled" in ada.tab.text and "match is cancelled" in ada.tab.spoken[-1]
    ada.wait(30)
    assert ada.tab.one("outcome")["data-outcome"] == "cancelled"
    assert "Rating change -30" in ada.tab.text


def test_a_disconnected_seat_is_counted_down():
    ada = SlowLink(turn=60)
    ada.table.drop("bob")
    ada.wait(5)
    assert ada.tab.spoken[-1] == "bob is disconnected."
    ada.tab.wait(10.5)
    assert "away 45s" in ada.tab.text


def test_a_player_who_resigns_watches_the_rest_and_is_free_to_go():
    ada = SlowLink("ada", "bob", "eve")
    ada.tab.click("Resign")
    ada.tab.click("Forfeit")
    ada.sync()
    assert "The others continue" in ada.tab.text
    assert not ada.tab.all("draft") and not ada.tab.all("outcome")
    ada.tab.go("practice")
    assert ada.tab.controls("Start")


def test_the_question_closes_if_the_match_ends_first():
    ada = SlowLink()
    ada.tab.click("Resign")
    ada.table.resign("bob")
    ada.sync()
    assert ada.tab.one("outcome").text == "You win bob forfeited." and not ada.tab.dom.all("dialog")
    assert "leaves no record" in ada.tab.text and not ada.tab.controls("Match details")


@pytest.mark.parametrize("over", [False, True])
def test_a_name_stays_text(over):
    ada = SlowLink("<q x=y>", "ada")
    ada.table.miss()
    if over:
        ada.table.resign("<q x=y>")
    ada.sync()
    assert "<q x=y>" in ada.tab.text and not ada.tab.dom.all("q")

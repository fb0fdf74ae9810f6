import pytest

from tests.support.platform import ADDRESS
from tests.support.tab import Tab


@pytest.fixture
def winner():
    tab = Tab("solo/hard")
    tab.miss()
    tab.wait(62)
    tab.win()
    tab.click("Share")
    return tab


def test_a_shared_result_has_markers_and_no_symbols(winner):
    winner.click("Send this result")
    title, facts, first, last, address = winner.platform.shared[-1].splitlines()
    assert (title, facts, address) == ("Code Breaker · Solo · Hard", "2/10 · 1:02 · Clean", ADDRESS)
    assert (len(first), last) == (5, "🟢" * 5)
    assert set(first) <= set("🟢🟡⚫")


def test_a_replay_is_a_replay_and_does_not_count(winner):
    secret = winner.secret()
    winner.click("Replay")
    winner.miss()
    winner.reload()
    winner.guess(secret)
    assert winner.dom.all("h1")[0].text == "Replay"
    assert winner.one("outcome")["data-outcome"] == "won"
    assert winner.all("assisted") and not winner.controls("Reply")
    winner.click("Review")
    winner.wait(1)
    assert len(winner.all("verdict")) == 2
    winner.go("records")
    assert winner.one("records-hard")["data-games"] == "1"

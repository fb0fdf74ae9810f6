import pytest

from game.rules.challenges.challenge import Person
from game.rules.puzzle import Puzzle
from game.ui.board.symbols import numbers
from tests.support.challenges import (
    BO,
    SECRET,
    challenge_of,
    code_of,
    crack_in,
    named_link,
    reply_to,
    route_to,
    score,
    shown_link,
    table,
)
from tests.support.tab import Tab

PUZZLE = Puzzle.parse("46r-315512-152521-050102")
ANSWER = numbers(code_of(PUZZLE))


@pytest.fixture
def ada():
    """She has cracked a code in three, and made a challenge of it."""
    tab = Tab("solo/standard")
    crack_in(tab, 3)
    tab.code = tab.secret()
    tab.click("Challenge")
    tab.link = named_link(tab, "Ada")
    return tab


def replied(route, name, guesses, seed):
    tab = Tab(route, seed=seed)
    crack_in(tab, guesses)
    tab.click("Reply")
    return tab, named_link(tab, name)


def test_a_newcomer_sees_who_sent_it_what_to_do_and_what_the_markers_mean(ada):
    bo = Tab(ada.link, seed=1)
    for words in (
        "Ada challenges you",
        "To beat: 3 guesses",
        "Guess the 4 hidden",
        "right symbol, wrong slot",
    ):
        assert words in bo.text
    assert bo.secret() == ada.code
    bo.click("New here?")
    bo.press("4", "Enter", "c", "Enter", "a", "b", "c", "1", "2", "3", "4")
    bo.click("Play your challenge")
    assert bo.route == ada.link


def test_a_reply_has_a_name_and_joins_the_senders_table(ada):
    bo, reply = replied(ada.link, "Bo", 2, seed=1)
    assert table(bo) == ["Ada 3 guesses · 0:00", "Bo You 2 guesses · 0:00"]
    assert bo.controls("Play today’s Daily") and bo.controls("Send one back")
    bo.click("Send the link")
    assert bo.platform.shared[-1].startswith("I cracked your code in 2 guesses.")
    for _ in range(2):
        ada.go(reply)
    assert table(ada) == ["Ada You 3 guesses · 0:00", "Bo 2 guesses · 0:00"]
    assert score(ada) == score(bo) == {"Ada": 0, "Bo": 1}
    ada.click("2 guesses")
    ada.wait(1)
    assert len(ada.all("verdict")) == 2 and "Bo" in ada.dom.all("h1")[0].text
    bo.go("records")
    assert bo.one("records-standard")["data-games"] == "0"


def test_a_reply_needs_a_name(ada):
    bo = Tab(ada.link, seed=1)
    bo.win()
    bo.click("Reply")
    bo.submit(name=" ")
    assert "A name has" in bo.text and not bo.all("share-link")


def test_the_board_its_review_and_reply_outlast_a_reply_and_a_reload(ada):
    bo, reply = replied(ada.link, "Bo", 2, seed=1)
    bo.click("Send the link")
    bo.reload()
    assert len(bo.all("row")) == 2
    bo.click("Reply")
    assert named_link(bo, "Bo") == reply
    bo.go(f"review/{ada.link}")
    bo.wait(1)
    assert len(bo.all("verdict")) == 2
    bo.go(bo.controls("Done")[0]["href"].removeprefix("#/"))
    assert len(bo.all("row")) == 2 and bo.controls("Reply")


def test_another_friends_reply_gives_no_second_go_and_stands_beside_the_loss(ada):
    cy = Tab(ada.link, seed=2)
    for _ in range(10):
        cy.miss()
    bo, reply = replied(ada.link, "Bo", 2, seed=1)
    cy.go(reply)
    assert cy.one("outcome")["data-outcome"] == "lost"
    assert table(cy)[1:] == ["You Not cracked · 0:00", "Bo 2 guesses · 0:00"]
    bo.click("Close")
    bo.click("Challenge")
    passed_on = named_link(bo, "Bo")
    for tab, rows in (cy, 10), (ada, 3):
        tab.go(passed_on)
        assert len(tab.all("row")) == rows and tab.all("outcome")


def test_a_players_own_links_change_nothing(ada):
    bo, reply = replied(ada.link, "Bo", 2, seed=1)
    ada.go(ada.link)
    bo.go(reply)
    assert not ada.all("draft") and shown_link(ada) == ada.link
    assert (table(ada), len(table(bo))) == (["Ada You 3 guesses · 0:00"], 2)


def test_a_reply_gives_a_stranger_the_game_and_no_review_before_it(ada):
    _, reply = replied(ada.link, "Bo", 2, seed=1)
    cy = Tab(reply, seed=2)
    assert cy.all("draft")
    cy.click("Results")
    cy.go(f"{reply}/review/1/1")
    assert len(cy.all("entry")) == 1 and not cy.all("verdict") and not cy.controls("2 guesses")


def send_back(tab, name, guesses):
    tab.click("Send one back")
    fresh = tab.secret()
    tab.reload()
    assert tab.secret() == fresh
    crack_in(tab, guesses)
    tab.click("Reply")
    return named_link(tab, name)


def test_a_duel_keeps_its_score_even_where_a_link_opens_in_a_browser_that_knows_nothing(ada):
    bo = Tab(ada.link, seed=1)
    crack_in(bo, 2)
    ada.go(send_back(bo, "Bo", 4))
    assert score(ada) == score(bo) == {"Ada": 0, "Bo": 1}
    ada.click("Hint")
    ada.press("Delete")
    ada.win()
    in_chat_app = Tab(send_back(ada, "Ada", 2), seed=5)
    assert score(in_chat_app) == score(ada) == {"Ada": 0, "Bo": 2}
    crack_in(in_chat_app, 3)
    in_chat_app.click("Reply")
    ada.go(named_link(in_chat_app, "Bo"))
    assert score(ada) == score(in_chat_app) == {"Ada": 1, "Bo": 2}
    ada.go("challenges")
    assert len(ada.controls("Duel with Bo")) == 1


def test_items_are_played_in_order_are_saved_and_may_bar_the_aids():
    route = route_to(challenge_of(SECRET, PUZZLE, aids=False))
    bo = Tab(f"{route}/2")
    assert "1 of 2" in bo.text and not bo.controls("Hint") and not bo.controls("Nudge")
    crack_in(bo, 2)
    bo.reload()
    bo.click("Continue")
    bo.guess("1111")
    bo.click("Skip")
    bo.click("Keep playing")
    assert "2 of 2" in bo.text and not bo.controls("Nudge")
    bo.go(route_to(challenge_of(title="Another")))
    bo.go("")
    bo.click("Challenge from Ada")
    bo.press("Delete")
    bo.guess(ANSWER)
    assert table(bo) == ["You 2 2 guesses 2 2 tries 2/2"]
    bo.go("")
    assert not bo.controls("Challenge from Ada")


def test_a_finished_puzzle_is_passed_on_with_its_result():
    ada = Tab(f"puzzles/{PUZZLE.token}")
    ada.click("Nudge")
    ada.guess(ANSWER)
    ada.click("Challenge")
    bo = Tab(named_link(ada, "Ada"), seed=1)
    bo.click("Skip")
    bo.click("Skip")
    assert table(bo) == ["Ada 1 try · Assisted", "You Not solved"]


def test_the_daily_cannot_be_made_a_challenge():
    tab = Tab("daily")
    tab.win()
    tab.go("challenges/from/daily/2027-03-10")
    assert "no finished game" in tab.text


def test_a_name_and_a_title_stay_text():
    challenge = challenge_of(title="<script>x</script>")
    tab = Tab(route_to(challenge, reply_to(challenge, Person(3, '"><img src=x>'), 2)))
    tab.win()
    for route in f"{tab.route}/table", "challenges", tab.route:
        assert not tab.dom.all("script") and not tab.dom.all("img")
        tab.go(route)
    assert tab.all("entry")[-1]["data-name"] == '"><img src=x>'


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (route_to(challenge_of())[:-5], "damaged or incomplete"),
        ("challenge/" + "Ag7" * 100_000, "too long"),
        (route_to(challenge_of(Puzzle.parse("46r-315512"))), "damaged"),
    ],
    ids=["cut", "oversized", "no puzzle"],
)
def test_a_bad_link_is_refused_and_nothing_is_kept(route, words):
    tab = Tab(route)
    assert words in tab.text and tab.controls("Home")
    assert not tab.storage.names("challenge-table/")


@pytest.mark.parametrize("after", [").", "”", "。", "_", "-", "/", "?fbclid=x", "Thanks"])
def test_what_a_chat_app_adds_to_a_link_is_passed_over(after):
    assert Tab(route_to(challenge_of()) + after).secret() == "1234"


def test_a_challenge_plays_where_storage_is_blocked():
    tab = Tab()
    tab.storage.blocked = True
    tab.go(route_to(challenge_of()))
    tab.win()
    tab.click("Reply")
    assert Tab(named_link(tab, BO.name)).secret() == "1234"

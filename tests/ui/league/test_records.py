"""The gate, the front page, Profile, History, Match details and the leaderboards."""

import pytest

from game.saves.league.history import YOU
from game.saves.league.ledger import load_ledger, record_result
from game.ui.league.sources.device import LeagueOnDevice
from game.ui.league.venue import PAGES
from tests.league.results import result, with_player
from tests.support.matches import NOON, device_on, league
from tests.support.pseudo import pseudo
from tests.support.tab import Tab


def entries(tab):
    return [a for a in tab.dom.all("a") if a["href"].startswith("#/match/")]


def headings(tab):
    return [heading.text for heading in tab.dom.all("h2")]


@pytest.mark.parametrize(
    ("route", "title"),
    [
        ("play", "Select Match"),
        ("history", "History"),
        ("profile", "Profile"),
        ("leaderboards", "Leaderboards"),
    ],
)
def test_the_gate_goes_on_to_where_the_guest_was_heading(route, title):
    tab = Tab(route)
    assert "A name unlocks" in tab.text
    assert bool(tab.controls("Just look")) == (route == "leaderboards")
    tab.submit(name="  李明 ")
    assert tab.route == route and tab.platform.title.startswith(title)
    assert "on this device" in tab.text
    tab.go("play")
    assert "李明" in tab.text and "Locked" not in tab.text


@pytest.mark.parametrize(("name", "reason"), [("A" * 21, "1 to 20"), ("Cipher", "keeps that name")])
def test_the_gate_says_why_a_name_will_not_do(name, reason):
    tab = Tab("play")
    tab.submit(name=name)
    assert reason in tab.dom.all(role="alert")[0].text and tab.storage.texts == {}


def test_a_guest_may_just_look_at_empty_leaderboards_and_stays_a_guest():
    tab = Tab("leaderboards")
    tab.click("Just look")
    assert "Nobody is here yet" in tab.text and tab.storage.texts == {}


def test_the_front_page_has_statistics_play_recent_matches_and_top_players():
    tab = Tab("play", storage=league(10))
    assert "Played 10" in tab.text and tab.controls("Find match")
    assert [a["href"] for a in entries(tab)] == [f"#/match/{n:016x}" for n in (10, 9, 8)]
    assert "Top players" in headings(tab)


@pytest.mark.parametrize("route", PAGES)
def test_each_page_of_the_league_leads_to_the_others(route):
    (ways,) = Tab(route, storage=league(1)).dom.all("nav")
    assert [(a["href"], a.attributes.get("aria-current")) for a in ways.all("a")] == [
        (f"#/{page}", "page" if page == route else None) for page in PAGES
    ]


def test_history_is_grouped_by_the_players_own_days():
    tab = Tab("history", storage=league(3, apart=86400))
    assert headings(tab) == ["Today", "Yesterday", "8 March 2027"]
    tab = Tab("history", storage=tab.storage, start="2027-03-11T09:00", zone="Pacific/Auckland")
    assert headings(tab) == ["Today", "Yesterday", "9 March 2027"]


def test_history_loads_more_until_every_match_is_shown_once():
    tab = Tab("history", storage=league(45))
    for shown in 20, 40:
        assert len(entries(tab)) == shown
        tab.click("Show more")
    assert [a["href"] for a in entries(tab)] == [f"#/match/{n:016x}" for n in range(45, 0, -1)]
    assert not tab.controls("Show more")


@pytest.mark.parametrize(
    ("filter", "word"),
    [("Ranked", "Ranked"), ("Casual", "Casual"), ("Wins", "Won"), ("Losses", "Lost")],
)
def test_a_filter_shows_exactly_its_matches_and_survives_a_look_at_one(filter, word):
    tab = Tab("history", storage=league(12))
    expected = [a.text for a in entries(tab) if word in a.text]
    tab.click(filter)
    tab.click(expected[0])
    tab.back()
    assert [a.text for a in entries(tab)] == expected


def test_private_explains_that_rooms_leave_no_record():
    tab = Tab("history/private", storage=league(3))
    assert "rooms leave no record" in tab.text and not entries(tab)


def test_details_show_codes_disconnects_forfeits_and_that_matchs_own_totals():
    storage = league(3)
    match = result("lost", "cancelled", "cancelled", id="abc", disconnects=2, forfeited=True)
    record_result(device_on(storage), with_player(match, 0, YOU), NOON)
    tab = Tab("match/abc", storage=storage)
    assert "disconnected 2 times · forfeited" in tab.text and "-30 Rating" in tab.text
    assert tab.dom.all(aria_label="0 1 2 3 4") and tab.dom.all(aria_label="1 2 3 4 5")
    assert "Guesses 11 Winning guesses 0" in tab.text
    tab.go("match/unknown")
    assert "not in your History" in tab.text


@pytest.mark.parametrize(
    "route", ["history/odd", "match", "match/a/b", "play/x", "profile/x", "practice/x"]
)
def test_an_address_that_leads_nowhere_says_so(route):
    assert "Page not found" in Tab(route, storage=league()).text


@pytest.mark.parametrize("board", ["Rating", "Points"])
def test_a_leaderboard_lists_those_who_played_and_the_players_own_rank(board):
    tab = Tab("leaderboards", storage=league(3))
    tab.click(board)
    ledger = load_ledger(tab.page.device)
    assert len(tab.dom.all("main")[0].all("li")) == 1 + len(ledger.simulated) < 8
    assert tab.text.count("simulated") == len(ledger.simulated)
    own = tab.dom.all(aria_label="Your rank")[0].text
    assert own.endswith(f"Ada you {getattr(ledger.you, board.lower())}")


def test_profile_shows_locked_and_unlocked_achievements_the_chart_and_the_badge():
    assert "Top 10" not in Tab("profile", storage=league()).text
    storage = league()
    record_result(device_on(storage), with_player(result("won", "lost", seconds=60), 0, YOU), NOON)
    tab = Tab("profile", storage=storage)
    assert "Top 10" in tab.text and "under 90 seconds. Unlocked" in tab.text
    assert tab.text.count("Locked") == 3
    assert tab.dom.all("svg", role="img")[0].name.startswith("Rating is now 16.")


def test_renaming_keeps_the_record():
    tab = Tab("profile", storage=league(3))
    tab.click("Change name")
    tab.submit(name="x" * 21)
    assert "1 to 20" in tab.text
    tab.submit(name="<b>Grace")
    assert "<b>Grace" in headings(tab) and "Played 3" in tab.text
    tab.go("leaderboards")
    assert "<b>Grace" in tab.text and "Ada" not in tab.text


def test_deleting_asks_first_and_erases_only_the_league():
    tab = Tab("solo/easy", storage=league(30))
    tab.miss()
    solo = tab.storage.get("solo/easy")
    tab.go("profile")
    tab.click("Delete profile")
    tab.click("Cancel")
    assert tab.storage.get("league/name")
    tab.click("Delete profile")
    tab.click("Delete")
    assert tab.route == ""
    assert tab.storage.texts == {"solo/easy": solo}


@pytest.mark.parametrize(
    ("route", "request_", "expected"),
    [
        ("play", "history", "Won 2"),
        ("profile", "profile", "Played 3"),
        ("history", "history", "Today"),
        ("leaderboards", "leaderboard", "Ada you"),
        (f"match/{1:016x}", "match", "Winning guesses"),
    ],
)
def test_a_slow_or_failing_league_is_said_so_and_can_be_asked_again(
    monkeypatch, route, request_, expected
):
    answer, asked = getattr(LeagueOnDevice, request_), []
    monkeypatch.setattr(LeagueOnDevice, request_, lambda *arguments: asked.append(arguments))
    tab = Tab(route, storage=league(3))
    assert "Loading" in tab.text
    tab.page.handler(asked[0][-1])(pseudo("No connection."))
    assert "No connection." in tab.text and "Loading" not in tab.text
    tab.click("Try again")
    tab.page.handler(answer)(*asked[1])
    assert expected in tab.text and "No connection." not in tab.text

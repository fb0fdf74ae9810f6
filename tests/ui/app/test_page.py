"""The page itself, and the small screens."""

import pytest

from game.site import HallOfFame, Site
from tests.support.tab import Tab


@pytest.mark.parametrize(
    "route",
    [
        "nowhere",
        "solo",
        "solo/nightmare",
        "solo/easy/1",
        "daily/tomorrow",
        "daily/0001-01-01",
        "help/x",
    ],
)
def test_an_unknown_address_has_a_way_home(route):
    tab = Tab(route)
    assert "Page not found" in tab.text
    tab.click("Home")
    assert tab.controls("Daily")


def test_leaving_a_screen_ends_its_timers_and_jobs():
    tab = Tab("solo/standard")
    tab.miss()
    tab.platform.jobs_paused = True
    tab.click("Hint")
    tab.go("settings")
    tab.platform.finish_jobs()
    midnight = tab.page.now() + tab.page.seconds_to_midnight()
    assert [due for due, _ in tab.platform.timers] == [midnight]
    tab.back()
    assert not tab.all("assisted")


def test_an_update_is_offered_and_waits():
    tab = Tab("solo/easy")
    tab.page.offer_update()
    tab.miss()
    assert not tab.platform.updated
    tab.click("Update")
    assert tab.platform.updated


def test_settings_apply_at_once_and_are_kept():
    tab = Tab("settings")
    tab.click("Light")
    tab.click("Newest row first")
    assert tab.platform.theme == "light"
    assert "newest-first" in tab.another("solo/easy").platform.html


def test_how_to_play_works_through_a_repeated_symbol():
    tab = Tab("help")
    assert "The second 1 earns nothing" in tab.text
    (example,) = tab.dom.all(**{"class": "panel worked"})
    assert [e.name for e in example.all(role="img")] == [
        "1 red circle, 2 cyan square, 3 yellow triangle, 4 purple diamond",
        "1 red circle, 1 red circle, 2 cyan square, 5 green hexagon",
        *("1 Exact, 1 Color", "1 red circle", "2 cyan square", "1 red circle"),
    ]


def test_how_to_play_leads_to_the_lessons():
    tab = Tab("help/method")
    (lessons,) = tab.dom.all("a", href="#/learn")
    assert lessons.text == "Lessons"
    tab.click("First lesson")
    assert tab.all("lesson-option")


def test_support_shows_only_what_is_configured():
    bare = Tab("support")
    assert not bare.dom.all("a", target="_blank")
    assert "Hall of Fame" not in bare.text

    site = Site(discord_link="https://example.org/i", hall_of_fame=HallOfFame(backer=("<b>x</b>",)))
    tab = Tab("support", site=site)
    assert [link["href"] for link in tab.dom.all("a", target="_blank")] == [site.discord_link]
    assert "Backer <b>x</b>" in tab.text
    assert "Champion" not in tab.text


def test_how_to_play_leads_to_each_further_way_to_play():
    for name, route in ("Custom", "custom"), ("Crack mine", "crack"), ("challenge", "challenges"):
        tab = Tab("help/more")
        tab.click(name)
        assert tab.route == route and "Page not found" not in tab.text

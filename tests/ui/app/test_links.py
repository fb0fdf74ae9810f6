"""Every link opens, however a chat app has treated it."""

import json
from urllib.parse import quote

import pytest

from game.links import route_of, routes_in
from tests.support.tab import Tab
from tools.paths import ROOT

SAMPLES = [
    route
    for name in ("links-1.json", "links-puzzles-1.json")
    for route in json.loads((ROOT / "tests/samples" / name).read_text())
]
ROUTES = [*SAMPLES, "room/K7M2QX", "room/K7M2QX/watch", "daily", "learn/1", "solo/easy"]
ENDINGS = (*").!,;:]>\"'*~/…。）」", "?fbclid=x", "&utm_source=a", "#x", " join us", "%29", "で")


def treated(route):
    yield from (f"#/{route}{ending}" for ending in ENDINGS)
    yield "#" + quote(f"/{route}", safe="")
    yield quote(quote(f"#/{route})"))
    yield "#/" + route.replace("_", "\\_")
    yield f"#/{route[:8]}\u200b{route[8:]}\u2069"
    yield "#/" + quote(f"{route[:8]}\u00ad{route[8:]}")
    yield "#/" + route[0].upper() + route[1:]


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_survives_in_the_address_bar_and_in_a_message(route):
    for fragment in treated(route):
        assert route_of(fragment) == route, fragment
        assert routes_in(f"Look (https://example.org/game/{fragment}\nand tell me") == [route]


def test_italics_are_dropped_but_a_token_keeps_its_last_character():
    assert route_of("#/room/K7M2QX_") == "room/K7M2QX"
    assert route_of("#/challenge/ARpnBjk6EGwqckunpxB_H_G_") == "challenge/ARpnBjk6EGwqckunpxB_H_G_"


def test_a_message_gives_each_of_its_links():
    message = "[a](https://a.example/#/daily), https://l.example/?u=x%2F%23%2Flearn%2F2&h=1 #tag"
    assert routes_in(message) == ["daily", "learn/2"]


def test_a_daily_opens_from_inside_brackets():
    assert Tab("daily/2027-03-01)").all("draft")

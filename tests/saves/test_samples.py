"""What a release has stored must open in every later one. Add samples; never edit them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.lived_in import mutated, sample, storage_from
from tests.support.platform import FakeStorage
from tests.support.tab import Tab

SAVES = json.loads(sample("solo-1.json"))
LINKS = json.loads(sample("links-1.json"))


def rows(tab):
    return [(r["data-guess"], r["data-exact"], r["data-color"]) for r in tab.all("row")]


def test_saves_and_records_open_whole():
    tab = Tab("solo/expert", storage=storage_from("solo-1.json"))
    assert rows(tab) == [("11223", "0", "1"), ("41567", "0", "4")]
    assert (tab.one("draft")["data-guess"], tab.platform.theme) == ("_18", "light")
    assert tab.controls("Slot 2: 1 red circle, held") and tab.controls("7 pink star, crossed out")
    assert tab.all("assisted") and tab.all("lens-count") and "1:05" in tab.text
    tab.go("records")
    standard = tab.one("records-standard")
    assert [standard[f"data-{name}"] for name in ("games", "wins", "clean-wins")] == ["3", "2", "1"]
    assert tab.one("streak").text == "2"
    for key in SAVES:
        tab.go(key)
    assert not tab.all("notice")
    assert tab.storage.texts.keys() >= SAVES.keys()


@pytest.mark.parametrize(("route", "secret"), LINKS.items())
def test_a_link_still_leads_to_its_code(route, secret):
    assert Tab(route).secret() == secret


@settings(max_examples=80)
@given(st.data())
def test_a_damaged_save_never_stops_the_game(data):
    key = data.draw(st.sampled_from([key for key in SAVES if not key.startswith("crack/")]))
    text = json.dumps(data.draw(mutated(json.loads(SAVES[key]))))
    tab = Tab("records", storage=FakeStorage(SAVES | {key: text}))
    for route in "", "archive", key:
        tab.go(route)
    if tab.all("notice"):
        assert text in tab.storage.texts.values()
    tab.guess("123")
    for other in SAVES.keys() - {key}:
        was, now = json.loads(SAVES[other]), json.loads(tab.storage.texts[other])
        if other == "solo/custom":  # Evasive, so it has been saved again with a code that fits
            was, now = was["guesses"], now["guesses"]
        assert now == was

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.codec import Malformed
from game.league.profile import CHART_POINTS
from game.saves.backup.league import league_words, open_part
from game.saves.formats import Newer
from game.saves.identity import IDENTITY, Identity
from game.saves.league.history import KEPT_MATCHES, YOU
from game.saves.league.ledger import load_history, load_ledger, load_profile, record_result
from game.saves.matches import CHOICES, LIVE_MATCH
from tests.league.results import result, with_player
from tests.support.matches import NOON, device_on, league
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
from tools.paths import ROOT

SAMPLES = json.loads((ROOT / "tests/samples/matches-1.json").read_text(encoding="utf-8"))
SAMPLE_LEAGUE = {key: text for key, text in SAMPLES.items() if key.startswith("league/")}


class Watched(FakeStorage):
    def __init__(self, texts):
        super().__init__(texts)
        self.read = set()

    def get(self, key):
        self.read.add(key)
        return super().get(key)


def test_a_result_recorded_twice_counts_once():
    storage = league()
    match = with_player(result("won", "lost"), 0, YOU)
    awards = record_result(device_on(storage), match, NOON)
    before = dict(storage.texts)
    assert record_result(device_on(storage), match, NOON + 5) == awards
    assert storage.texts == before


def test_a_match_comes_back_from_storage_as_it_went_in():
    storage = league()
    names = ("Rotor", "ada", "Cipher")
    match = result("drawn", "lost", "drawn", names=names, disconnects=1, first_guess_wins=1)
    match = with_player(match, 1, YOU)
    awards = record_result(device_on(storage), match, NOON)
    [entry] = load_history(device_on(storage))
    assert (entry.seat, entry.record.result, entry.record.awards) == (1, match, awards)


def test_after_5000_matches_totals_are_exact_storage_is_small_and_history_reads_as_little():
    storage = league(5000)
    device = device_on(storage)
    ledger, profile = load_ledger(device), load_profile(device)
    standings = [ledger.you, *ledger.simulated.values()]
    assert ledger.you.played == sum(s.won for s in standings) == 5000
    assert sum(s.points for s in standings) == 3 * 5000
    assert [entry.number for entry in load_history(device)] == [
        *range(5000, 5000 - KEPT_MATCHES, -1)
    ]
    assert CHART_POINTS // 2 <= len(profile.ratings) <= CHART_POINTS
    assert profile.ratings[-1].rating == ledger.you.rating
    assert storage.used < 700_000

    many, few = Watched(storage.texts), Watched(league(50).texts)
    for watched in many, few:
        Tab("history", storage=watched)
    assert len(many.read) == len(few.read)


def test_a_damaged_ledger_is_set_aside_and_added_up_again_from_the_history():
    storage = league(45)
    whole = load_ledger(device_on(storage))
    storage.texts["league/ledger"] = half = storage.texts["league/ledger"][:500]
    tab = Tab("profile", storage=storage)
    assert "damaged" in tab.one("notice").text and half in storage.texts.values()
    assert load_ledger(device_on(storage)) == whole


def test_a_ledger_that_was_added_up_again_but_did_not_fit_is_not_lost():
    storage = league(45)
    whole = load_ledger(device_on(storage))
    storage.texts["league/ledger"] = "{"
    storage.quota = storage.used + 100
    Tab("profile", storage=storage)
    assert "league/ledger" not in storage.texts
    assert load_ledger(Tab("profile", storage=storage).page.device) == whole


def test_a_damaged_sheet_costs_only_its_own_detail():
    storage = league(45)
    storage.texts["league/history/1"] = "{"
    tab = Tab("history", storage=storage)
    numbers = [entry.number for entry in load_history(tab.page.device)]
    assert numbers == [*range(45, 40, -1), *range(20, 0, -1)]
    assert load_ledger(tab.page.device).you.played == 45


def test_a_whole_league_is_summarised_in_a_line():
    assert league_words(league().texts) == "Ada: no matches yet"
    assert league_words(league(1).texts) == "Ada: 1 match, Rating 16, Points 3"


@pytest.mark.parametrize("key", SAMPLE_LEAGUE)
def test_a_damaged_newer_or_misnamed_part_of_a_league_does_not_open(key):
    text = SAMPLE_LEAGUE[key]
    with pytest.raises(Malformed):
        open_part(key, text[: len(text) // 2])
    with pytest.raises(Newer):
        open_part(key, text.replace('"version":1', '"version":99'))
    with pytest.raises(Malformed):
        open_part(f"{key}x", text)


def leaves(data):
    """Each plain value in a document, as its container and its place there."""
    for place in data if isinstance(data, dict) else range(len(data)):
        if isinstance(data[place], dict | list) and data[place]:
            yield from leaves(data[place])
        else:
            yield data, place


@pytest.mark.parametrize("key", ["league/history/0", "league/chart", "league/match", "practice"])
@settings(max_examples=20)
@given(st.data())
def test_a_save_with_an_odd_value_is_set_aside_or_can_be_used(key, data):
    document = json.loads(SAMPLES[key])
    container, place = data.draw(st.sampled_from(list(leaves(document))))
    odd = [-1, 0, 7, 2**50] if type(container[place]) in (int, float) else [None, "", "9", True, []]
    container[place] = data.draw(st.sampled_from(odd))
    tab = Tab("history", storage=FakeStorage(SAMPLES | {key: json.dumps(document)}))
    for route in "profile", *(f"match/{n:016x}" for n in (1, 2, 3)), "practice", "play":
        tab.go(route)
        if tab.controls("Resume"):
            tab.click("Resume")
            tab.press("1", "s")
        assert tab.dom.all("h1")


def test_the_first_formats_still_open():
    assert IDENTITY.format.loads(SAMPLES["identity"]) == Identity("device")
    assert CHOICES.format.loads(SAMPLES["match-choices"]).league.seats == 3
    assert LIVE_MATCH.loads(SAMPLES["practice"]).draft.symbols == (4, 2)
    tab = Tab("history", storage=FakeStorage(SAMPLES))
    assert tab.text.count("vs ") == 3
    tab.go("profile")
    assert "Ада" in tab.text and "Played 3" in tab.text and tab.dom.all("figure")
    for route in "practice", "play":
        tab.go(route)
        tab.click("Resume")
        assert tab.all("row") and not tab.all("notice")

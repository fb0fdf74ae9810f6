"""Old pages meet new relays, and a page can word what the relay says."""

import json
from dataclasses import is_dataclass
from typing import Literal, get_args, get_origin, get_type_hints

import pytest

from game import codec
from game.host.league.messages import FromLeague
from game.host.match.messages import Guess
from game.host.match.terms import Terms
from game.host.notice import Error
from game.host.room.messages import FromRoom, Join
from game.host.wire import FROM_A_LATER_RELAY, SERVER_ERROR, Goodbye, frame, read_answer
from game.league.history import HistoryPage
from game.league.leaderboard import BoardPage
from game.league.profile import Profile
from game.league.settlement import Award
from tests.support.matches import league, near_miss
from tests.support.network import World
from tests.support.relay import Client, RunningRelay
from tests.support.rooms import CODE, secret, started, token

# Installed pages of the first release end a match at any other value.
VERSION_1_CHOICES = {
    "FIVE_HUNDRED_MATCHES FLAWLESS_FIVE HUNDRED_WINS SPEEDSTER",
    "cancelled decided void walkover",
    "cancelled decided walkover",
    "cancelled drawn lost won",
    "casual computer pass_and_play ranked room",
    "casual ranked",
    "correct present wrong",
    "counted hardcore standard",
    "over round_result turn",
}
# Only a client that has said it knows parties is sent these.
PARTY_CHOICES = {"easy expert hard standard", "over round standings"}
LATER_VALUES = {
    "kind": "tournament",
    "level": "foggy",
    "turn_seconds": 45,
    "ending": "on_points",
    "outcome": "promoted",
    "tiles": ["near"] * 4,
}


def choices_in(kind):
    if get_origin(kind) is Literal:
        return {kind}
    parts = get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind)
    return {choice for part in parts for choice in choices_in(part)}


def test_version_1_gains_no_value_and_each_choice_has_a_stand_in():
    choices = choices_in(FromRoom | FromLeague | Profile | BoardPage | HistoryPage)
    values = {" ".join(sorted(get_args(choice))) for choice in choices}
    assert values == VERSION_1_CHOICES | PARTY_CHOICES
    assert choices == set(FROM_A_LATER_RELAY.stand_ins)


def later(data):
    """As a later relay might say it: a new field in every object, and new values."""
    if isinstance(data, list):
        return [later(item) for item in data]
    if not isinstance(data, dict):
        return data
    changed = {key: LATER_VALUES.get(key, later(value)) for key, value in data.items()}
    if data.get("phase") in ("turn", "over"):
        changed["phase"] = "sudden_death"
    return changed | {"weather": {"wind": [1, 2]}}


def test_a_page_plays_a_whole_match_on_a_later_relay(monkeypatch):
    noise = ['{"type":"applause"}', '{"type":"seat_view","match":7}', "[]", "not JSON"]
    texts = Client.texts
    monkeypatch.setattr(
        Client,
        "texts",
        lambda self: [t for x in texts(self) for t in (json.dumps(later(json.loads(x))), *noise)],
    )
    with RunningRelay() as relay:
        world = World(relay)
        ada = world.tab("room", storage=league(name="Ada"))
        ada.click("Match")
        ada.click("Create room")
        world.settle()
        bob = world.tab(ada.route, storage=league(name="Bob"))
        ada.click("Start")
        world.settle()
        ada.guess(near_miss(secret(relay)))
        world.settle()
        assert len(ada.all("row")) == len(bob.all("row")) == 1
        bob.guess(secret(relay))
        world.wait(5)
        bob.guess(secret(relay))
        world.settle()
        assert ada.controls("Rematch") and bob.controls("Rematch")
        assert len(ada.platform.network.sockets) == 1


def test_an_unknown_achievement_is_left_out_and_a_changed_option_takes_its_default():
    award = '{"points":3,"rating_change":null,"rating":0,"unlocked":["OWL","SPEEDSTER"]}'
    assert read_answer(Award, award).unlocked == ("SPEEDSTER",)
    assert read_answer(Goodbye, '{"code":"x","message":"Y.","retry":"later"}') == Goodbye("x", "Y.")


@pytest.mark.parametrize("change", [{"level": "foggy"}, {"turn_seconds": 45}, {"on_device": 1}])
def test_everything_else_is_still_read_strictly(change):
    text = json.dumps(codec.encode(Terms("room", "standard", 4, 15)) | change)
    assert read_answer(Terms, text)
    with pytest.raises(codec.Malformed):
        codec.loads(Terms, text)


def test_a_refusal_crosses_the_wire_with_its_reason_and_numbers():
    with RunningRelay() as relay:
        ada, _ = started(relay)
        (error,) = ada.ask(Guess(ada.view["match"], 0, (1, 2)))
        (goodbye,) = relay.connect(f"rooms/{CODE}").ask(Join("x" * 21, token("x")))
    error = codec.decode(Error, error)
    assert (error.code, error.sentence) == ("bad_guess", "wrong_digit_count")
    assert error.facts == {"digits": 4}
    assert goodbye["code"] == "bad_name" and goodbye["reason"] and goodbye["facts"]
    assert json.loads(frame(SERVER_ERROR)).keys() == {"type", "code", "message", "retry"}

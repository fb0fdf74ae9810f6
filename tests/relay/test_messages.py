"""Released messages keep their meaning, and no frame upsets the parser."""

import json
import re
from dataclasses import fields, is_dataclass, replace
from types import UnionType
from typing import Union, get_args, get_origin, get_type_hints

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game import codec
from game.host.league.messages import FromLeague, ToLeague
from game.host.match.messages import SeatView
from game.host.notice import Error
from game.host.party.messages import PartyRules
from game.host.room.messages import FromRoom, RoomRules, ToRoom
from game.host.wire import SERVED_VERSIONS, Goodbye, Maintenance, Ping, Pong, frame
from game.league.settlement import Award
from game.league.standing import Achievement
from game.relay.settings import Limits
from game.relay.sockets.frames import encoded, read_message
from tests.support.lived_in import mutated, sample, still_holds
from tests.support.relay import RunningRelay
from tests.support.rooms import CODE, enter, party, started, table
from tools.paths import ROOT

INCOMING, OUTGOING = ToRoom | Ping, FromRoom | Pong | Maintenance | Goodbye


def samples_of(version):
    files = [
        json.loads(sample(f"{part}-messages-{version}.json")) for part in ("room", "party", "round")
    ]
    return {side: [message for file in files for message in file[side]] for side in files[0]}


def without(data, *keys):
    if isinstance(data, dict):
        return {key: without(item, *keys) for key, item in data.items() if key not in keys}
    return [without(item, *keys) for item in data] if isinstance(data, list) else data


SAMPLES = samples_of(1)
PAGE = (ROOT / "docs/messages.md").read_text(encoding="utf-8")

PIECES = [*'{}[]":,\\-.0e', "null", "1e999", "NaN", '"type"', '"guess"', "\\ud800", "\x00", "é"]
near_messages = st.sampled_from(SAMPLES["to_relay"]).flatmap(mutated).map(json.dumps)
texts = near_messages | st.lists(st.sampled_from(PIECES)).map("".join) | st.text()


@pytest.mark.parametrize("version", SERVED_VERSIONS)
def test_every_released_message_is_still_read_and_written(version):
    samples = samples_of(version)
    for kind, messages in (INCOMING, samples["to_relay"]), (OUTGOING, samples["from_relay"]):
        for message in messages:
            message = without(message, "knows_parties", "outdated")
            assert still_holds(message, json.loads(frame(codec.decode(kind, message))))


def test_every_message_has_a_sample_and_is_documented_with_its_fields():
    for union, side in (INCOMING, "to_relay"), (OUTGOING, "from_relay"):
        for kind in get_args(union):
            assert codec.tag(kind) in {message["type"] for message in SAMPLES[side]}
            names = [codec.tag(kind), *(field.name for field in fields(kind))]
            assert [name for name in names if f"`{name}`" not in PAGE] == []


def test_the_leagues_messages_are_documented_with_their_fields_and_so_is_the_award():
    page = PAGE + (ROOT / "docs/online.md").read_text(encoding="utf-8")
    kinds = *get_args(ToLeague | FromLeague), Award
    names = [*map(codec.tag, kinds), *(field.name for kind in kinds for field in fields(kind))]
    assert [name for name in (*names, *get_args(Achievement)) if f"`{name}`" not in page] == []


def test_every_code_of_an_error_or_a_goodbye_is_documented():
    sources = [*ROOT.glob("game/relay/*.py"), *ROOT.glob("game/host/**/*.py")]
    text = "".join(
        path.read_text(encoding="utf-8") for path in sources if path.parent.name != "league"
    )
    codes = set(re.findall(r'(?:Error|Goodbye)\(\s*"(\w+)"', text)) - {"not_allowed"}  # on-device
    assert len(codes) > 25 and [code for code in codes if f"`{code}`" not in PAGE] == []


def test_the_documented_bot_plays_a_match():
    bot = {"__name__": "bot"}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], bot)
    with RunningRelay() as relay:
        host = relay.connect(f"rooms/{CODE}")
        host.ask(SAMPLES["to_relay"][0] | {"rules": {"seats": 2}})
        playing = relay.start(bot["play"](relay.url, CODE))
        host.receive()
        host.send({"type": "start"})
        for view in iter(host.receive, None):
            if view["type"] != "seat_view":
                continue
            if view["phase"] == "over":
                break
            if view["phase"] == "round_result":
                relay.advance(5)
            elif view["mover"] == view["you"]:
                wrong = table(relay).state.match.round.code[::-1]
                move = {"match": view["match"], "turn": view["turn"], "digits": wrong}
                host.send({"type": "guess", **move})
        assert playing() == "won"


@pytest.mark.parametrize("field", ["", '"knows_parties": True, '])
def test_the_documented_party_bot_plays_a_party_and_a_field_that_has_gone_does_no_harm(field):
    bot, source = {"__name__": "bot"}, re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]
    exec(source.replace('"token": ', f'{field}"token": '), bot)
    with RunningRelay() as relay:
        host = enter(relay, "Ada", rules=RoomRules(party=PartyRules()))
        playing = relay.start(bot["play"](relay.url, CODE))
        host.receive()
        host.ask({"type": "start"})
        host.ask({"type": "set_watching", "watching": True})
        for played in 1, 2:
            relay.until(lambda played=played: sum(r.over for r in party(relay).rounds) == played)
            relay.advance(15)
        assert playing() == party(relay).points(1) >= 3 * 3


@settings(max_examples=500)
@given(texts | st.binary())
@example("[" * 4096)
@example('"' + "\\" * 4000 + "[" * 9)
@example('\\"' * 2000 + "[" * 9)
@example('{"type":"ping","id":' + "9" * 4000 + "}")
@example('{"type":["ping"]}')
@example('{"type":"join","name":"\\ud800","token":"' + "x" * 32 + '"}')
def test_any_frame_is_a_message_or_an_error_that_can_be_sent(data):
    message = read_message(INCOMING, data, Limits())
    if isinstance(message, Error):
        assert len(frame(message).encode()) < 300
    else:
        assert codec.loads(INCOMING, frame(message)) == message


def test_a_real_room_answers_any_frame_and_lives():
    with RunningRelay(failed_joins_per_minute=10**6) as relay:
        ada, _ = started(relay)
        aimed = {"match": ada.view["match"], "turn": 0}
        guesses = mutated({"type": "guess", **aimed, "digits": [0, 1, 2, 3]}).map(json.dumps)

        @settings(max_examples=200)
        @given(texts | guesses)
        def send(text):
            seated, stranger = enter(relay, "Ada"), relay.connect(f"rooms/{CODE}")
            answers = stranger.ask(text)
            if '"leave"' not in text:
                answers += seated.ask(text)
            assert answers and "server_error" not in {answer.get("code") for answer in answers}
            seated.close()
            stranger.close()

        send()
        assert relay.health()["rooms"] == relay.health()["matches"] == 1


def test_the_relays_own_encoder_writes_what_the_codec_would():
    for sent in SAMPLES["from_relay"]:
        message = codec.decode(OUTGOING, sent)
        if isinstance(message, SeatView):
            named = replace(message.seats[0], name='Zoë "\\ 🦉')
            message = replace(message, seats=(named, *message.seats[1:]))
        assert still_holds(json.loads(frame(message)), json.loads(encoded(message)))
        assert codec.loads(OUTGOING, encoded(message).decode()) == message


def test_nothing_that_the_relay_sends_holds_a_union_that_its_encoder_cannot_tag():
    def unions_in(kind):
        parts = get_type_hints(kind).values() if is_dataclass(kind) else get_args(kind)
        tagged = get_origin(kind) in (Union, UnionType) and sum(map(is_dataclass, parts)) > 1
        return [kind] * tagged + [union for part in parts for union in unions_in(part)]

    messages = OUTGOING | FromLeague
    assert unions_in(messages) == [messages]

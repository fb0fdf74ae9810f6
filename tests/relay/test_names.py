import pytest

from game.host.room.messages import Create, Join, RoomRules
from game.relay.names import likeness, vetted_name
from game.rules import Refused
from tests.support.relay import RunningRelay


@pytest.mark.parametrize(
    "name",
    [
        "Ада",
        "Ada Ада",
        "山田たろうA",
        "민준Kim",
        "علی\u200cرضا",
        "अनु",
        "👩\u200d💻❤\ufe0f",
        "O'Neil_7",
    ],
)
def test_a_name_as_people_write_it_is_kept(name):
    assert vetted_name(name) == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Ada\u2065", "name_invisible"),
        ("Ada\U000e0080", "name_invisible"),
        ("A\ufff0da", "name_invisible"),
        ("Аda", "name_mixed"),
        ("Bοb", "name_mixed"),
        ("Ꭱ0Ꭲ0Ꭱ", "name_reserved"),
    ],
)
def test_a_disguise_is_refused(name, code):
    with pytest.raises(Refused) as refusal:
        vetted_name(name)
    assert refusal.value.code == code


def test_names_that_pass_for_each_other_are_alike_and_others_are_not():
    for one, other in ("Coco", "Сосо"), ("Bob", "ВОВ"), ("Bill", "BiII"), ("Ada", "Ａda\u2065"):
        assert likeness(one) == likeness(other)
    for one, other in ("Rene", "René"), ("Ali", "All"), ("Даша", "Маша"), ("🦊🦊", "🐼🐼"):
        assert likeness(one) != likeness(other)


def test_in_a_room_a_lookalike_is_numbered_like_a_namesake():
    with RunningRelay() as relay:
        host = relay.connect("rooms/ABCDEF")
        host.ask(Create("Ada", "0" * 32, RoomRules(seats=3)))
        for name, token in ("Аda", "1" * 32), ("Ada\u2065", "2" * 32):
            relay.connect("rooms/ABCDEF").ask(Join(name, token))
        lobby = host.texts()[-1]
        assert '"Аda 2"' in lobby and '"Ada\u2065 3"' in lobby

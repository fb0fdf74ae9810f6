import pytest

from game.rules import Refused
from game.rules.names import SIMULATED_NAMES, clean_name, name_key
from tools.languages.translations import translations


@pytest.mark.parametrize(
    "name",
    [
        "A",
        "蓮",
        "Young",
        "x" * 20,
        "李明",
        "Ада",
        "علی\u200cرضا",
        "अनु",
        "민준",
        "🦊🦊",
        "<b>&\"'",
        "Ciphers",
        "007",
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "pasted", ["\u200fדנה", "דנה\u200f ", "\u2067דנה\u2069", "\u202bדנה\u202c"]
)
def test_the_direction_marks_that_come_with_a_pasted_name_are_dropped(pasted):
    assert clean_name(pasted) == name_key(pasted) == "דנה"


def test_spaces_are_tidied_and_accents_composed():
    assert clean_name(" Rene\u0301\u00a0 D \n") == "René D"


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "x" * 21,
        "a\nb",
        "a\0b",
        "a\u202eb",
        "a\u200bb",
        "\u3164\u3164",
        "\u200d",
        "\u0301\u0301",
        "a\ud800",
    ],
)
def test_empty_long_and_invisible_names_are_refused(name):
    with pytest.raises(Refused):
        clean_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Cipher",
        "cipher2",
        "CIPHER 31",
        "Сipher",
        "Ｃｉｐｈｅｒ",
        "C1pher",
        "Cíph.er",
        "Al (simulated)",
        "Deleted player",
    ],
)
def test_nobody_can_pass_as_a_simulated_or_deleted_player(name):
    with pytest.raises(Refused, match="keeps that name"):
        clean_name(name)


def test_nobody_can_take_the_games_word_for_the_player_in_any_language():
    words = [
        catalogue[you].string for catalogue in translations().values() for you in ("You", "you")
    ]
    for name in "You", "Y0U", "Yоu", "you!", *words:
        with pytest.raises(Refused, match="own word"):
            clean_name(name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ada", "ADA"),
        ("René", "rene\u0301"),
        ("Straße", "STRASSE"),
        ("ﬁn", "FIN"),
        ("ab", "a\u200db"),
    ],
)
def test_case_and_unicode_form_make_no_new_name(one, other):
    assert name_key(one) == name_key(other)


def test_an_accent_does_and_the_24_simulated_names_differ():
    assert name_key("Rene") != name_key("René")
    assert len(set(SIMULATED_NAMES)) == 24

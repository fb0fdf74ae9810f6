"""Whatever the host or the relay can say, the page can say in the player's language."""

import ast

import pytest

from game.host.notice import Error
from game.host.sentences import SENTENCES
from game.host.wire import Goodbye
from game.relay.online.denials import Denied, count_try
from game.rules import Refused
from game.ui.net.notices import worded
from tests.support.pseudo import bypassed, english
from tests.support.tab import Tab
from tools.paths import ROOT


@pytest.fixture(autouse=True)
def pseudo_language():
    Tab("practice")


def test_every_notice_without_english_of_its_own_has_a_sentence():
    keys = {
        next((k.value for k in call.keywords if k.arg == "reason"), call.args[0])
        for path in ROOT.glob("game/**/*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in ("Error", "Goodbye")
        and len(call.args) == 1
    }
    named = {key.value for key in keys if isinstance(key, ast.Constant)}
    assert "server_error" in named and named - SENTENCES.keys() <= {"unsaid"}


def test_a_notice_carries_english_and_is_shown_in_the_players_language():
    error = Error("not_your_turn")
    assert error.message == english(worded(error)) == "It is not your turn."
    assert not bypassed(worded(error))


@pytest.mark.parametrize("seconds", [1, 59, 60, 61])
def test_a_wait_is_worded_with_its_number(seconds):
    class Spent:
        def take(self, key):
            return False

        def wait(self, key):
            return seconds

    with pytest.raises(Denied) as denied:
        count_try(Spent(), "")
    said = worded(denied.value.error)
    assert (english(said), bypassed(said)) == (denied.value.error.message, False)


def test_a_refusal_is_worded_as_the_rules_word_it():
    said = worded(Goodbye.refusing("bad_name", Refused(code="wrong_digit_count", digits=4)))
    assert english(said) == "A guess has 4 digits."


@pytest.mark.parametrize(
    "notice",
    [
        Error("unheard_of", "As sent."),
        Error("maintenance", "As sent.", reason="unheard_of"),
        Error("name_taken", "As sent.", reason="unheard_of"),
        Error("too_large", "As sent."),
        Error("too_many_tries", "As sent.", reason="wait_seconds"),
    ],
)
def test_an_unknown_sentence_or_a_missing_fact_leaves_the_english(notice):
    assert worded(notice) == "As sent."

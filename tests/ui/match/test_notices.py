"""Whatever the host or the relay can say, the page can say in the player's language."""

import ast

import pytest

from game.host.notice import Error
from game.host.wire import Goodbye
from game.relay.online.denials import Denied, count_try
from game.rules import Refused
from game.ui.app.refusals import REFUSALS
from game.ui.net.notices import NOTICES, worded
from tests.support.pseudo import bypassed, english
from tests.support.tab import Tab
from tools.paths import ROOT


@pytest.fixture(autouse=True)
def pseudo_language():
    Tab("practice")


def notices_in_the_source():
    """The key of each, and its English where that is written out in the call."""
    for path in [*ROOT.glob("game/host/**/*.py"), *ROOT.glob("game/relay/**/*.py")]:
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("Error", "Goodbye"):
                code, message = call.args[:2]
                key = next((k.value for k in call.keywords if k.arg == "reason"), code)
                if isinstance(key, ast.Constant):
                    yield key.value, message.value if isinstance(message, ast.Constant) else None


def test_every_sentence_of_the_host_and_the_relay_has_the_same_words_in_the_page():
    found = [(key, message) for key, message in notices_in_the_source() if message != ""]
    assert len(found) > 50
    for key, message in found:
        assert key in NOTICES | REFUSALS
        if message:
            said = worded(Error(key, message))
            assert (english(said), bypassed(said)) == (message, False)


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
    said = worded(Goodbye.refusing("bad_name", Refused("?", code="wrong_digit_count", digits=4)))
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

"""The catalogue as a whole. tests/ui/conftest.py checks what each screen says."""

import ast
import re
from datetime import date

import pytest
from htpy import a, bdi

from game import words
from game.rules.refusals import REFUSALS
from game.ui.kit.words import rich
from tests.support.pseudo import bypassed, english, pseudo, pseudo_language, texts_of
from tools.languages.messages import template
from tools.paths import ROOT

MESSAGES_IN = {"t": 1, "tn": 2, "tc": 2, "rich": 1, "richn": 2, "Phrase": 1}
SOURCES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
    for path in (ROOT / "game").rglob("*.py")
    if path != ROOT / "game/words.py"
}


def calls(node, *names):
    return [n for n in ast.walk(node) if isinstance(n, ast.Call) and ast.unparse(n.func) in names]


def places(message):
    return {*re.findall(r"\{(\w+)\}", message), *re.findall(r"<(\w+)>", message)}


def test_every_message_is_written_out_and_is_given_its_places():
    wrong = []
    for name, tree in SOURCES.items():
        for call in calls(tree, *MESSAGES_IN):
            messages = call.args[: MESSAGES_IN[call.func.id]]
            given = {keyword.arg for keyword in call.keywords}
            if not all(isinstance(message, ast.Constant) for message in messages):
                wrong.append(f"{name}:{call.lineno}")
            elif call.func.id != "Phrase" and None not in given:
                counted = {"count"} if call.func.id in ("tn", "richn") else set()
                if {p for m in messages for p in places(m.value)} - counted != given:
                    wrong.append(f"{name}:{call.lineno}")
    assert wrong == []


def test_nothing_is_translated_at_import():
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            return calls(node.args, *MESSAGES_IN.keys() - {"Phrase"})
        if isinstance(node, ast.Call) and ast.unparse(node.func) in MESSAGES_IN.keys() - {"Phrase"}:
            return [node]
        return [call for child in ast.iter_child_nodes(node) for call in at_import(child)]

    assert [f"{name}:{c.lineno}" for name, tree in SOURCES.items() for c in at_import(tree)] == []


def test_every_refusal_of_the_rules_has_words():
    codes = {
        keyword.value.value
        for tree in SOURCES.values()
        for call in calls(tree, "Refused", "super().__init__")
        for keyword in call.keywords
        if keyword.arg == "code"
    }
    assert codes == REFUSALS.keys()


def test_the_pseudo_language_is_40_percent_longer_and_can_be_read_back():
    messages = [m.id for m in template() if m.id and not m.pluralizable]
    assert [english(pseudo(message)) for message in messages] == messages
    growth = sum(len(pseudo(m)) for m in messages) / sum(map(len, messages))
    assert growth == pytest.approx(1.4, abs=0.05)


def test_text_that_missed_the_catalogue_is_found():
    html = f"""<p aria-label="Back">{pseudo("Home")}</p><p>2 guesses</p>
        <bdi>Zebedee</bdi><b translate="no">Ranked</b>"""
    assert sorted(filter(bypassed, texts_of(html))) == ["2 guesses", "Back"]


def test_a_change_of_language_reaches_tables_and_caches():
    phrase, cached = words.Phrase("Home"), words.cached_words()(lambda: words.t("Home"))
    assert phrase() == cached() == "Home"
    words.use(pseudo_language())
    assert phrase() == cached() == pseudo("Home")
    assert english(words.written_date(date(2027, 3, 9))) == "9 March 2027"


def test_a_players_text_in_a_sentence_stays_text():
    name = "<a>{name}</a>"
    assert words.t("{name} left.", name=name) == f"{name} left."
    assert rich("<a>{name} & co</a>", a=a, name=bdi[name]) == (
        "<a><bdi>&lt;a&gt;{name}&lt;/a&gt;</bdi> &amp; co</a>"
    )

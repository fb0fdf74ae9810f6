"""One rule for merging, on devices that played the same few games differently."""

from dataclasses import fields, replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.jobs import finish
from game.rules import DIFFICULTIES, Difficulty
from game.rules.cracking import Cracking
from game.rules.daily import daily_game
from game.rules.records import Result
from game.rules.solo import Game, Moment
from game.saves.backup.file import export, on_device, read_backup
from game.saves.backup.merge import plan_import
from game.saves.cracking import CRACKINGS
from game.saves.device import Device
from game.saves.games import GAME, daily_key
from game.saves.identity import NAME, DeviceName
from game.saves.results import RESULTS
from game.saves.settings import SETTINGS, Settings, settings_words
from tests.support.platform import FakeStorage

STANDARD, CUSTOM = DIFFICULTIES["standard"], Difficulty(4, 7, True, 10)
DAYS = date(2027, 3, 9), date(2027, 3, 10)


@st.composite
def played(draw, game):
    wrong = [code for n in range(12) if (code := (n % 6, n // 6, 0, 0)) != game.secret]
    guesses = wrong[: draw(st.sampled_from([0, 1, 2, 10]))] + [game.secret] * draw(st.booleans())
    when = Moment(draw(st.sampled_from([1e9, 2e9])), DAYS[1])
    for guess in guesses[:10]:
        game = game.guessed(guess, when)
    return replace(game, aided=draw(st.booleans()))


@st.composite
def devices(draw):
    texts = {}
    for day in draw(st.sets(st.sampled_from(DAYS))):
        texts[daily_key(day)] = GAME.dumps(draw(played(daily_game(day))))
    seeds = draw(st.lists(st.sampled_from("abc"), unique=True))
    for seed in seeds:
        game = draw(played(Game.new(STANDARD, seed)))
        texts["solo/standard"] = GAME.dumps(game)
        if game.over or (game.begun and seed != seeds[-1]):
            texts[f"result/{seed}"] = RESULTS.format.dumps(Result.of("standard", game))
    others = {
        "solo/custom": played(Game.new(CUSTOM, draw(st.sampled_from("xy")))).map(GAME.dumps),
        "settings": st.builds(Settings, evasive=st.booleans()).map(SETTINGS.format.dumps),
        "league/name": st.sampled_from(["Ada", "Bo"]).map(DeviceName).map(NAME.format.dumps),
        "crack/standard/think": st.sampled_from([(0, 0), (1, 0)]).map(
            lambda score: CRACKINGS.format.dumps(Cracking(STANDARD, (((0, 0, 1, 1), score),)))
        ),
    }
    return texts | draw(st.fixed_dictionaries({}, optional=others))


def device(texts):
    return Device(FakeStorage(texts), pytest.fail)


def contents(texts):
    return finish(on_device(device(texts)))


def planned(ours, theirs):
    return finish(
        plan_import(contents(ours), finish(read_backup(finish(export(device(theirs))))), DAYS[1])
    )


def merged(ours, theirs, choose=lambda plan: plan.preselected()):
    plan = planned(ours, theirs)
    return {key: text for key, text in (ours | plan.changes(choose(plan))).items() if text}


def is_finished(value):
    return value.over if isinstance(value, Game) else value.won or value.guesses == 10


@settings(max_examples=150)
@given(devices(), devices())
def test_with_its_defaults_an_import_removes_and_worsens_nothing(ours, theirs):
    texts = merged(ours, theirs)
    before, after = contents(ours), contents(texts)
    assert after.league == (before.league or contents(theirs).league)
    for key, held in before.documents.items():
        now = after.documents.get(key)
        if now == held:
            continue
        if isinstance(held, Result):
            assert not is_finished(held) and is_finished(now)
        elif key == "solo/standard" and (ended := after.documents.get(f"result/{held.seed}")):
            assert held.over or is_finished(ended) or not (held.begun or held.aided)
        else:
            untouched = not (held.begun or held.aided or key == "solo/custom")
            assert untouched or (now.seed == held.seed and now.over and not held.over)


@settings(max_examples=100)
@given(devices(), devices(), st.booleans())
def test_importing_twice_changes_nothing(ours, theirs, take_all):
    once = merged(ours, theirs, lambda plan: plan.conflicts if take_all else plan.preselected())
    assert merged(once, theirs) == once


@settings(max_examples=60)
@given(devices(), devices())
def test_no_win_in_a_backup_is_passed_over_in_silence(ours, theirs):
    texts = merged(ours, theirs, lambda plan: plan.conflicts)
    for key, offered in contents(theirs).documents.items():
        if key.startswith(("result/", "daily/")) and offered.won:
            assert texts[key] == theirs[key]


@settings(max_examples=40)
@given(devices())
def test_a_devices_own_backup_has_nothing_for_it(texts):
    plan = planned(texts, texts)
    assert (plan.additions, plan.conflicts) == ({}, {})


@pytest.mark.parametrize("name", [field.name for field in fields(Settings)])
def test_the_preview_has_words_for_every_setting(name):
    value = getattr(Settings(), name)
    other = {"theme": "light"}.get(name, not value)
    assert settings_words(replace(Settings(), **{name: other})) != settings_words(Settings())

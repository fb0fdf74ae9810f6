"""Puzzle results and lessons through a backup."""

from datetime import date

import pytest

from game.jobs import finish
from game.rules.puzzle import Puzzle
from game.rules.solving import Solving
from game.saves.backup.file import export, on_device, read_backup
from game.saves.backup.merge import plan_import
from game.saves.backup.plan_words import counted_additions, described, title_of
from game.saves.device import Device
from game.saves.puzzles import LESSONS, RATED, SHEETS, Lessons, load_progress, record
from tests.support.lived_in import storage_from
from tests.support.platform import FakeStorage
from tests.support.pseudo import english
from tests.support.puzzles import sheets


def device_with(texts):
    return Device(FakeStorage(texts), pytest.fail)


def imported(device, backup):
    plan = finish(plan_import(finish(on_device(device)), finish(read_backup(backup)), date.max))
    device.replace(plan.changes(plan.preselected()))
    return plan


def test_ten_thousand_results_merge_without_loss_or_question_in_either_direction():
    ours = device_with(sheets(6000))
    theirs = device_with(sheets(4000, since=1_700_000_001))
    backups = finish(export(ours)), finish(export(theirs))
    plan = imported(ours, backups[1])
    assert not plan.conflicts
    assert [*map(english, counted_additions(plan))] == ["4,000 puzzle results"]
    imported(theirs, backups[0])
    merged = finish(load_progress(ours))
    assert len(merged.results) == 10_000 and merged == finish(load_progress(theirs))
    assert not imported(ours, finish(export(theirs))).additions


def test_lessons_are_joined_and_an_open_puzzle_travels():
    theirs = device_with(storage_from("puzzles-1.json").texts)
    ours = device_with({LESSONS.key: LESSONS.format.dumps(Lessons(frozenset({"repeats"})))})
    plan = imported(ours, finish(export(theirs)))
    assert ours.read(LESSONS).done == {"markers", "repeats"}
    assert ours.text(RATED.key) == theirs.text(RATED.key)
    named = {english(title_of(key)): english(described(key, v)) for key, v in plan.named.items()}
    assert named["Lessons"] == "2 lessons done" and named["Rated puzzle"] == "Unfinished, 4 rows"


def test_a_value_under_the_wrong_key_is_skipped():
    backup = finish(export(device_with(sheets(1))))
    read = finish(read_backup(backup.replace("puzzles/0", RATED.key)))
    assert (read.documents, [*read.skipped]) == ({}, [RATED.key])


def test_a_puzzle_that_is_answered_again_a_sheet_later_counts_once():
    device = device_with(sheets(250))
    first = next(iter(finish(load_progress(device)).results))
    before = finish(device.summary(SHEETS))
    record(device, Solving.new(Puzzle.parse(first)), 1_900_000_000)
    assert finish(device.summary(SHEETS)) == before and before.played == 250

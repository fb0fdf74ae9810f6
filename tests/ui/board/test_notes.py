import json

import pytest

from game.saves.formats import Malformed
from game.saves.games import GAME
from game.ui.board.notes import Cross
from tests.support.lived_in import sample, storage_from
from tests.support.positions import notes_left
from tests.support.tab import Tab

SAVES = json.loads(sample("notes-2.json"))


def test_by_touch_a_symbol_is_crossed_out_everywhere_or_in_one_slot():
    tab = Tab("solo/easy")
    for name in "Notes", "1 red", "Slot 2", "2 cyan", "Left for slot 4", "3 yellow":
        tab.click(name)
    assert tab.spoken[-1] == "3 yellow triangle crossed out in slot 4."
    assert tab.controls("3 yellow triangle, crossed out")
    for name in "All slots", "5 green", "Notes":
        tab.click(name)
    assert notes_left(tab) == ["234", "34", "234", "24"]
    assert not tab.controls("3 yellow triangle, crossed out")
    tab.reload(closing=False)
    assert notes_left(tab) == ["234", "34", "234", "24"] and not tab.all("assisted")


def test_by_keyboard_a_symbol_comes_back_in_one_slot_and_no_note_stops_a_guess():
    tab = Tab("solo/easy")
    tab.press("n", "1", "ArrowRight", "ArrowRight", "1", "ArrowLeft", "9")
    assert "only 5 symbols" in tab.one("message").text
    assert notes_left(tab) == ["2345", "12345", "2345", "2345"]
    tab.press("n")
    tab.guess("1234")
    assert len(tab.all("row")) == 1


def test_clear_wipes_the_notes_of_the_picked_slot_or_all_and_leaves_the_row():
    tab = Tab("solo/easy")
    tab.press("4", "n", "ArrowRight", "1", "ArrowRight", "2", "Delete")
    assert notes_left(tab) == ["2345", "12345", "12345", "12345"]
    tab.click("All slots")
    tab.click("Clear notes")
    tab.click("Notes")
    assert not tab.all("notes") and tab.one("draft")["data-guess"] == "4"


@pytest.mark.parametrize("route", ["solo/standard", "puzzles/today"])
def test_cleared_notes_can_be_restored_even_after_a_second_tap_and_a_new_note(route):
    tab = Tab(route)
    tab.press("n", "1", "ArrowRight", "2", "ArrowLeft")
    before = notes_left(tab)
    for name in "Clear notes", "Clear notes", "3 yellow", "Notes", "Notes", "Restore them":
        tab.click(name)
    assert notes_left(tab) == [left.replace("3", "") for left in before]
    assert not tab.controls("Restore them")


def test_the_pad_beside_the_board_takes_a_note_in_one_click_and_the_keys_still_type():
    tab = Tab("solo/easy")
    for cross in Cross(0, None), Cross(2, 1):
        assert tab.dom.all("button", data_action=cross.wire)
        tab.page.acted(cross.wire, {})
    tab.press("4")
    assert notes_left(tab) == ["2345", "245", "2345", "2345"]
    assert tab.one("draft")["data-guess"] == "4"


def test_a_new_game_types():
    tab = Tab("solo/easy")
    tab.click("Notes")
    tab.click("New code")
    tab.press("1")
    assert tab.one("draft")["data-guess"] == "1" and not tab.all("notes")


def test_saved_notes_open_whole():
    tab = Tab("solo/expert", storage=storage_from("notes-2.json"))
    assert notes_left(tab) == ["1245678", "12345678", "1234678", "1234678", "1234578"]
    assert "Copies: 1 ×1+ 2 ×1+" in tab.one("notes").text
    tab.go("crack/standard/helper")
    assert (notes_left(tab), tab.one("draft")["data-guess"]) == (["13456"] * 4, "34")


@pytest.mark.parametrize(
    "damage",
    [
        {"crossed_in_slot": [[5, 0]]},
        {"crossed_in_slot": [[0, -1]]},
        {"noted_copies": [{"symbol": 8, "fewest": 0, "most": 1}]},
        {"noted_copies": [{"symbol": 0, "fewest": 2, "most": 1}]},
        {"noted_copies": [{"symbol": 0, "fewest": 0, "most": 1}] * 2},
    ],
)
def test_a_note_that_is_off_the_board_is_damage(damage):
    with pytest.raises(Malformed):
        GAME.loads(json.dumps(json.loads(SAVES["solo/expert"]) | damage))

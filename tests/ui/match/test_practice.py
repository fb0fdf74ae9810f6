import pytest

from game.saves.settings import Settings, save_settings
from tests.support.matches import league, near_miss, secret
from tests.support.tab import Tab


def start(*choices):
    tab = Tab("practice")
    for name in (*choices, "Start"):
        tab.click(name)
    return tab


def code(tab):
    return secret(tab.storage.get)


def rows(tab):
    return [(row["data-guess"], row.get("data-tiles")) for row in tab.all("row")]


def draft(tab):
    return tab.one("draft")["data-guess"]


def test_setup_needs_no_name_and_says_that_nothing_is_recorded():
    tab = Tab("practice")
    assert "nothing is recorded" in tab.text
    tab.click("Hardcore")
    assert "Most rounds end uncracked" in tab.text


@pytest.mark.parametrize(
    ("length", "digits", "budget"), [("Easy", 4, 10), ("Medium", 5, 12), ("Hard", 6, 15)]
)
def test_each_length_has_two_seats_and_no_clock(length, digits, budget):
    tab = start(length)
    assert len(tab.controls("Slot")) == digits
    assert f"{budget} of {budget} guesses left" in tab.text
    assert len(tab.page.screen.seen.seats) == 2
    tab.wait(1000)
    assert tab.all("your-turn") and not tab.dom.all(role="timer")


def test_a_whole_match_against_the_computer_leaves_no_record():
    tab = start()
    first = code(tab)
    tab.guess(first)
    assert "You won round 1" in tab.text and "starts round 2" in tab.text
    tab.wait(100)
    tab.click("Continue")
    tab.press("s")
    tab.guess(code(tab))
    assert tab.one("outcome")["data-outcome"] == "won"
    assert tab.dom.all(aria_label=" ".join(first))
    assert "not recorded" in tab.text and tab.controls("Play in the league")
    assert set(tab.storage.texts) == {"match-choices"}


def test_the_computer_is_labelled_and_its_tiles_and_the_code_are_not_in_the_page():
    tab = start()
    guess = near_miss(code(tab))
    tab.guess(guess)
    tab.wait(15)
    own, other = rows(tab)
    assert (own, other[1]) == ((guess, "cppp"), None)
    assert "simulated" in tab.text
    everything = tab.platform.html + " ".join(tab.spoken)
    assert code(tab) not in everything and " ".join(code(tab)) not in everything


@pytest.mark.parametrize(("level", "exact"), [("Hardcore", None), ("Counted", "1")])
def test_harder_levels_never_show_which_digit_is_in_place(level, exact):
    tab = start(level)
    tab.guess(near_miss(code(tab)))
    row = tab.one("row")
    assert (row["data-tiles"], row.get("data-exact")) == ("pppp", exact)
    assert "correct" not in tab.platform.html + " ".join(tab.spoken)


def test_a_count_of_zero_is_shown():
    tab = start("Counted")
    tab.guess(code(tab)[::-1])
    assert tab.one("row")["data-exact"] == "0" and "0 in place" in tab.one("row").text


def test_the_keypad_remembers_the_best_tile_until_the_next_round():
    tab = start("Pass & Play")
    a, b, c, d = code(tab)
    x, y, _, _, _, _ = (digit for digit in "0123456789" if digit not in code(tab))
    tab.guess(a + c + x + y)
    tab.guess(x + a + y + c)
    keys = {key.name for digit in (a, b, c, x) for key in tab.controls(digit)}
    assert keys == {f"{a}, correct", b, f"{c}, present", f"{x}, wrong"}
    tab.guess(a + b + c + d)
    tab.press("Enter")
    assert tab.controls(a)[0].name == a


def test_a_bad_row_is_turned_back_with_a_reason():
    tab = start()
    tab.guess("12")
    assert "Fill all 4 slots first." in tab.text
    tab.press("1")
    assert "No repeats" in tab.text and "No repeats" in tab.spoken[-1]
    assert (draft(tab), rows(tab)) == ("12", [])


def test_a_slot_can_be_picked_and_changed():
    tab = start()
    tab.click("Slot 3")
    tab.click("0")
    assert draft(tab) == "__0"
    tab.press("7", "1", "ArrowLeft", "Backspace")
    assert draft(tab) == "__07"


def test_typing_ahead_waits_for_the_turn():
    tab = start()
    guess = near_miss(code(tab))
    tab.guess(guess)
    tab.guess(guess)
    assert "This was already sent, in row 1." in tab.text
    tab.press("Delete")
    tab.guess(guess := near_miss(guess))
    assert "Not your turn yet" in tab.text and not tab.all("your-turn")
    tab.wait(15)
    assert (len(rows(tab)), draft(tab)) == (2, guess)
    tab.press("Enter")
    assert (len(rows(tab)), draft(tab)) == (3, "")


def test_turns_and_results_are_spoken():
    tab = start("Pass & Play")
    assert tab.spoken[-1] == "Round 1. Player 1’s turn, 10 guesses left."
    a, b, c, d = near_miss(code(tab))
    tab.guess(a + b + c + d)
    assert tab.spoken[-1] == (
        f"Player 1 guessed {a} correct, {b} present, {c} present, {d} present. "
        "Player 2’s turn, 9 guesses left."
    )
    tab.guess(code(tab))
    assert tab.spoken[-1].endswith(
        "Player 2 won round 1. Player 2 leads 1–0. Player 2 starts round 2."
    )
    tab.click("Continue")
    tab.guess(code(tab))
    assert "Player 2 wins." in tab.spoken[-1]


def test_pass_and_play_shows_all_tiles_and_a_rematch_moves_the_order_on():
    tab = start("Pass & Play")
    tab.guess(near_miss(code(tab)))
    tab.guess(code(tab))
    assert [tiles for _, tiles in rows(tab)] == ["cppp", "cccc"]
    tab.click("Continue")
    tab.guess(code(tab))
    assert tab.one("outcome")["data-outcome"] == "lost"
    tab.click("Rematch")
    assert (tab.one("your-turn").text, rows(tab)) == ("Player 2’s turn", [])


def test_the_flag_asks_first_and_in_pass_and_play_resigns_the_player_on_turn():
    tab = start("Pass & Play")
    tab.guess(near_miss(code(tab)))
    tab.click("Resign")
    tab.click("Keep playing")
    assert not tab.all("outcome") and not tab.dom.all("dialog")
    tab.click("Resign")
    tab.click("Forfeit")
    assert tab.one("outcome").text == "Player 1 wins Player 2 forfeited."


@pytest.mark.parametrize(("leaver", "winner"), [(1, 2), (2, 1)])
def test_between_rounds_of_pass_and_play_either_can_forfeit(leaver, winner):
    tab = start("Pass & Play")
    tab.guess(code(tab))
    tab.click("Resign")
    tab.click(f"Forfeit: Player {leaver}")
    assert tab.one("outcome").text == f"Player {winner} wins Player {leaver} forfeited."


def test_pass_and_play_turns_back_the_other_players_guess():
    tab = start("Pass & Play")
    for _ in range(2):
        tab.guess(near_miss(code(tab)))
    assert len(rows(tab)) == 1 and "1" in tab.one("message").text


def test_a_forfeit_with_no_guess_claims_nothing_in_its_review():
    tab = start()
    for name in "Resign", "Forfeit", "Rematch", "Skip wait", "Resign", "Forfeit", "Review":
        tab.click(name)
    assert tab.one("lesson").text.startswith("You made no guess")


def test_results_and_their_review_survive_a_reload_until_the_player_moves_on():
    tab = start()
    tab.guess(near_miss(code(tab)))
    for name in "Resign", "Forfeit", "Review":
        tab.click(name)
    tab.reload(closing=False)
    assert tab.all("review-row")
    tab.click("Back to results")
    tab.reload()
    assert tab.one("outcome")["data-outcome"] == "lost"
    tab.click("Change match")
    tab.reload()
    assert tab.controls("Start") and not tab.all("outcome")


@pytest.mark.parametrize("away", ["reload", "back"])
def test_coming_back_waits_for_the_choice_and_resumes_exactly(away):
    tab = start()
    tab.guess(near_miss(code(tab)))
    tab.press("5", "6")
    before = rows(tab), code(tab)
    if away == "reload":
        tab.reload()
    else:
        tab.go("")
        tab.go("practice")
    tab.wait(100)
    assert not tab.all("row")
    tab.click("Resume")
    assert ((rows(tab), code(tab)), draft(tab)) == (before, "56")


def test_starting_fresh_drops_the_match_and_keeps_the_choices():
    tab = start("Hard", "Counted")
    tab.reload(closing=False)
    tab.click("Start fresh")
    assert tab.storage.get("practice") is None
    tab.click("Start")
    assert len(tab.controls("Slot")) == 6 and "Counted" in tab.text


def test_an_idle_tab_never_erases_the_others_rows():
    idle = start("Pass & Play")
    busy = idle.another("practice")
    busy.click("Resume")
    busy.guess(near_miss(code(busy)))
    idle.set_visible(False)
    idle.click("Resume")
    assert rows(idle) == rows(busy) != []


def test_a_damaged_match_is_set_aside():
    tab = start()
    tab.storage.texts["practice"] = tab.storage.texts["practice"][:100]
    tab.reload(closing=False)
    assert "damaged" in tab.one("notice").text and tab.controls("Start")


def test_with_storage_blocked_a_match_can_be_played():
    tab = Tab("practice")
    tab.storage.blocked = True
    tab.click("Start")
    tab.guess(secret(tab.page.device.text))
    assert "You won round 1" in tab.text and "cannot save" in tab.one("notice").text


def test_newest_first_puts_the_input_on_top():
    tab = start("Pass & Play")
    save_settings(tab.page.device, Settings(newest_first=True))
    tab.guess(near_miss(code(tab)))
    assert tab.platform.html.index('"draft"') < tab.platform.html.index('data-testid="row"')


@pytest.mark.parametrize("named", [False, True])
def test_home_shows_that_a_match_is_unfinished(named):
    tab = Tab(storage=league() if named else None)
    assert not tab.controls("Match for two")
    for name in "Play", "Match against", "Start", "Back", "Home", "Match for two Resume":
        tab.click(name)
    assert tab.controls("Start fresh")

"""Solo in a real browser: what the screen tests cannot show."""

import pytest
from playwright.sync_api import expect

from game.rules import DIFFICULTIES, score
from game.solver import count, hint
from game.ui.board.symbols import numbers
from tests.support.player import LANDSCAPE, PHONE

GAME = "solo/standard"


def code(digits):
    return tuple(int(digit) - 1 for digit in digits)


def test_a_win_and_a_loss_reach_the_records(player):
    player.open()
    player.page.get_by_role("link", name="Play alone").click()
    player.page.get_by_role("link", name="Standard").click()
    expect(player.find("draft")).to_be_visible()
    player.miss(GAME)
    player.guess(player.secret(GAME))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")

    player.button("New code").click()
    for _ in range(10):
        player.miss(GAME)
    expect(player.find("outcome")).to_have_attribute("data-outcome", "lost")
    expect(player.find("draft")).to_have_count(0)

    player.reload()
    player.go("records")
    records = player.find("records-standard")
    expect(records).to_have_attribute("data-games", "2")
    expect(records).to_have_attribute("data-wins", "1")
    expect(records).to_have_attribute("data-clean-wins", "1")


def test_a_discarded_page_comes_back_to_the_same_game(player):
    player.open(GAME)
    secret = player.secret(GAME)
    player.miss(GAME)
    player.miss(GAME)
    player.page.keyboard.type("56")
    player.find("row").first.locator(".markers").click()  # which must not copy the row
    rows = player.rows()

    again = player.another_tab()
    player.page.close()
    again.open(GAME)
    assert again.rows() == rows
    expect(again.find("draft")).to_have_attribute("data-guess", "56")
    again.button("Clear").click()
    again.guess(secret)
    expect(again.find("outcome")).to_have_attribute("data-outcome", "won")


def test_the_three_aids(player):
    expert = DIFFICULTIES["expert"]
    player.open("solo/expert")
    player.miss("solo/expert")
    guess = code(player.rows()[0])
    clues = [(guess, score(code(player.secret("solo/expert")), guess))]
    expect(player.find("assisted")).to_have_count(0)

    player.button("Candidate Lens").click()
    expect(player.find("lens-count")).to_have_text(f"{count(expert, clues):,}")
    expect(player.find("assisted")).to_be_visible()
    player.button("Hint").click()
    expect(player.find("draft")).to_have_attribute("data-guess", numbers(hint(expert, clues)))
    player.button("Undo").click()
    expect(player.find("draft")).to_have_attribute("data-guess", numbers(guess))
    expect(player.find("lens-count")).to_have_text("32,768")


def test_back_and_forward(player):
    player.open()
    player.page.get_by_role("link", name="Play alone").click()
    player.page.get_by_role("link", name="Hard").click()
    expect(player.find("draft")).to_be_visible()
    player.page.keyboard.type("12")
    player.page.go_back()
    expect(player.page.get_by_role("link", name="Expert")).to_be_visible()
    player.page.go_forward()
    expect(player.find("draft")).to_have_attribute("data-guess", "12")


def test_enter_sends_a_clicked_row_once_and_still_works_a_control_reached_by_tab(player):
    player.open("solo/expert")
    keyboard = player.page.keyboard
    wrong = "2" if player.secret("solo/expert") == "11111" else "1"
    for _ in range(5):
        player.page.locator(".key").nth(int(wrong) - 1).click()
    keyboard.press("Enter")
    assert player.rows() == [wrong * 5]
    expect(player.find("draft")).to_have_attribute("data-guess", "")

    keyboard.press("Tab")
    keyboard.press("Enter")
    expect(player.find("draft")).to_have_attribute("data-guess", str(int(wrong) + 1))


def test_keyboards_of_other_countries(player):
    player.open("solo/expert")

    def taken(**event):
        return not player.page.evaluate(
            """event => document.body.dispatchEvent(
                new KeyboardEvent("keydown", { ...event, bubbles: true, cancelable: true }))""",
            event,
        )

    assert taken(key="&", code="Digit1")  # AZERTY
    assert taken(key="2", code="Digit2", shiftKey=True)  # AZERTY with Shift
    assert taken(key="3", code="Numpad3")
    assert taken(key=";", code="Digit4", shiftKey=True)  # Russian
    assert taken(key="р", code="KeyH")  # Russian, where H is
    assert not taken(key="5", code="Digit5", ctrlKey=True)
    assert not taken(key="5", code="Digit5", metaKey=True)
    assert not taken(key="ArrowLeft", code="ArrowLeft", altKey=True)
    assert not taken(key="F5", code="F5")
    expect(player.find("draft")).to_have_attribute("data-guess", "1234")
    expect(player.button("Slot 4: 4 purple diamond, held")).to_be_visible()


def test_quick_taps_give_two_symbols_and_no_zoom(new_player):
    player = new_player(has_touch=True, is_mobile=True).open(GAME)
    key = player.page.get_by_role("button", name="3 yellow triangle", exact=True)
    box = key.bounding_box()
    for _ in range(2):
        player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    expect(player.find("draft")).to_have_attribute("data-guess", "33")
    assert player.page.evaluate("visualViewport.scale") == 1
    assert key.evaluate("key => getComputedStyle(key).touchAction") == "manipulation"

    pinch = {"x": 180, "y": 280, "scaleFactor": 2}
    player.page.context.new_cdp_session(player.page).send("Input.synthesizePinchGesture", pinch)
    assert player.page.evaluate("visualViewport.scale") > 1


def test_a_row_is_spoken_and_the_focus_is_never_lost(player):
    player.open(GAME)
    secret = player.secret(GAME)
    player.miss(GAME)
    exact, color = score(code(secret), code(player.rows()[0]))
    spoken = player.page.locator("[aria-live=polite] p").last
    expect(spoken).to_contain_text("1 red circle")
    expect(spoken).to_contain_text(f"{exact} Exact, {color} Color")

    player.button("New code").press("Enter")
    expect(player.button("Keep playing")).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.button("New code")).to_be_focused()
    player.guess(secret)
    expect(player.page.get_by_role("heading", name="Cracked in 2")).to_be_focused()


@pytest.mark.parametrize("newest_first", [False, True])
def test_expert_fits_a_small_phone(player, newest_first):
    player.open("settings")
    player.page.get_by_role("switch", name="Newest row first").set_checked(newest_first)
    player.go("solo/expert")
    player.button("Candidate Lens").click()
    for _ in range(7):
        player.miss("solo/expert")
    for element in player.find("draft"), player.button("Submit"):
        expect(element).to_be_in_viewport(ratio=0.99)
    for key in player.page.locator(".key").all():
        expect(key).to_be_in_viewport(ratio=1)
        assert key.bounding_box()["width"] >= 40
        assert key.bounding_box()["height"] >= 44
    first, draft = player.find("row").first.bounding_box(), player.find("draft").bounding_box()
    assert (draft["y"] < first["y"]) == newest_first


def test_a_small_phone_shows_five_sent_rows_above_the_one_being_typed(player):
    player.open(GAME)
    for _ in range(5):
        player.miss(GAME)
    for row in *player.find("row").all(), player.find("draft"):
        expect(row).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("viewport", [PHONE, LANDSCAPE])
def test_sharing_the_longest_game_keeps_its_buttons_in_sight(new_player, viewport):
    player = new_player(viewport=viewport).open("custom")
    player.page.get_by_role("radio", name="20").check()
    player.button("Play").click()
    expect(player.find("draft")).to_be_visible()
    for _ in range(20):
        player.miss("solo/custom")
    player.button("Share").click()
    expect(player.button("Send this result")).to_be_focused()
    for name in "Send this result", "Replay", "Close":
        expect(player.button(name)).to_be_in_viewport(ratio=0.99)


def test_turning_the_phone_keeps_the_row_being_typed_in_view(new_player):
    player = new_player(viewport={"width": 390, "height": 844}).open(GAME)
    for _ in range(9):
        player.miss(GAME)
    player.page.set_viewport_size(LANDSCAPE)
    expect(player.find("draft")).to_be_in_viewport(ratio=0.99)


def test_with_nothing_to_share_by_the_text_is_shown(player):
    player.page.add_init_script(
        "delete Navigator.prototype.clipboard; delete Navigator.prototype.share"
    )
    player.open(GAME)
    player.guess(player.secret(GAME))
    player.button("Share").click()
    player.button("Send this result").click()
    text = player.page.get_by_role("textbox", name="Text to copy")
    expect(text).to_be_focused()
    assert text.input_value().startswith("Code Breaker · Solo · Standard\n1/10")
    assert text.evaluate("box => box.selectionEnd - box.selectionStart === box.value.length")


def test_a_share_sheet_that_fails_gives_way_to_the_clipboard(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script(
        "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
    )
    player.open(GAME).guess(player.secret(GAME))
    player.button("Share").click()
    player.button("Send this result").click()
    expect(player.page.locator("#toast")).to_have_text("Copied.")
    assert "1/10" in player.page.evaluate("navigator.clipboard.readText()")


def test_a_stray_percent_sign_in_the_address_is_a_missing_page(player):
    player.open("100%")
    expect(player.page.get_by_role("heading", name="Page not found")).to_be_visible()

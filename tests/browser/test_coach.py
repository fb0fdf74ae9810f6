"""The coach in a real browser, where the book is imported late and searches run in slices."""

from playwright.sync_api import expect

from game.rules import DIFFICULTIES, score
from game.rules.solo import Game
from game.saves.games import GAME
from game.solver import hint
from game.ui.board.symbols import numbers
from tests.solver.games import code, played


def test_a_finished_game_is_reviewed(player):
    player.open("solo/expert")
    player.miss("solo/expert")
    player.guess(player.secret("solo/expert"))
    player.page.get_by_role("link", name="Review").click()
    expect(player.find("review-summary")).to_be_visible()
    expect(player.find("verdict")).to_have_count(2)
    player.button("Show solver’s game").click()
    expect(player.find("solver-row").first).to_be_in_viewport()
    player.assert_accessible()


def test_the_page_and_cpython_give_the_same_hints_beyond_the_book(player):
    expert = DIFFICULTIES["expert"]
    game = Game.new(expert, "seed", code("82547"))
    player.open()
    player.store("solo/expert", GAME.dumps(game))
    player.go("solo/expert")
    clues = played(game.secret, code("11111"), code("23333"), code("45466"))
    for row, (guess, _) in enumerate(clues, 1):
        player.guess(numbers(guess))
        player.button("Hint").click()
        expected = numbers(hint(expert, clues[:row]))
        expect(player.find("draft")).to_have_attribute("data-guess", expected)
        player.button("Clear").click()


def test_a_wrong_answer_is_found_by_keyboard(player):
    player.open("crack/standard/think")
    for row in range(1, 6):
        expect(player.find("asked").or_(player.find("contradiction"))).to_be_visible()
        if player.find("contradiction").count():
            break
        answer = score(code("3632"), code(player.find("asked").get_attribute("data-guess")))
        player.guess("00" if row == 2 else "{}{}".format(*answer))
    expect(player.find("contradiction").get_by_role("heading")).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    player.guess("3632")
    expect(player.find("doubt")).to_have_text("Should have C")
    expect(player.find("doubt")).to_be_in_viewport()
    player.assert_accessible()

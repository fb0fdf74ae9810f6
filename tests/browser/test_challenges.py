import csv
import re

from playwright.sync_api import expect

from game.rules.challenges.challenge import Person, Reply
from game.rules.challenges.items import Attempt
from game.rules.challenges.link import ChallengeLink
from game.saves.challenges.kept import CHALLENGES
from game.ui.board.symbols import numbers
from tests.support.challenges import won_in
from tests.support.positions import fresh_miss
from tests.support.stills import HOLD_PYTHON, start_python


def named_link(player, name):
    box = player.page.get_by_role("textbox", name="Name")
    box.fill(name)
    box.press("Enter")
    return player.find("share-link").input_value()


def read(address):
    return ChallengeLink.read(address.rpartition("/")[2])


def crack_in(player, code, guesses):
    expect(player.find("draft")).to_be_visible()
    for _ in range(guesses - 1):
        player.guess(fresh_miss(code, player.rows()))
    player.guess(code)
    expect(player.find("outcome")).to_be_visible()


def score(player):
    sides = player.find("duel-score").locator("[data-codes]")
    expect(sides).to_have_count(2)
    return dict(sides.evaluate_all("all => all.map(s => [s.dataset.name, +s.dataset.codes])"))


def take_the_lesson_while_python_downloads(player, address):
    page = player.page
    page.add_init_script(HOLD_PYTHON)
    page.goto(address)
    page.get_by_role("link", name="New here? Take the first lesson").click()
    expect(player.find("lesson-option").first).to_be_visible()
    for key in "4", "Enter", "c", "Enter", "a", "4":
        page.keyboard.press(key)
    expect(player.find("lesson-verdict")).to_contain_text("Lesson done")
    start_python(player)
    page.get_by_role("link", name="Play your challenge").click()
    expect(page.get_by_role("heading", name="Ada challenges you")).to_be_visible()


def test_two_devices_play_a_duel_of_three_codes_by_links_alone(player, new_player):
    ada, bo = player, new_player()

    def answer(player, address, guesses):
        player.page.goto(address)
        player.ready()
        link = read(address)
        crack_in(player, numbers((link.back or link.challenge).items[0].code), guesses)
        return (link.back or link.challenge).id

    def send_back(player, answered, name, guesses):
        player.page.get_by_role("link", name="Send one back").click()
        expect(player.find("draft")).to_be_visible()
        fresh = CHALLENGES.format.loads(player.stored(CHALLENGES.key + answered)).back
        crack_in(player, numbers(fresh.code), guesses)
        player.button("Reply").click()
        return named_link(player, name)

    ada.open("solo/standard")
    crack_in(ada, ada.secret("solo/standard"), 3)
    ada.button("Challenge").click()
    first = named_link(ada, "Ada")
    take_the_lesson_while_python_downloads(bo, first)
    second = send_back(bo, answer(bo, first, 2), "Bo", 4)
    third = send_back(ada, answer(ada, second, 3), "Ada", 2)
    assert score(ada) == {"Ada": 1, "Bo": 1}
    answer(bo, third, 3)
    bo.button("Reply").click()
    last = named_link(bo, "Bo")
    bo.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    bo.button("Copy").click()
    expect(bo.page.locator("#toast:popover-open")).to_have_text("Copied.")  # above the dialog
    assert bo.page.evaluate("navigator.clipboard.readText()") == last
    ada.page.goto(last)
    expect(ada.find("entry")).to_have_attribute("data-name", "Bo")
    assert score(ada) == score(bo) == {"Ada": 2, "Bo": 1}
    assert max(map(len, (first, second, third, last))) < 300


def test_35_replies_are_pasted_from_a_chat_into_the_table_and_its_csv(player):
    player.open("challenges")
    player.button("Set a code").click()
    player.guess("1234")  # a dialog that holds the row takes its keys
    player.button("Remove number 1").click()
    player.button("Puzzles").click()
    player.page.get_by_role("group", name="How many").get_by_role("radio", name="5").check()
    player.page.get_by_role("dialog").get_by_role("button", name="Add").click()
    expect(player.find("item")).to_have_count(5)
    challenge = read(named_link(player, "Ms Lee")).challenge

    names = [f"Pupil {n:02}" for n in range(30)] + ["Sam", "Sam", "蓮", "=1+1", "<b>Zoë</b>"]
    chat, wanted = ["Ms Lee: homework is due today!"], []
    for n, name in enumerate(names):
        tries = [(n + column) % 4 for column in range(5)]  # none is a skip
        attempts = tuple(
            won_in(count, item) if count else Attempt.replayed(item, (), assisted=False)
            for count, item in zip(tries, challenge.items, strict=True)
        )
        token = ChallengeLink(challenge, Reply(Person(n + 1, name), attempts)).token
        address = f"{player.url}#/challenge/{token}"
        chat.append(f"[17:{n:02}] {name}: done ({address}). It was 100% hard!")
        chat += [f"> {address}?fbclid=x sorry, once more"] * (n % 5 == 0)
        wanted.append([name, *(str(t or "Not solved") for t in tries), str(5 - tries.count(0))])
    player.page.get_by_role("textbox", name="Paste replies").fill("\n".join(chat))
    player.button("Add the replies").click()
    expect(player.find("paste-report")).to_contain_text("35 new replies were added. 7 were here")

    player.reload()
    expect(player.find("entry")).to_have_count(35)
    lines = player.find("entry").evaluate_all(
        """all => all.map(line => [line.dataset.name, ...[...line.querySelectorAll("td")].map(
            cell => (cell.querySelector(".unseen") ?? cell).textContent)])"""
    )
    shown = [[name, *(re.sub(" tr.*|/5", "", cell) for cell in cells)] for name, *cells in lines]
    assert sorted(shown) == sorted(wanted)
    with player.page.expect_download() as download:
        player.button("Save as CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        head, *rows = csv.reader(file)
    assert head == ["Name", *(f"Puzzle {n}" for n in range(1, 6)), "Solved"]
    assert rows == [["'" * (name[0] in "=<") + name, *cells] for name, *cells in shown]

"""The real localStorage, the real calendar, and real files."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

GAME = "solo/standard"
ROME = ZoneInfo("Europe/Rome")


def test_dailies_are_consecutive_through_a_clock_change_and_across_midnight(new_player):
    player = new_player(timezone_id=ROME.key)
    player.page.clock.install(time=datetime(2027, 3, 26, tzinfo=ROME))
    player.open()
    for day in 27, 28, 29, 30:
        player.page.clock.set_system_time(datetime(2027, 3, day, 0, 30, tzinfo=ROME))
        player.go("daily")
        expect(player.page).to_have_title(re.compile(rf"Daily #\d+ · Mar {day} · Code Breaker"))
        player.page.keyboard.press("Delete")
        player.guess(player.secret(f"daily/2027-03-{day}"))
        player.go("records")
        expect(player.find("streak")).to_have_text(str(day - 26))

    player.page.clock.set_fixed_time(datetime(2027, 3, 31, 23, 59, tzinfo=ROME))
    player.go("daily")
    player.page.keyboard.press("Delete")
    player.miss("daily/2027-03-31")
    player.page.clock.set_fixed_time(datetime(2027, 4, 1, 0, 1, tzinfo=ROME))
    player.guess(player.secret("daily/2027-03-31"))
    expect(player.find("outcome")).to_contain_text("Streak5")
    player.reload()
    expect(player.page).to_have_title("Daily #456 · Apr 1 · Code Breaker")
    assert player.rows() == []


def test_two_tabs_keep_both_wins_and_follow_each_other(player):
    player.open(GAME)
    other = player.another_tab().open(GAME)
    player.miss(GAME)
    expect(other.find("row")).to_have_count(1)
    other.go("solo/easy")
    other.guess(other.secret("solo/easy"))
    player.guess(player.secret(GAME))
    other.go("records")
    for name in "easy", "standard":
        expect(other.find(f"records-{name}")).to_have_attribute("data-wins", "1")


def test_with_site_data_blocked_the_game_works_and_says_so(player):
    player.page.add_init_script(
        """for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
            const get = () => { throw new DOMException("Access is denied", "SecurityError") };
            Object.defineProperty(window, name, { get, configurable: true });
        }"""
    )
    player.open("solo/expert")
    expect(player.find("notice")).to_contain_text("cannot save")
    player.button("Hint").click()
    expect(player.find("assisted")).to_be_visible()
    player.button("Submit").click()
    expect(player.find("row")).to_have_count(1)


def test_with_storage_full_a_win_shows_and_older_records_are_whole(player):
    player.open("solo/easy")
    player.guess(player.secret("solo/easy"))
    player.go(GAME)
    player.page.evaluate(
        """() => {
            let filler = "";
            for (let size = 2 ** 23; size >= 1; size /= 2) {
                try { localStorage.filler = filler + "x".repeat(size) } catch { continue }
                filler = localStorage.filler;
            }
        }"""
    )
    player.guess(player.secret(GAME))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")
    expect(player.find("notice")).to_contain_text("not saved")
    player.go("records")
    player.reload()
    expect(player.find("records-easy")).to_have_attribute("data-wins", "1")


def test_a_damaged_save_is_set_aside(player):
    player.open(GAME)
    player.miss(GAME)
    player.go("solo/hard")
    hard, half = player.stored("solo/hard"), player.stored(GAME)[:120]
    player.store(GAME, half)
    player.page.evaluate("history.replaceState(null, '', '#/solo/standard')")
    player.reload()
    expect(player.find("notice")).to_contain_text("set aside")
    assert (player.stored(f"damaged/1/{GAME}"), player.stored("solo/hard")) == (half, hard)
    player.guess(player.secret(GAME))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")


def test_a_backup_file_moves_to_another_device(new_player):
    old = new_player().open(GAME)
    old.guess(old.secret(GAME))
    old.go("backup")
    with old.page.expect_download() as download:
        old.button("Export to a file").click()
    text = download.value.path().read_text()

    new = new_player().open("backup")
    picker = new.page.get_by_label("Import a file")
    picker.set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": b"\x89PNG\xff"})
    expect(new.page.get_by_role("alert")).to_contain_text("not a Code Breaker backup")
    new.page.evaluate("""() => {
        FileReader.prototype.readAsText = ((read) => function () {
            FileReader.prototype.readAsText = read;
            this.dispatchEvent(new ProgressEvent("error"));
        })(FileReader.prototype.readAsText);
    }""")
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()})
    expect(new.page.get_by_role("alert")).to_contain_text("could not be read")
    deep = text.replace('"documents":', '"documents":' + "[" * 50_000).encode()
    picker.set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": deep})
    expect(new.page.get_by_role("alert")).to_contain_text("more than 32 deep")
    picker.set_input_files(
        {"name": "b.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    )
    expect(new.find("additions")).to_contain_text("1 Solo result")
    new.button("Import").click()
    new.page.get_by_text("Or paste a backup").click()
    new.page.get_by_role("textbox").fill(text)
    new.button("Import this text").click()
    expect(new.page.get_by_role("main")).to_contain_text("already has everything")
    new.go("records")
    expect(new.find("records-standard")).to_have_attribute("data-clean-wins", "1")


AN_IPHONE = """Object.defineProperties(navigator, {
    standalone: { value: %s }, maxTouchPoints: { value: 5 } })"""


def test_two_taps_move_progress_from_an_iphones_browser_to_its_app(new_player):
    allowed = ["clipboard-read", "clipboard-write"]
    safari, app = new_player(permissions=allowed), new_player(permissions=allowed)
    safari.page.add_init_script(AN_IPHONE % "false")
    safari.open(GAME).guess(safari.secret(GAME))
    safari.go("settings")
    safari.button("Copy it and see how").click()
    expect(safari.page.get_by_role("dialog")).to_contain_text("Add to Home Screen")

    app.page.add_init_script(AN_IPHONE % "true")
    app.open().button("Paste my progress").click()
    expect(app.page.locator("#toast")).to_have_text("Imported.")
    app.go("records")
    expect(app.find("records-standard")).to_have_attribute("data-clean-wins", "1")
    app.go("settings")
    expect(app.page.get_by_role("main")).to_contain_text("Protected")

"""A smoke test in WebKit and in Firefox. `.ci/run` installs both; without one, its test skips."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.saves.games import GAME
from game.ui.board.symbols import numbers
from tests.support import rooms
from tests.support.lived_in import sample
from tests.support.matches import near_miss, secret
from tests.support.positions import puzzles_code
from tests.support.relay import RunningRelay
from tests.support.rooms import open_a_party

PATIENCE_SECONDS = 90


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def virtual_display():
    """Xvfb picks a free display, and names it once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        *map(str, Path("/usr/lib").glob("*/webkit*/MiniBrowser")), "MiniBrowser"
    )
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(driver, env=os.environ | {"DISPLAY": display})
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def firefox():
    service = webdriver.FirefoxService(program("geckodriver"))
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    with webdriver.Firefox(options, service) as browser:
        yield browser


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's, about its own call
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_solo_a_reload_a_match_turn_a_puzzle_and_a_party(engine, built_site):
    with RunningRelay(site=built_site) as relay, engine() as browser:

        def find(selector):
            wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.05)
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        def stored(key):
            read = "return localStorage.getItem(loader.storagePrefix + arguments[0])"
            return browser.execute_script(read, key)

        def guess(digits):
            webdriver.ActionChains(browser).send_keys(digits, Keys.ENTER).perform()

        browser.get(relay.url)
        find("html[data-ready] .door[href='#/alone']").click()
        find("a[href='#/solo/standard']").click()
        find("[data-testid=draft]")
        code = numbers(GAME.loads(stored("solo/standard")).secret)
        guess(code)
        find("[data-testid=outcome][data-outcome=won]")

        browser.refresh()
        assert find("html[data-ready] [data-testid=row]").get_attribute("data-guess") == code

        browser.execute_script("location.hash = '#/practice'")
        find(".setup .dock .primary").click()
        find("[data-testid=your-turn]")
        guess(near_miss(secret(stored)))
        assert find("[data-testid=row]").get_attribute("data-tiles") == "cppp"

        browser.execute_script("location.hash = '#/puzzles'")
        find("[data-testid=puzzle-rating]")
        find("[data-testid=row]")
        guess(puzzles_code(stored))
        find("[data-testid=outcome][data-outcome=won]")

        open_a_party(relay)
        browser.execute_script(f"location.hash = '#/room/{rooms.CODE}'")
        find("input[name=name]").send_keys("Cyd", Keys.ENTER)
        find("[data-testid=rival]")
        guess(numbers(rooms.party(relay).round.code(2)))
        find("[data-testid=row][data-exact='4']")
        relay.advance(180)
        find("[data-testid=outcome][data-outcome=won]")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
def test_webkit_copies_progress_in_one_tap_and_pastes_it_in_another(host):
    """WebKit refuses a clipboard that is written after the tap, and a long history takes longer."""
    with webkit() as browser:
        wait = WebDriverWait(browser, PATIENCE_SECONDS, poll_frequency=0.05)

        def find(path):
            return wait.until(lambda _: browser.find_element(By.XPATH, f"/html[@data-ready]{path}"))

        browser.get(f"{host.url}#/backup")
        fill = "for (const [k, v] of arguments[0]) localStorage[loader.storagePrefix + k] = v"
        browser.execute_script(fill, [*json.loads(sample("solo-1.json")).items()])
        find("//button[.='Copy as text']").click()
        find("//*[@id='toast'][starts-with(., 'Copied')]")

        browser.execute_script("localStorage.clear(); location.hash = '#/'")
        find("//button[.='Paste my progress']").click()
        find("//*[@id='toast'][.='Imported.']")
        browser.execute_script("location.hash = '#/records'")
        find("//*[@data-testid='records-standard'][@data-games='3']")

"""The page's own work for an input, and its longest task.

Times are the main thread's CPU time, from Chromium's trace, so a busy machine changes them little.
Each page first rests for some seconds, as a player's does.

Input    The same rows are played on Expert with the Lens on. The page's own work is the
         key's event. Layout can fall inside that or in the next frame, so all that the thread does
         until the next key is given too. Figures are medians.
Tasks    The page visits, for the first time, every screen that needs no relay, and reviews a game.

Target: no task over 50 ms.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from game.ui.features import FEATURES
from tools.bench.harness import open_game, report, site_in_chromium

Event = dict[str, Any]

GAMES, ROWS, SLOTS = 4, 7, 5
REST_MS = 7000
ROUTES = [
    *(first for feature in FEATURES for first in feature.routes),
    *("solo/standard", "crack/expert/think", "review/solo/expert"),
]
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def run() -> None:
    with site_in_chromium() as (browser, host):
        inputs, longest = _measure(browser, host.url)
    names = "A key: the page's own work", "  with its frame", "Submit", "  with its frame"
    for name, ms in zip(names, inputs, strict=True):
        report(name, f"{ms:.1f} ms")
    for ms, where in longest[:4]:
        report(f"Longest task, {where}", f"{ms:.0f} ms")


def _measure(browser: Browser, site: str) -> tuple[list[float], list[tuple[float, str]]]:
    with open_game(browser, f"{site}#/solo/expert") as page:
        with traced(browser, page) as events:
            page.evaluate(PAINTED)
            page.wait_for_timeout(REST_MS)
        longest = [(max(tasks(events)), "at rest")]
        inputs = _inputs(browser, page)
        for route in ROUTES:
            with traced(browser, page) as events:
                page.evaluate("route => location.hash = `#/${route}`", route)
                page.wait_for_timeout(2500 if route.startswith("review/") else 150)
                page.evaluate(PAINTED)
            longest.append((max(tasks(events)), f"at #/{route}"))
    return inputs, sorted(longest, reverse=True)


def _inputs(browser: Browser, page: Page) -> list[float]:
    random = Random(1)
    costs: list[list[float]] = [[], [], [], []]
    for game in range(GAMES):
        for name in (*(("New code", "Start over") if game else ()), "Candidate Lens"):
            page.get_by_role("button", name=name).click()
        with traced(browser, page) as events:
            for _ in range(ROWS):
                for key in (*random.choices("12345678", k=SLOTS), "Enter"):
                    page.keyboard.press(key)
                    page.evaluate(PAINTED)
        keys = [e for e in events if e["name"] == "EventDispatch" and _type(e) == "keydown"]
        for turn, (pressed, following) in enumerate(pairwise(keys)):
            part = 2 if turn % (SLOTS + 1) == SLOTS else 0
            costs[part].append(pressed["tdur"] / 1000)
            costs[part + 1].append((following["tts"] - pressed["tts"]) / 1000)
    page.keyboard.type("11111\n")  # the last row, so that there is a game to review
    return [median(times) for times in costs]


@contextmanager
def traced(browser: Browser, page: Page) -> Iterator[list[Event]]:
    """Afterwards the list has the events of the page's main thread, in order."""
    events: list[Event] = []
    browser.start_tracing(page=page, categories=CATEGORIES)
    yield events
    found = [e for e in json.loads(browser.stop_tracing())["traceEvents"] if "tdur" in e]
    main = {(e["pid"], e["tid"]) for e in found if e["name"] == "FireAnimationFrame"}
    events += sorted((e for e in found if (e["pid"], e["tid"]) in main), key=lambda e: e["ts"])


def _type(event: Event) -> str:
    return str(event["args"]["data"]["type"])


def tasks(events: list[Event]) -> list[float]:
    return [event["tdur"] / 1000 for event in events if event["name"] == "RunTask"]

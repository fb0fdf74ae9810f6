"""What a long history costs: Home, Records, export and import.

One device has 100 results and 5 Dailies, and another 20,000 and a streak of 1,000. Each starts with
nothing cached, as after an import. Home and then Records are opened in a page
that has just started at Settings. "Shown" is until the numbers are in the DOM, and "in all" until
the page is idle. Every time is the main thread's CPU time in Chromium's trace, so other work on the
machine does not count. "From then on" is the median of three starts.

Target: no task over 100 ms, and screens shown about as soon with either history.
"""

import json
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from game.rules import DIFFICULTIES
from game.rules.daily import daily_game
from game.rules.records import Result
from game.rules.seeds import new_seed
from game.rules.solo import Moment
from game.saves.games import GAME, daily_key
from game.saves.results import RESULTS
from tools.bench.harness import open_game, report, site_in_chromium

SHORT, LONG = (100, 5), (20_000, 1_000)
STARTS = 3
STORE = """json => {
    for (const [key, text] of Object.entries(JSON.parse(json)))
        localStorage.setItem(loader.storagePrefix + key, text);
}"""
# Leaves a mark in the trace as soon as the DOM holds what is awaited.
AWAIT = """([selector, text]) => { window.awaited = new Promise((done, fail) => {
    setTimeout(() => fail(new Error(`${selector} never said "${text}"`)), 60_000);
    const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)?.textContent.includes(text)) return;
        observer.disconnect();
        performance.mark("shown");
        done();
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
}) }"""
IDLE = "new Promise(done => setTimeout(() => requestIdleCallback(done, {timeout: 200}), 50))"


class Cost(NamedTuple):
    shown: float  # ms until the awaited text is in the DOM
    whole: float  # ms, with what goes on afterwards
    longest: float  # task


def history(results: int, dailies: int, today: date) -> dict[str, str]:
    """Stored texts by key. The Dailies are an unbroken streak up to yesterday."""
    names, rng, texts = list(DIFFICULTIES), Random(1), {}
    for n in range(results):
        result = Result(names[n % 4], n % 9 > 0, 3 + n % 5, n % 3 > 0, 40.0 + n % 200, 1.7e9 + n)
        texts[RESULTS.key + new_seed(rng)] = RESULTS.format.dumps(result)
    for n in range(1, dailies + 1):
        day = today - timedelta(days=n)
        game = daily_game(day)
        misses = [
            code for code in ((0, 0, 1, 1), (2, 2, 3, 3), (4, 4, 5, 5)) if code != game.secret
        ]
        for guess in *misses, game.secret:
            game = game.guessed(guess, Moment(1.8e9 - n * 86400, day))
        texts[daily_key(day)] = GAME.dumps(game)
    return texts


def run() -> None:
    with site_in_chromium() as (browser, host):
        url = f"{host.url}#/settings"
        for results, dailies in SHORT, LONG:
            print(f"With {results:,} results and {dailies:,} Dailies")
            page = open_game(browser, url)
            page.evaluate(STORE, json.dumps(history(results, dailies, date.today())))
            report_screens(browser, page, results, dailies)
        backup = report_export(browser, page)
        page.close()
        report_import(browser, open_game(browser, url), backup)


def report_screens(browser: Browser, page: Page, results: int, dailies: int) -> None:
    def visit(route: str, selector: str, text: str) -> Cost:
        return measure(browser, page, lambda: go(page, route), selector, text)

    def turn() -> tuple[Cost, Cost]:
        go(page, "settings")
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
        home = visit("", "#app", f"{dailies:,}-day streak")
        return home, visit("records", "[data-testid=records-easy]", f"{results // 4:,}")

    first, *later = (turn() for _ in range(1 + STARTS))
    for n, name in enumerate(("Home’s streak", "Records")):
        report(f"  {name}, the first time", _figure(first[n]))
        usual = Cost(*map(median, zip(*(costs[n] for costs in later), strict=True)))
        report(f"  {name}, from then on", _figure(usual))


def report_export(browser: Browser, page: Page) -> bytes:
    go(page, "backup")
    with page.expect_download(timeout=120_000) as download:
        export = page.get_by_role("button", name="Export to a file")
        cost = measure(browser, page, export.click, "#app", "your downloads")
    report("  Export", _figure(cost))
    return Path(download.value.path()).read_bytes()


def report_import(browser: Browser, page: Page, backup: bytes) -> None:
    go(page, "backup")
    file, button = page.locator("#file"), page.get_by_role("button", name="Import", exact=True)
    with TemporaryDirectory() as folder:
        (path := Path(folder, "backup.json")).write_bytes(backup)
        cost = measure(browser, page, lambda: file.set_input_files(path), "#app", "It will add")
    report("  Import, up to the preview", _figure(cost))
    cost = measure(browser, page, button.click, "#done", "Imported.")
    report("  Import, from the preview on", _figure(cost))


def go(page: Page, route: str) -> None:
    page.evaluate("route => { location.hash = `#/${route}` }", route)


def measure(
    browser: Browser, page: Page, begin: Callable[[], object], selector: str, text: str
) -> Cost:
    page.evaluate(IDLE)
    page.evaluate(AWAIT, [selector, text])
    browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
    begin()
    page.evaluate("awaited")
    page.evaluate(IDLE)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = max((event for event in events if event["name"] == "shown"), key=lambda e: e["ts"])
    thread = mark["pid"], mark["tid"]
    tasks, end = [], 0
    for event in sorted(events, key=lambda event: (event["ts"], -event.get("dur", 0))):
        if (event["pid"], event["tid"]) == thread and "tdur" in event and event["ts"] >= end:
            tasks.append((event["ts"], event["tdur"] / 1000))
            end = event["ts"] + event["dur"]
    times = [ms for _, ms in tasks]
    return Cost(sum(ms for start, ms in tasks if start <= mark["ts"]), sum(times), max(times))


def _figure(cost: Cost) -> str:
    return f"shown {cost.shown:,.0f} ms, in all {cost.whole:,.0f}, longest task {cost.longest:,.0f}"

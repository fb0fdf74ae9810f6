"""Whether stills cost more on a device with a long history.

Each device has its results as an earlier release would leave them, with nothing cached. A game is
won on each difficulty and left on its board. The page rests, a row is begun on the Daily, and the
tab is hidden at once. A task's time is the main thread's CPU time, from Chromium's trace.
"""

import json
from datetime import date

from game.rules import DIFFICULTIES
from game.saves.games import GAME
from game.ui.board.symbols import numbers
from tools.bench.drawing import PAINTED, tasks, traced
from tools.bench.harness import open_game, report, site_in_chromium
from tools.bench.history import STORE, history

SAVE = "key => localStorage[loader.storagePrefix + key]"
SIZES = """Object.entries(localStorage)
    .filter(([key]) => key.includes(":still/")).map(([, text]) => text.length)"""
HIDE = """() => new Promise(done => setTimeout(() => {
    Object.defineProperty(document, "hidden", { value: true });
    done(document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
}))"""
REST_MS = 5000


def run() -> None:
    with site_in_chromium() as (browser, host):
        for results in 100, 10_000:
            page = open_game(browser, f"{host.url}#/settings")
            page.evaluate(STORE, json.dumps(history(results, 5, date.today())))
            for name in DIFFICULTIES:
                page.goto(f"{host.url}#/solo/{name}")
                saved = page.wait_for_function(SAVE, arg=f"solo/{name}").json_value()
                page.keyboard.type(f"{numbers(GAME.loads(saved).secret)}\n")
            page.goto(f"{host.url}#/daily")
            page.wait_for_function(SAVE, arg="still/solo/expert", timeout=120_000)
            page.wait_for_timeout(REST_MS)
            page.keyboard.type("12")
            with traced(browser, page) as events:
                page.evaluate(PAINTED)
                page.evaluate(HIDE)
                page.wait_for_timeout(REST_MS)
            sizes = page.evaluate(SIZES)
            report(f"With {results:,} results, the largest still", f"{max(sizes):,} characters")
            report(f"  all {len(sizes)} stills", f"{sum(sizes):,} characters")
            report("  the longest task on hiding the tab", f"{max(tasks(events)):.0f} ms")
            page.close()

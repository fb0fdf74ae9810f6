"""Matches and the league on the device, measured inside the built page in Chromium.

Moves: two Regulars, then two Masters, play six-digit rounds at each level, and every move and
each of its slices is timed once the masks exist.
Keys: a key press on a six-digit board, up to the changed DOM. Long use: two devices
hold 50 and 5,000 matches of four seats, which take the most room. History is opened on each in
turn after a fresh load, timed from the change of address to the changed DOM, and then one more
match is played to its end and must be stored.

Target: at the 99th percentile, 20 ms for a move and 100 ms for a Master's; History as quick on both
devices; 5 million characters of storage.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import median

from playwright.sync_api import Page

from game.host.league.queue import Queue
from game.host.match.table import Table
from game.host.match.terms import Wanted
from game.league.result import MatchResult
from game.saves.device import Device
from game.saves.identity import save_device_name
from game.saves.league.history import YOU
from game.saves.league.ledger import LEDGER, record_result
from tools.bench.harness import open_game, percentile, report, run_python, site_in_chromium

FEW, MANY = 50, 5000
LOADS = 7

MOVES = """
import json, time
from random import Random
from game.rules.feedback import LEVELS, feedback
from game.rules.match import SHAPES
from game.solver.rivals import draw, random_code, shortlist
from game.solver.sets.digits import digit_space

began = time.perf_counter()
digit_space(6)
times, rng = [time.perf_counter() - began], Random(1)
longest = 0
for level in LEVELS * 20:
    secret, played = random_code(6, rng), []
    while secret not in played and len(played) < SHAPES[6].guesses:
        seat = len(played) % 2
        rows = [(n % 2, g, feedback(level, secret, g) if n % 2 == seat else None)
                for n, g in enumerate(played)]
        job, codes = shortlist(STRENGTH, 6, level, rows), None
        began = time.perf_counter()
        while not codes:
            sliced = time.perf_counter()
            try:
                next(job)
            except StopIteration as end:
                codes = end.value
            longest = max(longest, time.perf_counter() - sliced)
        played.append(draw(6, codes, rng))
        times.append(time.perf_counter() - began)
json.dumps([1000 * seconds for seconds in (longest, *times)])
"""
PRESS = """key => {
    const began = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "", bubbles: true }));
    return performance.now() - began;
}"""
OPEN_HISTORY = """() => new Promise((done, fail) => {
    const began = performance.now();
    setTimeout(() => fail(new Error("History showed no match")), 30_000);
    const drawn = () => document.querySelector(".entry") && done(performance.now() - began);
    new MutationObserver(drawn).observe(document.body, { subtree: true, childList: true });
    location.hash = "#/history";
})"""
STORE = """texts => Object.entries(texts).forEach(
    ([key, text]) => localStorage.setItem(loader.storagePrefix + key, text))"""


class Texts:
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.texts.get(key)

    def set(self, key: str, text: str | None) -> None:
        if text is None:
            self.texts.pop(key, None)
        else:
            self.texts[key] = text

    def names(self, prefix: str) -> list[str]:
        return [key for key in self.texts if key.startswith(prefix)]

    def get_many(self, keys: Sequence[str]) -> dict[str, str]:
        return {key: self.texts[key] for key in keys if key in self.texts}


def _played(rng: Random) -> MatchResult:
    queue, wanted = Queue(rng), Wanted("ranked", "counted", 4)
    queue.join(YOU, wanted, 0)
    table = Table.deal(wanted.terms(on_device=True), queue.fill(wanted).lineups[0].players, rng, 0)
    table.advance(3600)
    assert table.unsettled
    return table.unsettled


def _league(results: list[MatchResult], matches: int) -> dict[str, str]:
    storage = Texts()
    device = Device(storage, print)
    save_device_name(device, "Ada")
    for n in range(matches):
        result = replace(results[n % len(results)], id=f"{n:016x}")
        record_result(device, result, 1_800_000_000 + 600 * n)
    return storage.texts


def _click(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).click()


def _moves(page: Page) -> None:
    _, masks, *moves = json.loads(str(run_python(page, f"STRENGTH = 'regular'{MOVES}")))
    longest, _, *masters = json.loads(str(run_python(page, f"STRENGTH = 'master'{MOVES}")))
    report("Masks for six digits, made once", f"{masks:.0f} ms")
    report(f"A six-digit move, median of {len(moves)}", f"{median(moves):.1f} ms")
    report("A six-digit move, 99th percentile", f"{percentile(moves, 99):.1f} ms")
    report("A Master's, 99th percentile", f"{percentile(masters, 99):.1f} ms")
    report("A Master's longest slice", f"{longest:.1f} ms")


def _keys(page: Page) -> None:
    page.evaluate("location.hash = '#/practice'")
    for name in "Pass & Play", "Hard":
        page.get_by_role("radio", name=name, exact=True).check()
    _click(page, "Start")
    presses = [page.evaluate(PRESS, key) for _ in range(14) for key in (*"123456", "Enter")]
    report("A key press on a six-digit board, median", f"{median(presses):.1f} ms")


def _open_history(page: Page) -> float:
    page.evaluate("history.replaceState(null, '', '#/help')")
    page.reload()
    page.wait_for_selector("html[data-ready]", state="attached")
    return float(page.evaluate(OPEN_HISTORY))


def _matches_after_one_more(page: Page) -> int:
    page.evaluate("location.hash = '#/play'")
    _click(page, "Find match", "Resign", "Forfeit")
    text = page.evaluate("key => localStorage.getItem(loader.storagePrefix + key)", LEDGER.key)
    return LEDGER.format.loads(text).you.played


def run() -> None:
    rng = Random(1)
    results = [_played(rng) for _ in range(FEW)]
    leagues = [_league(results, FEW), _league(results, MANY)]
    with site_in_chromium() as (browser, host):
        pages = [open_game(browser, host.url) for _ in leagues]
        _moves(pages[0])
        _keys(pages[0])
        for page, texts in zip(pages, leagues, strict=True):
            page.evaluate(STORE, texts)
        loads = [[_open_history(page) for page in pages] for _ in range(LOADS)]
        few, many = (median(times) for times in zip(*loads, strict=True))
        report(f"History's first opening, after {FEW} matches", f"{few:.0f} ms")
        report(f"The same after {MANY:,}", f"{many:.0f} ms, {many / few:.2f} times")
        size = sum(len(key) + len(text) for key, text in leagues[1].items())
        report(f"Storage after {MANY:,} matches", f"{size:,} characters")
        stored = _matches_after_one_more(pages[1])
        report(f"Matches in storage after {MANY:,} and one more", f"{stored:,}")

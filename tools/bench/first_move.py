"""How soon a move is taken, beside the plain page of plain_page.py.

Time runs from navigation until a tapped symbol has been painted. A script in the page taps the
first key of a Solo board in the frame after it appears, and stops the clock after the frame that
has the symbol in the row.

Warm     Each site has a browser profile on disk with a saved game, warmed by earlier visits. They
         take turns, at normal speed and with the CPU slowed 4 times. A ratio is the median of the
         ratios within each turn. Python's start blocks the page for a while, and a tap in that
         time waits for its end, so the longest such wait is given too.
First    A new profile, at 1.6 Mbit/s with 150 ms for a round trip, from a host that gzips.

Target: warm, 1.15 times the plain page.
"""

import gzip
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, ViewportSize, sync_playwright

from tools.bench.harness import report
from tools.bench.plain_page import write_plain_page
from tools.chromium import FLAGS, find_chromium, launch
from tools.site.build import build_site
from tools.static_host import StaticHost

WARM_UPS, TURNS = 3, 9
WARM_UP_MS, SETTLE_MS = 3000, 500
SITES = "game", "plain"
BOARD = "#/solo/standard"
PHONE: ViewportSize = {"width": 390, "height": 844}
SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1.6e6 / 8,
    "uploadThroughput": 750e3 / 8,
}
TAP = """{
    const painted = () => new Promise(done => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = done;
        channel.port2.postMessage(0);
    }));
    const shown = async selector => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        await painted();
        return document.querySelector(selector);
    };
    window.longestTask = 0;
    new PerformanceObserver(tasks => {
        longestTask = Math.max(longestTask, ...tasks.getEntries().map(task => task.duration));
    }).observe({ type: "longtask" });
    window.tappedAt = shown("button[aria-label^='1 red']").then(async key => {
        key.click();
        await shown("[data-testid=draft][data-guess='1']");
        return performance.now();
    });
}"""


def run() -> None:
    chromium = find_chromium()
    with ExitStack() as stack:
        work = Path(stack.enter_context(TemporaryDirectory()))
        build_site(work / "site/game")
        url = stack.enter_context(StaticHost(work / "site")).url
        playwright = stack.enter_context(sync_playwright())
        with launch(playwright) as browser:
            write_plain_page(browser, f"{url}game/{BOARD}", work / "site/game", work / "site/plain")
        for file in [*(work / "site").rglob("*.*")]:
            Path(f"{file}.gz").write_bytes(gzip.compress(file.read_bytes(), 6))
        new_profile = playwright.chromium.launch_persistent_context
        profiles = {
            f"{url}{site}/": stack.enter_context(
                new_profile(work / site, executable_path=chromium, args=FLAGS, viewport=PHONE)
            )
            for site in SITES
        }
        # In profiles of their own, since a tap that waits for Python is kept for the next visit.
        with launch(playwright) as browser:
            first = [_first_visit(browser.new_context(viewport=PHONE), site) for site in profiles]
        _compare("A first visit at 1.6 Mbit/s", [first])
        for _ in range(WARM_UPS):
            for site, profile in profiles.items():
                _warm_visit(profile, site, 1, WARM_UP_MS)
        for slowed, name in (1, "Warm"), (4, "Warm, CPU slowed 4 times"):
            turns = [
                [_warm_visit(profile, site, slowed) for site, profile in profiles.items()]
                for _ in range(TURNS)
            ]
            _compare(name, [[tapped for tapped, _ in turn] for turn in turns])
            blocked = median(turn[0][1] for turn in turns)
            report("  longest that a later tap waits for Python's start", f"{blocked:,.0f} ms")


def _first_visit(profile: BrowserContext, site: str) -> float:
    with profile.new_page() as page:
        devtools = profile.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        return _tapped(page, site)


def _warm_visit(
    profile: BrowserContext, site: str, slowed: int, stay_ms: int = 0
) -> tuple[float, float]:
    with profile.new_page() as page:
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        tapped = _tapped(page, site)
        page.wait_for_function("!window.loader || 'ready' in document.documentElement.dataset")
        page.wait_for_function("navigator.serviceWorker.controller !== null")
        blocked = float(page.evaluate("longestTask"))
        page.keyboard.press("Delete")
        page.wait_for_timeout(stay_ms)
        page.goto("about:blank")
        return tapped, blocked


def _tapped(page: Page, site: str) -> float:
    page.add_init_script(TAP)
    page.wait_for_timeout(SETTLE_MS)
    page.goto(site + BOARD, wait_until="commit")
    tapped = float(page.evaluate("tappedAt"))
    if page.locator("html[data-ready]").count():
        page.keyboard.press("Delete")
    return tapped


def _compare(name: str, turns: list[list[float]]) -> None:
    now, plain = (median(times) for times in zip(*turns, strict=True))
    report(f"{name}: a tapped symbol is painted in", f"{now:,.0f} ms")
    ratio = median(ours / theirs for ours, theirs in turns)
    report(f"  beside the plain page, at {plain:,.0f} ms", f"{ratio:.2f} times")

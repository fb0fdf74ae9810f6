"""How fast the game starts.

Time runs from navigation to `data-ready`. The stock page, the baseline,
is PyScript and Pyodide as their packages ship them, and only says hello. Each site has
a browser profile on disk, warmed by earlier visits. Then the pages take turns. A time is the median
of its visits, and a ratio is the median of the ratios within each turn, so that a machine whose
speed drifts slows both sides alike.

Target: a long history adds at most 10%, and Japanese 5%.
"""

import shutil
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from game.rules import DIFFICULTIES
from game.rules.records import Result
from game.saves.results import RESULTS
from game.saves.settings import LANGUAGE, PickedLanguage
from tools.bench.harness import report
from tools.chromium import FLAGS, find_chromium
from tools.paths import NODE_MODULES
from tools.site.build import build_site
from tools.static_host import StaticHost

WARM_UPS, TURNS = 3, 15
WARM_UP_MS = 5000  # Chromium saves compiled WebAssembly only once it has been idle for a while
SETTLE_MS = 700  # for the last page to close, and the new tab's processes to start
LONG_USE = 10_000
JAPANESE = LANGUAGE.format.dumps(PickedLanguage("ja"))  # the largest catalogue

STOCK_PAGE = """<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="static/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./static/pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.append("hello")
document.documentElement.setAttribute("data-ready", "")
</script>
<body>
"""
STOPWATCH = """window.readyAt = new Promise((done, fail) => {
    setTimeout(fail, 60_000, "The page did not start.");
    const watch = { subtree: true, attributeFilter: ["data-ready"] };
    new MutationObserver(() => done(performance.now())).observe(document, watch);
})"""
STORE = """items => {
    localStorage.clear();
    for (const [key, text] of items) localStorage.setItem(loader.storagePrefix + key, text);
}"""


def run() -> None:
    chromium = find_chromium()
    with ExitStack() as stack:
        work = Path(stack.enter_context(TemporaryDirectory()))
        build_site(work / "site/game")
        write_stock_page(work / "site/stock")
        host = stack.enter_context(StaticHost(work / "site"))
        playwright = stack.enter_context(sync_playwright())

        def profile(name: str) -> BrowserContext:
            context = playwright.chromium.launch_persistent_context(
                work / name, executable_path=chromium, args=FLAGS
            )
            context.add_init_script(STOPWATCH)
            return stack.enter_context(context)

        profiles = {name: profile(name) for name in ("game", "stock")}
        for _ in range(WARM_UPS):
            take_turn(profiles, host.url, WARM_UP_MS)
        report_times([take_turn(profiles, host.url) for _ in range(TURNS)])


def write_stock_page(folder: Path) -> None:
    shutil.copytree(NODE_MODULES / "@pyscript/core/dist", folder / "static/pyscript")
    shutil.copytree(NODE_MODULES / "pyodide", folder / "static/pyodide")
    (folder / "index.html").write_text(STOCK_PAGE, encoding="utf-8")


def results() -> list[tuple[str, str]]:
    names = list(DIFFICULTIES)
    made = (
        Result(names[n % 4], n % 9 > 0, 3 + n % 5, n % 3 > 0, 40.0 + n % 200, 1.8e9 + n * 600)
        for n in range(LONG_USE)
    )
    return [(f"{RESULTS.key}{n:016x}", RESULTS.format.dumps(it)) for n, it in enumerate(made)]


def take_turn(profiles: dict[str, BrowserContext], url: str, stay_ms: int = 0) -> dict[str, float]:
    def visit(site: str, route: str = "", leave: object = None) -> float:
        with profiles[site].new_page() as page:
            page.wait_for_timeout(SETTLE_MS)
            page.goto(f"{url}{site}/#/{route}")
            ready = float(page.evaluate("readyAt"))
            if leave is not None:
                page.wait_for_function("navigator.serviceWorker.controller !== null")
                page.evaluate(STORE, leave)
            page.wait_for_timeout(stay_ms)
            return ready

    return {
        "solo": visit("game", "solo/standard", leave=[]),
        "home": visit("game", leave=results()),
        "stock": visit("stock"),
        "used": visit("game", leave=[(LANGUAGE.key, JAPANESE)]),
        "japanese": visit("game", leave=[]),
    }


def report_times(turns: list[dict[str, float]]) -> None:
    def ms(name: str) -> str:
        return f"{median(turn[name] for turn in turns):,.0f} ms"

    def ratio(name: str, other: str) -> float:
        return median(turn[name] / turn[other] for turn in turns)

    report("A stock PyScript page is ready in", ms("stock"))
    for name, label in ("home", "Home"), ("solo", "A Solo board"):
        report(f"{label} is ready in", f"{ms(name)}, {ratio(name, 'stock'):.2f} of it")
    longer = ratio("used", "home") - 1
    report(f"Home with {LONG_USE:,} results, beside none", f"{longer:+.1%}")
    later = ratio("japanese", "home") - 1
    report("Home in Japanese, beside English", f"{later:+.1%}")

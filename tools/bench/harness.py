"""What the benchmarks share: the built site in Chromium, and a way to print a figure."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import UNHURRIED, find_chromium, launch
from tools.site.build import build_site
from tools.static_host import StaticHost

# Hands the running interpreter to `run_python`, through PyScript's own hook.
_EXPOSE_PYTHON = """async () => {
    const pyscript = loader.release.modules.find(path => path.endsWith("/core.js"));
    const { whenDefined } = await import(new URL(pyscript, location));
    window.python = (await whenDefined("py")).interpreter;
}"""

# `until(selector, act)` gives the time from `act` to a frame with a match. `lastKey` times a key.
UNTIL_DRAWN = """() => {
    const drawn = () => new Promise(done => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => done(performance.now());
        channel.port2.postMessage(0);
    }));
    // On the window, so that it runs after the game's own listener on the document.
    addEventListener("keydown", ({ timeStamp }) => {
        const handled = performance.now() - timeStamp;
        window.lastKey = drawn().then(at => [handled, at - timeStamp]);
    });
    window.until = (selector, act) => new Promise((done, fail) => {
        const start = performance.now();
        setTimeout(() => fail(new Error(`Nothing matched ${selector}`)), 30_000);
        new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            drawn().then(at => done(at - start));
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        act();
    });
}"""


@contextmanager
def site_in_chromium() -> Iterator[tuple[Browser, StaticHost]]:
    find_chromium()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder))
        with StaticHost(Path(folder)) as host:
            yield launch(playwright), host


def open_game(browser: Browser, url: str) -> Page:
    """A phone-sized page on a device of its own, ready for input."""
    page = browser.new_page(viewport={"width": 390, "height": 844})
    page.add_init_script(UNHURRIED)
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def run_python(page: Page, source: str) -> object:
    """Runs source in the page's interpreter. Its last expression must be a number or text."""
    page.evaluate(_EXPOSE_PYTHON)
    return page.evaluate("source => python.runPython(source)", source)


@contextmanager
def longest_task(browser: Browser, page: Page) -> Iterator[None]:
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    wall, busy = (max(task.get(clock, 0) for task in tasks) / 1000 for clock in ("dur", "tdur"))
    report("  longest task, elapsed / processor time", f"{wall:.0f} / {busy:.0f} ms")


def percentile(values: Sequence[float], percent: float) -> float:
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def report(name: str, figure: str) -> None:
    print(f"{name:<58}{figure:>22}", flush=True)

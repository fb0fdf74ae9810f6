"""How much a first visit downloads.

Chromium visits the site until its service worker has everything, and every file that it asked for
counts once. "Our own server" is the relay, asked for each file as Chromium asks. The
other two hosts use gzip's level 6: one on every file, and one only on the usual types.

Target: 4.2 MB for a first visit.
"""

import gzip
import re
import subprocess
import sys
from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser, sync_playwright

from tools.bench.harness import report
from tools.chromium import find_chromium, launch
from tools.paths import ROOT
from tools.site.build import build_site
from tools.static_host import StaticHost

USUAL_TYPES = {".html", ".css", ".js", ".json", ".svg", ".txt", ".wasm"}
BEFORE_READY = "['index.html', ...Object.keys(loader.release.sizes)]"


def run() -> None:
    find_chromium()
    with TemporaryDirectory() as site, sync_playwright() as playwright:
        build_site(Path(site), compress=True)
        found = sizes(launch(playwright), Path(site))
    for name, size in found.items():
        report(name, f"{size / 1e6:.3f} MB")


def sizes(browser: Browser, site: Path) -> dict[str, int]:
    with StaticHost(site) as host, browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url)
        page.wait_for_function("navigator.serviceWorker.controller !== null", timeout=120_000)
        first = set(page.evaluate(BEFORE_READY))
    names = {path.lstrip("/") or "index.html" for path in host.requested}
    sent = from_relay(site, names)
    plain = {name: (site / name).read_bytes() for name in names}
    # No host sends a compressed file that is larger.
    packed = {name: min(len(gzip.compress(data, 6)), len(data)) for name, data in plain.items()}
    return {
        "A first visit, from our own server": sum(sent.values()),
        "  of which the first answer waits for": sum(sent[name] for name in first & names),
        "  and the first screen paints from": sent["index.html"],
        "From a host that gzips everything": sum(packed.values()),
        "From a host that gzips the usual types": sum(
            packed[name] if Path(name).suffix in USUAL_TYPES else len(plain[name]) for name in names
        ),
    }


def from_relay(site: Path, names: Collection[str]) -> dict[str, int]:
    command = [sys.executable, "-m", "game.command", "serve", "--port", "0", "--site", str(site)]
    command += ["--log-level", "warning"]
    headers, opener = {"Accept-Encoding": "gzip, deflate, br, zstd"}, build_opener(ProxyHandler({}))
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as relay:
        try:
            assert relay.stdout
            [url] = re.findall(r"http://\S+", relay.stdout.readline())
            return {n: len(opener.open(Request(url + n, headers=headers)).read()) for n in names}
        finally:
            relay.terminate()

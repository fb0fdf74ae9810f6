"""Finding a Chromium for the tests and benchmarks, or getting one."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The full browser builds a window for each test, which doubles the work of starting a page.
SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PLACES = (
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)
# The browser's own traffic is noise in a test, and is refused on a closed network.
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
)
# A script taps faster than any player, so each is dated a second after the last, or `nextTapAt`.
UNHURRIED = """{
    let taps = 0;
    addEventListener("click", event => {
        const value = window.nextTapAt ?? ++taps * 1000;
        Object.defineProperty(event, "timeStamp", { value, configurable: true });
        delete window.nextTapAt;
    }, true);
}"""
ADVICE = """The tests need Chromium, and none could be found or installed. Run one of these:
  sudo apt-get install chromium-headless-shell   (Debian)
  brew install --cask google-chrome              (macOS)
  winget install Google.Chrome                   (Windows)
or set CHROMIUM to the path of a Chromium, Chrome or Edge program."""


@cache
def find_chromium() -> str:
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"CHROMIUM is {chosen}, which is not a program.")
    if not shutil.which(SHELL):
        _install(SHELL)
    found = next(filter(None, map(shutil.which, (SHELL, *NAMES, *PLACES))), None)
    return found or _from_playwright() or sys.exit(ADVICE)


def provide_japanese_font() -> None:
    """Without one, Japanese is laid out in placeholder boxes. macOS and Windows have their own."""
    if sys.platform == "linux" and not _has_japanese_font():
        _install("fontconfig", "fonts-noto-cjk")
        if not _has_japanese_font():
            print("No Japanese font is installed, so Japanese text that overflows may go unseen.")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS + flags)


def _has_japanese_font() -> bool:
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", ":lang=ja"]))


def _install(*packages: str) -> None:
    """Only as root on Debian, as in a container. Anyone else's system is left alone."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        print(f"Installing {', '.join(packages)} ...", flush=True)
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for step in ["update"], ["install", "--yes", "--no-install-recommends", *packages]:
            subprocess.run(["apt-get", "-qq", *step], env=quiet, check=False)


def _from_playwright() -> str | None:
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
    return path if Path(path).exists() else None

"""The browser, as the screens see it."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from random import Random, SystemRandom

from game import codec
from game.browser import clipboard, keeping
from game.browser.display import Display
from game.browser.history import BrowserHistory
from game.browser.language import language_names, page_language
from game.browser.network import BrowserNetwork
from game.browser.runtime import document, options, window
from game.browser.sound import Speaker
from game.browser.speech import Speech
from game.browser.storage import LocalStorage
from game.browser.tasks import Slicer, Timers, settle
from game.browser.wake_lock import WakeLock
from game.saves.stills import StorageWithStills
from game.saves.storage import Storage
from game.site import Site
from game.ui.app.platform import Cancel, Cue, Network

DOWNLOAD_SECONDS = 60
FILE_TYPES = {"csv": "text/csv", "json": "application/json", "txt": "text/plain"}


class Browser:
    languages = staticmethod(language_names)
    copy_later = staticmethod(clipboard.copy_later)
    paste = staticmethod(clipboard.paste)
    keep_storage = staticmethod(keeping.ask_to_keep)
    check_safety = staticmethod(keeping.check_safety)
    is_installed = staticmethod(keeping.is_installed)
    install = staticmethod(keeping.install)

    def __init__(self, act: Callable[[str, dict[str, str]], None]) -> None:
        self.address: str = window.URL.new(".", window.location.href).href
        self.storage_with_stills = StorageWithStills(LocalStorage(window.loader.storagePrefix))
        self.storage: Storage = self.storage_with_stills
        self.tab_memory: Storage = LocalStorage(window.loader.storagePrefix, "sessionStorage")
        self.network: Network = BrowserNetwork()
        self.random: Random = SystemRandom()  # it also draws the token for rooms
        self.site, self.language = self._read_site(), page_language()
        self.display, self._timers, self.slicer = Display(act), Timers(), Slicer()
        self._speech, self.history = Speech(self._timers), BrowserHistory(self.tab_memory)
        self._speaker = Speaker()
        self._wake_lock = WakeLock()

    def _read_site(self) -> Site:
        site = codec.loads(Site, document.getElementById("site").textContent)
        # A relay that serves the site names itself here.
        relay = site.relay or document.querySelector("meta[name=relay]").content
        return replace(site, relay=window.URL.new(relay, self.address).href if relay else None)

    def load_language(self, code: str, done: Callable[[bool], None]) -> None:
        def loaded(_: object) -> None:
            self.language = page_language()
            done(True)

        settle(window.loader.useLanguage(code), loaded, lambda _: done(False))

    def now(self) -> float:
        return float(window.Date.now()) / 1000

    def date_at(self, moment: float) -> date:
        local = window.Date.new(moment * 1000)
        return date(local.getFullYear(), local.getMonth() + 1, local.getDate())

    def start_of(self, day: date) -> float:
        return float(window.Date.new(day.year, day.month - 1, day.day).getTime()) / 1000

    def visible(self) -> bool:
        return not document.hidden

    def timer(self, seconds: float, callback: Callable[[], None]) -> Cancel:
        return self._timers.start(seconds, callback)

    def slice(self, step: Callable[[], bool]) -> None:
        self.slicer.run(step)

    def show(self, html: str, title: str, theme: str, *, new_screen: bool) -> None:
        self.display.show(html, title, theme, new_screen=new_screen)
        self._speech.drawn(self.display.dialog, new_screen=new_screen)

    def say(self, text: str) -> None:
        self._speech.say(text)

    def set_route(self, route: str, *, replace: bool) -> None:
        self.history.set_route(route, replace=replace)

    def trail(self) -> Sequence[str]:
        return self.history.trail

    def go_back(self, steps: int) -> None:
        self.history.go_back(steps)

    def scrolled(self) -> float:
        return self.display.scrolled()

    def scroll_to(self, top: float) -> None:
        self.display.scroll_to(top)

    def share(self, text: str, done: Callable[[str], None], *, sheet: bool) -> None:
        (clipboard.share if sheet else clipboard.copy)(text, done)

    def download(self, name: str, text: str) -> None:
        blob = window.Blob.new(
            window.Array.of(text), options(type=FILE_TYPES[name.rpartition(".")[2]])
        )
        anchor = document.createElement("a")
        anchor.href = url = window.URL.createObjectURL(blob)
        anchor.download = name
        anchor.click()
        self.timer(DOWNLOAD_SECONDS, lambda: window.URL.revokeObjectURL(url))

    def print(self) -> None:
        window.print()

    def cue(self, cue: Cue, *, sound: bool, vibration: bool) -> None:
        self._speaker.play(cue, sound=sound, vibration=vibration)

    def keep_sound_ready(self, wanted: bool) -> None:
        self._speaker.want(wanted)

    def keep_awake(self, wanted: bool) -> None:
        self._wake_lock.hold(wanted)

    def report_fault(self, error: Exception) -> None:
        sys.excepthook(type(error), error, error.__traceback__)  # to the console

    def update(self) -> None:
        window.loader.update()

    def leave_for(self, url: str) -> None:
        window.location.assign(url)

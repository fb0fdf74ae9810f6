"""A Platform with no browser behind it: storage in a dict, and a clock that the test moves."""

from datetime import datetime, time
from itertools import count
from random import Random
from typing import ClassVar
from zoneinfo import ZoneInfo

from game.saves.storage import StorageError, Trouble
from game.site import Site
from tests.support.pseudo import english, pseudo_language, texts_of

ADDRESS = "https://example.org/game/"


class FakeStorage:
    def __init__(self, texts=None, quota=5 * 2**20):
        self.texts = dict(texts or {})
        self.quota = quota
        self.blocked = False

    @property
    def used(self):
        return sum(map(len, self.texts)) + sum(map(len, self.texts.values()))

    def get(self, key):
        self._check()
        return self.texts.get(key)

    def set(self, key, text):
        self._check()
        if text is None:
            self.texts.pop(key, None)
            return
        growth = len(text) - len(self.texts[key]) if key in self.texts else len(key) + len(text)
        if growth > 0 and self.used + growth > self.quota:
            raise StorageError(Trouble.FULL)
        self.texts[key] = text

    def names(self, prefix):
        self._check()
        return [key for key in self.texts if key.startswith(prefix)]

    def get_many(self, keys):
        self._check()
        return {key: self.texts[key] for key in keys if key in self.texts}

    def _check(self):
        if self.blocked:
            raise StorageError(Trouble.BLOCKED)


class FakePlatform:
    texts: ClassVar = set()  # all that any page has put before a player, in the pseudo-language

    def __init__(self, storage, start, zone="UTC", seed=0, site=None, network=None):
        self.storage, self.tab_memory, self.network = storage, FakeStorage(), network
        self.random, self.site, self.address = Random(seed), site or Site(), ADDRESS
        self.language = pseudo_language()
        self.faults = None  # a test that expects some makes it a list
        self.zone = ZoneInfo(zone)
        self.time = datetime.fromisoformat(start).replace(tzinfo=self.zone).timestamp()
        self.is_visible, self.awake = True, False
        self.html = self.title = self.theme = ""
        self.history, self.page = [""], None
        self.scroll = self._next_scroll = 0
        self.printed = 0
        self.spoken, self.shared, self.downloads, self.cues = [], [], [], []
        self.heard = []
        self.sharing_gives = "shared"
        self.clipboard, self.clipboard_allowed = "", True
        self.safety, self.installed = "protected", False
        self.updated, self.left_for = False, None
        self.timers, self._ids = {}, count()
        self.jobs, self.jobs_paused = [], False

    def advance(self, seconds):
        end = self.time + seconds
        while due := [key for key in self.timers if key[0] <= end]:
            self.time = max(self.time, min(due)[0])
            self.timers.pop(min(due))()
        self.time = end

    def finish_jobs(self):
        self.jobs_paused = False
        while self.jobs:
            self.slice(self.jobs.pop(0))

    def languages(self):
        return {"en": "English"}

    def now(self):
        return self.time

    def date_at(self, moment):
        return datetime.fromtimestamp(moment, self.zone).date()

    def start_of(self, day):
        return datetime.combine(day, time(), self.zone).timestamp()

    def visible(self):
        return self.is_visible

    def timer(self, seconds, callback):
        key = self.time + max(seconds, 0.001), next(self._ids)
        self.timers[key] = callback
        return lambda: self.timers.pop(key, None)

    def slice(self, step):
        if self.jobs_paused:
            self.jobs.append(step)
        while not self.jobs_paused and step():
            pass

    def show(self, html, title, theme, *, new_screen):
        if new_screen:
            self.scroll, self._next_scroll = self._next_scroll, 0
        self.texts.update(texts_of(html))
        self.html, self.title, self.theme = english(html), self._read(title), theme

    def say(self, text):
        self.spoken.append(self._read(text))

    def set_route(self, route, *, replace):
        self.history[len(self.history) - replace :] = [route]

    def trail(self):
        return self.history[:-1]

    def go_back(self, steps):
        del self.history[-steps:]
        self.page.routed(self.history[-1], returning=True)

    def scrolled(self):
        return self.scroll

    def scroll_to(self, top):
        self._next_scroll = top

    def share(self, text, done, *, sheet):
        self.shared.append(self._read(text))
        done(self.sharing_gives)

    def copy_later(self, done):
        def copy(text):
            self.clipboard = text if self.clipboard_allowed else self.clipboard
            done("copied" if self.clipboard_allowed else "failed")

        return copy

    def paste(self, done):
        done(self.clipboard if self.clipboard_allowed else None)

    def download(self, name, text):
        self.downloads.append((name, english(text)))

    def print(self):
        self.printed += 1

    def cue(self, cue, *, sound, vibration):
        self.heard += [cue] * sound
        if cue == "turn":
            self.cues.append((sound, vibration))

    def keep_sound_ready(self, wanted):
        self.sound_ready = wanted

    def keep_awake(self, wanted):
        self.awake = wanted

    def keep_storage(self):
        pass

    def check_safety(self, done):
        done(self.safety)

    def is_installed(self):
        return self.installed

    def install(self, done):
        self.installed, self.safety = True, "protected"
        done()

    def report_fault(self, error):
        if self.faults is None:
            raise error
        self.faults.append(error)

    def update(self):
        self.updated = True

    def leave_for(self, url):
        self.left_for = url

    def _read(self, text):
        self.texts.add(text)
        return english(text)

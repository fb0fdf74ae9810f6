"""A seeded player who does anything at all in two tabs, and checks what must always hold."""

import re
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from game import words
from game.saves.backup.file import KIND
from game.ui.backup.exporting import Export
from game.ui.backup.picker import ReadBackup
from game.ui.backup.preview import Import
from game.ui.board.aids import Hint, ToggleLens, Undo
from game.ui.board.symbols import numbers
from game.ui.coach.actions import AskNudge
from game.ui.kit.actions import read_action
from game.ui.puzzles.board import PuzzleScreen
from game.ui.solo.board import BoardScreen
from tests.support.belongings import Belongings
from tests.support.platform import FakeStorage
from tests.support.pseudo import texts_of
from tests.support.puzzles import code_of
from tests.support.tab import Tab

ROUTES = (
    *("", "solo/easy", "solo/standard", "custom", "daily", "archive", "challenges", "records"),
    *("puzzles", "puzzles/today", "learn", "learn/2", "learn/8", "crack", "crack/easy/helper"),
    *("practice", "play", "history", "profile", "leaderboards", "settings", "backup", "help"),
    *("alone", "friends", "study", "analysis", "train", "train/drill", "games"),
)
KEYS = (*"1234567890nab", "Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp")
DAMAGE = ("/", "/0", "/-1", "/99999999999999999999", "/²", "/9999-12-31", "%", ".", "/easy", "é")
TYPED = ("Ada", "Ada", "", " ", "<b>x", "名前", "x" * 300, "1234")
RAW = re.compile(r"\{\w*\}|</?\w+>|\bNone\b(?! \w|$)|\b[a-z]+_[a-z]+\b|\b(?:nan|inf)\b|object at")
AIDS = Hint, ToggleLens, AskNudge


class Monkey:
    def __init__(self, seed, texts=None, time=None):
        self.random, self.routes = Random(seed), ROUTES
        self.tab = Tab(seed=seed, storage=FakeStorage(texts))
        self.tab.platform.time = time or self.tab.platform.time
        self.other = self.tab.another()
        self.storage = self.tab.storage
        self.log, self.aided, self.backups = [], set(), []
        self.belongings = self._belongings()
        self.weights = {
            self.tap: 40,
            self.press: 8,
            self.guess: 10,
            self.solve: 4,
            self.go: 3,
            self.go_astray: 1,
            self.back: 2,
            self.reload: 3,
            self.wait: 3,
            self.change_date: 0.5,
            self.pass_midnight: 1,
            self.change_tab: 2,
            self.upset_storage: 0.5,
            self.export: 0.3,
            self.take_in: 1,
            self.play_elsewhere: 0.7,
        }

    def step(self):
        (move,) = self.random.choices([*self.weights], [*self.weights.values()])
        self.log.append([move.__name__, self.tab.route])
        words.use(self.tab.platform.language)
        # Moves that could not be saved then may be saved now.
        played = move in (self.tap, self.press, self.guess, self.solve) or not self._can_save()
        with self._telling(self.other):
            move()
        if not self._can_save():
            self.aided.clear()  # the player has been told that it was not kept
        self._check_screen()
        self._check_saves(played)

    def pick(self, choices):
        self.log[-1].append(choice := self.random.choice(choices))
        return choice

    # Moves.

    def tap(self):
        scope = (self.tab.dom.all("dialog") or [self.tab.dom])[-1]
        usable = [e for e in scope.all() if "disabled" not in e.attributes]
        links = [e for e in usable if (e.get("href") or "").startswith("#/")]
        actions = [e for e in usable if e.get("data-action") and e.get("type") != "file"]
        if not (controls := actions * 3 + links):
            return
        control = self.random.choice(controls)
        self.log[-1].append(control.get("data-action") or control["href"])
        if "data-back" in control.attributes:
            self.tab.page.back(control["href"].removeprefix("#/"))
        elif control.tag == "a":
            self.tab.go(control["href"].removeprefix("#/"))
        else:
            fields = {e["name"]: self.pick(TYPED) for e in control.all() if e.get("name")}
            self._act(control["data-action"], fields)

    def press(self):
        self._type([self.pick(KEYS)])

    def guess(self):
        digits = self.random.sample("123456", self.random.choice((4, 4, 4, 5)))
        self._type(["Delete", *self.pick([digits]), "Enter"])

    def solve(self):
        match self.tab.page.screen:
            case BoardScreen(game=game):
                self._type(["Delete", *numbers(game.secret), "Enter"])
            case PuzzleScreen(solving=solving) if solving:
                self._type(["Delete", *code_of(solving.text), "Enter"])

    def go(self):
        links = re.findall(
            r"#/(\S+)", " ".join(self.tab.platform.shared + self.other.platform.shared)
        )
        self.tab.go(self.pick([*self.routes, *links[-5:], *[self.other.route] * 5]))

    def go_astray(self):
        route = self.tab.route
        cut = self.random.choice((len(route), self.random.randint(0, len(route))))
        self.tab.go(route[:cut] + self.pick(DAMAGE))

    def back(self):
        if self.tab.platform.trail():
            self.tab.back()

    def reload(self):
        before = self._on_board()
        today = self.tab.page.today()
        # After midnight, the address of today's game leads to another.
        if not self._can_save() or getattr(self.tab.page.screen, "_day", today) != today:
            before = None
        self.tab.reload(closing=self.pick((True, False)))
        after = self._on_board()
        assert before in (None, after), f"a reload changed {before} to {after}"

    def wait(self):
        self.tab.wait(self.pick((0.2, 1, 3, 20)))

    def change_date(self):
        self.tab.platform.time += 3600 * self.pick((7, 24, 24, 60, -24))
        self.tab.wait(1)

    def pass_midnight(self):
        self.tab.platform.time += max(self.tab.page.seconds_to_midnight() - 30, 0)
        self.tab.wait(60)

    def change_tab(self):
        with self._telling(self.other):
            self.tab.set_visible(False)
        self.other.platform.time = self.tab.platform.time
        self.tab, self.other = self.other, self.tab
        words.use(self.tab.platform.language)
        with self._telling(self.other):
            self.tab.set_visible(True)
            self.tab.wait(0.1)

    def upset_storage(self):
        trouble = self.pick(("", "", "", "full", "blocked"))
        self.storage.blocked = trouble == "blocked"
        self.storage.quota = self.storage.used + (40 if trouble == "full" else 2**20)

    def export(self):
        self.tab.go("backup")
        if self.tab.route == "backup":
            self._act(Export().wire, {})
            self.backups.append(self.tab.platform.downloads.pop()[1])

    def play_elsewhere(self):
        """A copy of this device goes its own way on this screen, maybe later, and exports."""
        twin = Monkey(self.random.getrandbits(32), self.storage.texts, self.tab.platform.time)
        twin.tab.platform.time += 3600 * twin.random.choice((0, 0, 24, 48))
        twin.tab.go(self.tab.route)
        for move in self.random.choices([twin.tap, twin.guess, twin.solve], k=4):
            twin.log.append([])
            move()
            twin._check_screen()
        twin.export()
        self.backups += twin.backups
        words.use(self.tab.platform.language)
        self.tab.wait(1)

    def take_in(self):
        self.tab.go("backup")
        if self.tab.route == "backup" and self.backups:
            self._act(ReadBackup(self.random.choice(self.backups)).wire, {})
            assert "damaged" not in self.tab.text, self.tab.text
            self._act(Import().wire, {})

    def _type(self, keys):
        if not self.tab.dom.all("dialog"):
            self.tab.press(*keys)

    def _act(self, wire, fields):
        screen = self.tab.page.screen
        if isinstance(screen, BoardScreen) and not self.tab.platform.jobs_paused:
            action = read_action(wire, fields)
            if isinstance(action, AIDS) or (action == Undo() and screen.game.clues):
                self.aided.add((screen.saved.key, screen.game.seed))
        self.tab.page.acted(wire, fields)

    @contextmanager
    def _telling(self, listener):
        """A browser tells every other tab of each key that changes."""
        before = dict(self.storage.texts)
        yield
        if listener is self.other:
            after = self.storage.texts
            for key in sorted({key for key, _ in before.items() ^ after.items()}):
                listener.page.storage_changed(key)

    # Checks.

    def _can_save(self):
        return not (self.tab.page.device._unsaved or self.storage.blocked)

    def _on_board(self):
        match self.tab.page.screen:
            case BoardScreen(game=game) if game.begun or game.draft.symbols or game.notes:
                return replace(game, seconds=None, secret=game.evasive or game.secret)
            case PuzzleScreen(solving=solving) if solving and solving.begun:
                return solving
        return None

    def _check_screen(self):
        platform, screen = self.tab.platform, self.tab.page.screen
        for text in *texts_of(platform.html), platform.title, *platform.spoken:
            assert not RAW.search(re.sub("https://.*|<b>x", "", text)), f"raw: {text}"
        platform.spoken.clear()
        # A copied backup is in no language.
        platform.texts.difference_update(text for text in platform.shared if KIND in text)
        if isinstance(screen, BoardScreen):
            game = screen.game
            assert game.over or "code opening" not in platform.html, "the code shows"
            aided = (screen.saved.key, game.seed) in self.aided
            assert game.aided or not aided, "Clean, with aid"

    def _belongings(self):
        return Belongings(self.storage.texts, self.tab.page.today())

    def _check_saves(self, played):
        before, self.belongings = self.belongings, self._belongings()
        self.belongings.check_results_since(before)
        if not played:
            self.belongings.check_nothing_lost_since(before)

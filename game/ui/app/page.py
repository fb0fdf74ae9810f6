"""The page: it holds the current screen, brings it events, and draws it after each one."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from typing import Any, ParamSpec, TypeVar

from htpy import fragment

from game import words
from game.codec import Malformed
from game.jobs import Job, finish
from game.late import late
from game.saves.backup.journal import is_unsettled, undo_interrupted
from game.saves.device import Device
from game.saves.settings import Settings, load_settings, save_settings
from game.saves.storage import Trouble
from game.ui.app.occupant import Occupant
from game.ui.app.platform import Cancel, Cue, Platform
from game.ui.app.shell import (
    ChangeSettings,
    CloseText,
    DismissNotice,
    Overlays,
    ToggleSound,
    Update,
    shell,
    trouble_notice,
    update_offer,
)
from game.ui.app.trail import Bookmarks, steps_back
from game.ui.kit.actions import Action, GoTo, read_action
from game.words import t

with late():
    from game.ui.app import fault

T = TypeVar("T")
P = ParamSpec("P")

NAME = "Code Breaker"
TOAST_SECONDS = 3
AFTER_PAINTING = 0.2  # seconds, for work that a screen's first frame must not wait for


class Page:
    def __init__(self, platform: Platform, screen_for: Callable[["Page", str], Occupant]) -> None:
        words.use(platform.language)
        self.platform, self._screen_for = platform, screen_for
        self.site, self.random = platform.site, platform.random
        self.device = Device(platform.storage, self._report)
        self.route = ""
        self.screen = Occupant()
        self.starting = True  # until the first screen is open
        self._owned: dict[Cancel, Cancel] = {}
        self._services: dict[Any, Any] = {}
        self._reported: set[Trouble] = set()
        self._overlays = Overlays()
        self._bookmarks = Bookmarks(platform)
        self._busy = self._new_screen = self._may_leave = False
        self._next: Callable[[], Occupant] | None = None
        if finish(undo_interrupted(self.device)):
            self.notify(t("An import was interrupted, so none of it was kept. Import it again."))

    # What screens call.

    @property
    def settings(self) -> Settings:
        return load_settings(self.device)

    @property
    def has_notices(self) -> bool:
        return bool(self._overlays.notices)

    def title(self) -> str:
        return f"{title} · {NAME}" if (title := self.screen.title()) else NAME

    def now(self) -> float:
        return self.platform.now()

    def today(self) -> date:
        return self.platform.date_at(self.now())

    def seconds_to_midnight(self) -> float:
        return self.platform.start_of(self.today() + timedelta(days=1)) - self.now()

    def go(self, route: str, *, replace: bool = False) -> None:
        """Moves on once this event is handled, without asking `may_leave`."""
        self.platform.set_route(route, replace=replace)
        self._open(route, returning=False)

    def back(self, above: str) -> None:
        """To where the player came from, or else to the route `above`. It asks `may_leave`."""

        def leave() -> None:
            if steps := steps_back(self.platform.trail(), self.route):
                self._may_leave = True
                self.platform.go_back(steps)
            else:
                self.go(above, replace=True)

        with self._event():
            if self.screen.may_leave(leave):
                leave()

    def swap(self, make: Callable[[], Occupant]) -> None:
        """Puts another screen at the same address, once this event is handled."""
        with self._event():
            self._next = make

    def rename(self, route: str) -> None:
        """Gives the current screen another address."""
        self.platform.set_route(route, replace=True)
        self.route = route

    def handler(self, callback: Callable[P, object]) -> Callable[P, None]:
        """Wraps a callback from outside, such as a socket's, so that the page redraws after it."""

        def handle(*args: P.args, **kwargs: P.kwargs) -> None:
            with self._event():
                callback(*args, **kwargs)

        return handle

    def redraw(self) -> None:
        """For a job that has something to show before it ends."""
        self.handler(lambda: None)()

    def own(self, stop: Cancel) -> Cancel:
        """Calls `stop` when the screen ends, even by a fault. The result calls it sooner."""

        def cancel() -> None:
            if self._owned.pop(cancel, None):
                stop()

        self._owned[cancel] = stop
        return cancel

    def after(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        """A timer that ends with the screen."""

        def fire() -> None:
            cancel()
            callback()

        cancel = self.own(self.platform.timer(seconds, self.handler(fire)))
        return cancel

    def work(self, job: Job[T], done: Callable[[T], object] = lambda _: None) -> Cancel:
        """Runs a job without holding up the page. A short one is done before this returns."""
        cancel = self.own(lambda: None)

        def step() -> bool:
            if cancel not in self._owned:
                return False
            try:
                next(job)
            except StopIteration as end:
                cancel()
                self.handler(done)(end.value)
            except Exception as error:
                with self._event():
                    raise error
            return cancel in self._owned

        self.platform.slice(step)
        return cancel

    def service(self, make: Callable[["Page"], T]) -> T:
        """One `make(page)` for the life of the page, for state that outlasts a screen."""
        if make not in self._services:
            self._services[make] = make(self)
        made: T = self._services[make]
        return made

    def say(self, text: str) -> None:
        self.platform.say(text)

    def toast(self, text: str) -> None:
        """A brief confirmation, shown and spoken."""

        def clear() -> None:
            if self._overlays.toast == text:
                self._overlays.toast = ""

        self._overlays.toast = text
        self.say(text)
        self.platform.timer(TOAST_SECONDS, self.handler(clear))

    def notify(self, text: str, *, about: str = "") -> None:
        """A notice that stays, over every screen, until it is dismissed or withdrawn."""
        if text not in self._overlays.notices:
            self._overlays.notices[text] = about
            self.say(text)

    def withdraw(self, about: str) -> None:
        """Takes away the notices on this subject, which no longer hold."""
        self._overlays.withdraw(about)

    def share(self, text: str, *, sheet: bool = True) -> None:
        """By the share sheet, else the clipboard, else shown for copying by hand."""

        def done(how: str) -> None:
            if how == "copied":
                self.toast(t("Copied."))
            elif how == "failed":
                self.show_to_copy(text)

        self.platform.share(text, self.handler(done), sheet=sheet)

    def show_to_copy(self, text: str) -> None:
        self._overlays.to_copy = text

    def cue(self, cue: Cue = "turn") -> None:
        """A tone and a buzz, if the player has turned them on."""
        settings = self.settings
        self.platform.cue(cue, sound=settings.sound, vibration=settings.vibration)

    # What the platform calls.

    def routed(self, route: str, *, returning: bool = False) -> None:
        """The address changed, by a link or, if `returning`, by Back or Forward."""
        with self._event():
            if self._may_leave or self.screen.may_leave(lambda: self.go(route, replace=True)):
                self._open(route, returning=returning)
            else:
                self.platform.set_route(self.route, replace=False)

    def acted(self, wire: str, fields: dict[str, str]) -> None:
        with self._event():
            try:
                action = read_action(wire, fields)
            except Malformed:
                self.toast(t("That could not be read: it holds a character that is not valid."))
            else:
                self._act(action)

    def pressed(self, key: str) -> bool:
        """Whether the key meant something."""
        action = None
        with self._event():
            if (action := self.screen.key(key)) is not None:
                self._act(action)
        return action is not None

    def visibility_changed(self, visible: bool) -> None:
        self.handler(self.screen.visibility_changed)(visible)

    def storage_changed(self, key: str) -> None:
        self.device.changed_elsewhere(key)
        if not is_unsettled(self.device, key):
            self.handler(self.screen.storage_changed)()

    def came_online(self) -> None:
        self.handler(self.screen.came_online)()

    def offer_update(self) -> None:
        with self._event():
            if not self._overlays.update_offered:
                self.say(update_offer())
            self._overlays.update_offered = True

    def _open(self, route: str, *, returning: bool) -> None:
        def make() -> Occupant:
            screen = self._screen_for(self, route)
            if returning and bookmark:
                screen.returned(bookmark.state)
                self.platform.scroll_to(bookmark.scroll)
            return screen

        self._bookmarks.leave(self.route, self.screen)
        bookmark = self._bookmarks.arrive(route)
        self.route, self._may_leave = route, False
        self.swap(make)

    def _act(self, action: Action) -> None:
        match action:
            case DismissNotice(index):
                self._overlays.dismiss(index)
            case ChangeSettings(after):
                self._change_settings(after)
            case ToggleSound():
                on = not self.settings.sound
                self._change_settings(replace(self.settings, sound=on, vibration=on))
            case CloseText():
                self._overlays.to_copy = ""
            case GoTo(route):
                self.go(route)
            case Update():
                self.platform.update()
            case _:
                self.screen.act(action)

    def _change_settings(self, after: Settings) -> None:
        before = self.settings
        save_settings(self.device, after)
        if after.sound > before.sound or after.vibration > before.vibration:
            self.cue()

    def _report(self, trouble: Trouble) -> None:
        if trouble not in self._reported:
            self._reported.add(trouble)
            self.notify(trouble_notice(trouble))

    @contextmanager
    def _event(self) -> Iterator[None]:
        """Events nest. The outermost changes the screen, if one asked to, and draws once.

        It is also where any exception ends.
        """
        if self._busy:
            yield
            return
        self._busy = True
        try:
            yield
            while self._next:
                self._change_screen(self._next)
            self._draw()
        except Exception as error:
            self._fail(error)
        finally:
            self._busy = False

    def _fail(self, error: Exception) -> None:
        """The screen is not told that it has been left: it must not save what it now holds."""

        def go(route: str) -> None:
            self.go(route, replace=route == self.route)

        self.platform.report_fault(error)
        self.screen = Occupant()
        copy = partial(self.share, sheet=False)
        self._change_screen(lambda: fault.Fault(error, self.route, go, copy))
        self._draw()

    def _change_screen(self, make: Callable[[], Occupant]) -> None:
        self._next, self._overlays.to_copy, self._new_screen = None, "", True
        self.screen.left()
        for cancel in list(self._owned):
            cancel()
        self.screen, self.starting = make(), False
        self._await_midnight()

    def _await_midnight(self) -> None:
        def passed() -> None:
            self.screen.date_changed()
            self._await_midnight()

        self.after(self.seconds_to_midnight(), passed)

    def _draw(self) -> None:
        # Reading can raise a notice, so both come before the notices are drawn.
        view, settings = self.screen.view(), self.settings
        html = str(fragment[shell(view, self._overlays)])
        new_screen, self._new_screen = self._new_screen, False
        self.platform.show(html, self.title(), settings.theme, new_screen=new_screen)
        self.platform.keep_sound_ready(settings.sound)
        # A browser takes the lock away from a hidden page, so it is asked for anew on returning.
        self.platform.keep_awake(self.screen.keeps_awake() and self.platform.visible())

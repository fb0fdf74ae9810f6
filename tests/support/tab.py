"""The real Page and screens on a fake platform, driven the way a player would."""

from itertools import count

from game.links import route_of
from game.saves.games import load_game
from game.ui.board.symbols import numbers
from game.ui.features import new_page
from tests.support.dom import parse
from tests.support.platform import FakePlatform, FakeStorage
from tests.support.positions import fresh_miss


class Tab:
    def __init__(self, route="", *, storage=None, start="2027-03-10T12:00", seed=0, **platform):
        self.storage = FakeStorage() if storage is None else storage
        self.platform = FakePlatform(self.storage, start, seed=seed, **platform)
        self._seeds = count(seed + 1000)
        self.platform.history = [route_of(route)]
        self.reload(closing=False)

    def reload(self, closing=True):
        """Without `closing`, the page is discarded with no warning."""
        if closing:
            self.page.visibility_changed(False)
        self.platform.timers.clear()
        self.page = self.platform.page = new_page(self.platform)
        self.page.routed(self.route)

    def another(self, route=""):
        """A second tab on the same device."""
        tab = Tab(route, storage=self.storage, seed=next(self._seeds), site=self.platform.site)
        tab.platform.time = self.platform.time
        return tab

    # Looking.

    @property
    def route(self):
        return self.platform.history[-1]

    @property
    def dom(self):
        return parse(self.platform.html)

    @property
    def text(self):
        return self.dom.text

    @property
    def spoken(self):
        return self.platform.spoken

    def all(self, testid):
        return self.dom.all(data_testid=testid)

    def one(self, testid):
        (element,) = self.all(testid)
        return element

    def controls(self, name):
        """Those whose names start with `name`; only a dialog's, while one is open."""
        scope = (self.dom.all("dialog") or [self.dom])[-1]
        return [
            e for e in scope.all() if e.tag in ("a", "button", "input") and e.name.startswith(name)
        ]

    # Doing.

    def go(self, route):
        self.platform.history.append(route_of(route))
        self.page.routed(self.route)

    def back(self):
        """The browser's own Back."""
        self.platform.go_back(1)

    def click(self, name):
        """A button, a link, a radio button or a switch. An exact name beats a longer one."""
        found = self.controls(name)
        found = [control for control in found if control.name == name] or found
        assert found, f"no {name!r} in: {self.text}"
        control = found[0]
        assert "disabled" not in control.attributes, f"{name!r} is disabled"
        if "data-back" in control.attributes:
            self.page.back(control["href"].removeprefix("#/"))
        elif control.tag == "a":
            self.go(control["href"].removeprefix("#/"))
        else:
            self.page.acted(control["data-action"], {})

    def submit(self, **fields):
        """Sends the form that has these fields."""
        (form,) = [f for f in self.dom.all("form") if all(f.all(name=name) for name in fields)]
        shown = {e["name"]: e.get("value") or "" for e in form.all() if e.get("name")}
        self.page.acted(form["data-action"], shown | fields)

    def press(self, *keys):
        for key in keys:
            self.page.pressed(key)

    def guess(self, digits):
        self.press(*digits, "Enter")

    def wait(self, seconds):
        self.platform.advance(seconds)

    def set_visible(self, visible):
        self.platform.is_visible = visible
        self.page.visibility_changed(visible)

    # Solo.

    def secret(self):
        """The open board's code, as the numbers to press."""
        screen = self.page.screen
        return numbers((load_game(self.page.device, screen.saved.key) or screen.game).secret)

    def miss(self):
        """Plays a new row that is not the code."""
        self.guess(fresh_miss(self.secret(), [row["data-guess"] for row in self.all("row")]))

    def win(self):
        self.guess(self.secret())

"""Everything that screens need from the world outside. `game.browser` provides it."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Literal, Protocol

from game.saves.keeping import Safety
from game.saves.storage import Storage
from game.site import Site
from game.words import Language

Cancel = Callable[[], None]
Cue = Literal["symbol", "markers", "refusal", "win", "loss", "turn"]


class Socket(Protocol):
    def send(self, text: str) -> None:
        """Does nothing unless the socket is open."""

    def close(self) -> None:
        """No callback follows this."""


class Network(Protocol):
    def connect(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[int], None],
    ) -> Socket:
        """A websocket to an http(s) address. `closed` gets the close code, also on failure."""

    def request(
        self,
        method: str,
        url: str,
        done: Callable[[int, str], None],
        body: str | None = None,
        token: str | None = None,
    ) -> None:
        """Sends JSON, with a bearer token. `done` gets the status (0: no answer) and the text."""


class Platform(Protocol):
    storage: Storage
    tab_memory: Storage  # outlasts a reload, and ends with the tab
    network: Network
    random: Random
    site: Site
    language: Language
    address: str  # of the site itself, ending in a slash

    def languages(self) -> dict[str, str]:
        """Those that the site has, each with its name for itself, by code."""

    def load_language(self, code: str, done: Callable[[bool], None]) -> None:
        """Downloads it, and makes it `language`. `done` gets whether it could."""

    def now(self) -> float:
        """Seconds since 1970. This is the page's one clock."""

    def date_at(self, moment: float) -> date:
        """On the player's own calendar."""

    def start_of(self, day: date) -> float: ...

    def visible(self) -> bool: ...

    def timer(self, seconds: float, callback: Callable[[], None]) -> Cancel: ...

    def slice(self, step: Callable[[], bool]) -> None:
        """Calls `step` until it returns False: for a moment now, then between taps and frames."""

    def show(self, html: str, title: str, theme: str, *, new_screen: bool) -> None: ...

    def say(self, text: str) -> None:
        """To screen readers."""

    def set_route(self, route: str, *, replace: bool) -> None:
        """Changes the address and the history, and nothing else."""

    def trail(self) -> Sequence[str]:
        """The routes of the history's entries before this one, oldest first."""

    def go_back(self, steps: int) -> None:
        """`Page.routed` follows, maybe later."""

    def scrolled(self) -> float: ...

    def scroll_to(self, top: float) -> None:
        """After the next `show`, and again as the screen fills, until the player scrolls."""

    def share(self, text: str, done: Callable[[str], None], *, sheet: bool) -> None:
        """`done` gets "shared" (or called off), "copied" or "failed"."""

    def copy_later(self, done: Callable[[str], None]) -> Callable[[str], None]:
        """Call during the tap, and give the result the text once it is ready."""

    def paste(self, done: Callable[[str | None], None]) -> None:
        """Call during the tap. `done` gets None if the browser or the player refuses."""

    def download(self, name: str, text: str) -> None: ...

    def print(self) -> None: ...

    def cue(self, cue: Cue, *, sound: bool, vibration: bool) -> None: ...

    def keep_sound_ready(self, wanted: bool) -> None:
        """Whether a cue may need sound at a moment when the player has not just tapped."""

    def keep_awake(self, wanted: bool) -> None:
        """Whether the screen should be kept from sleeping."""

    def keep_storage(self) -> None:
        """Asks the browser not to drop what the game has stored."""

    def check_safety(self, done: Callable[[Safety], None]) -> None: ...

    def is_installed(self) -> bool: ...

    def install(self, done: Callable[[], None]) -> None:
        """Shows the browser's own offer. `done` follows the player's answer."""

    def report_fault(self, error: Exception) -> None:
        """For a developer. The page tells the player."""

    def update(self) -> None:
        """Reloads the page, into the newest release."""

    def leave_for(self, url: str) -> None: ...

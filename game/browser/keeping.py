"""Whether this browser will keep what the game has stored, and what would make it."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.browser.runtime import JsException, window
from game.browser.tasks import settle
from game.saves.keeping import Safety


def is_installed() -> bool:
    standalone = window.matchMedia("(display-mode: standalone)").matches
    return bool(standalone or getattr(window.navigator, "standalone", False))


def ask_to_keep() -> None:
    """`check_safety` hears the answer."""
    with suppress(AttributeError, JsException):
        settle(window.navigator.storage.persist(), lambda _: None, lambda _: None)


def check_safety(done: Callable[[Safety], None]) -> None:
    def answered(promised: object) -> None:
        done("protected" if promised is True else _remedy())

    try:
        settle(window.navigator.storage.persisted(), answered, answered)
    except (AttributeError, JsException):
        answered(False)


def install(done: Callable[[], None]) -> None:
    """The browser's offer can be used once. An installed game is then promised its storage."""

    def chosen(_: Any) -> None:
        try:
            settle(window.navigator.storage.persist(), lambda _: done(), lambda _: done())
        except (AttributeError, JsException):
            done()

    offer, window.loader.installOffer = window.loader.installOffer, False
    if offer:
        settle(offer.prompt(), chosen, chosen)
    else:
        done()


def _remedy() -> Safety:
    """Only Apple's browsers have `standalone`. A home-screen app is spared their seven days."""
    navigator = window.navigator
    if hasattr(navigator, "standalone") and navigator.maxTouchPoints:
        return "protected" if is_installed() else "home_screen"
    return "install" if window.loader.installOffer else "backup"

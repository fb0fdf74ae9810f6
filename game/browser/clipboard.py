"""The share sheet and the clipboard. Safari needs a tap for each."""

from collections.abc import Callable
from typing import Any

from game.browser.runtime import JsException, options, window
from game.browser.tasks import settle

PLAIN = "text/plain"
UNAVAILABLE = AttributeError, JsException  # as on a page that is not served over HTTPS


def share(text: str, done: Callable[[str], None]) -> None:
    def not_shared(error: Any) -> None:
        if error.name == "AbortError":  # the player closed the sheet
            done("shared")
        else:
            copy(text, done)

    if getattr(window.navigator, "share", None):
        settle(window.navigator.share(options(text=text)), lambda _: done("shared"), not_shared)
    else:
        copy(text, done)


def copy(text: str, done: Callable[[str], None]) -> None:
    _write(lambda clipboard: clipboard.writeText(text), done)


def copy_later(done: Callable[[str], None]) -> Callable[[str], None]:
    """The clipboard is given a promise. Firefox before 127 takes none, but will write late."""
    if not getattr(window, "ClipboardItem", None):
        return lambda text: copy(text, done)
    resolvers: list[Callable[[object], None]] = []
    promise = window.Promise.new(lambda resolve, _: resolvers.append(resolve))
    item = window.ClipboardItem.new(options(**{PLAIN: promise}))
    _write(lambda clipboard: clipboard.write(window.Array.of(item)), done)
    return lambda text: resolvers[0](window.Blob.new(window.Array.of(text), options(type=PLAIN)))


def paste(done: Callable[[str | None], None]) -> None:
    try:
        settle(window.navigator.clipboard.readText(), done, lambda _: done(None))
    except UNAVAILABLE:
        done(None)


def _write(write: Callable[[Any], Any], done: Callable[[str], None]) -> None:
    try:
        written = write(window.navigator.clipboard)
    except UNAVAILABLE:
        done("failed")
    else:
        settle(written, lambda _: done("copied"), lambda _: done("failed"))

"""Where the page starts."""

import gc

from game.browser.events import Events
from game.browser.handover import take_over
from game.browser.keyboard import Keyboard
from game.browser.platform import Browser
from game.browser.preload import preload_soon
from game.browser.runtime import listen, window
from game.browser.tasks import in_next_task
from game.browser.unchecked_htpy import skip_checks
from game.ui.app.page import Page
from game.ui.features import new_page


def start() -> None:
    """The imports have held the page up, so the still gets a turn before the first screen opens."""
    skip_checks()
    window.loader.underWay = True
    in_next_task(_open)


def _open() -> None:
    browser = Browser(lambda wire, fields: page.acted(wire, fields))
    page: Page = new_page(browser)

    def go_live() -> None:
        Keyboard(page)
        Events(page, browser.history, window.loader.storagePrefix)
        listen(window, "updateready", lambda _: page.offer_update())
        window.loader.ready()
        gc.freeze()  # what starting made will never be garbage, so no collection need look at it
        preload_soon(browser)

    take_over(page, browser, go_live)

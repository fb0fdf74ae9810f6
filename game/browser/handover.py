"""Python takes over from the still that the loader shows."""

import json
from collections.abc import Callable

from game.browser.history import current_route
from game.browser.platform import Browser
from game.browser.runtime import document, listen, window
from game.ui.app.page import Page
from game.ui.features import STILL_ROUTES, new_page
from game.ui.stills.keeper import Keeper
from game.ui.stills.replay import InputReplay, Visit


def take_over(page: Page, browser: Browser, go_live: Callable[[], None]) -> None:
    """The still stays on screen, and goes on taking inputs, until all of them have been played."""
    loader, display, slicer = window.loader, browser.display, browser.slicer
    keeper = Keeper(page, browser.storage_with_stills, new_page, STILL_ROUTES, loader.edition)

    def visits() -> list[Visit]:
        return [Visit(*visit) for visit in json.loads(loader.stills.visits())]

    replay = InputReplay(page, visits, lambda: display.held_html)

    def refresh_if_hidden(_: object) -> None:
        if document.hidden:
            keeper.refresh_now()

    def play() -> None:
        while replay.step(current_route()):
            # A still shows what the screen's jobs found, such as a streak. That must not blink.
            if slicer.busy and (replay.waiting() or loader.stills.showing()):
                slicer.when_idle(play)
                return
        replay.finish()
        loader.stills.end()
        if browser.history.route != current_route():
            browser.history.moved()
        display.release(over_still=loader.stills.showing())
        go_live()
        # After the page's own listeners, which save the game.
        listen(document, "visibilitychange", refresh_if_hidden)
        listen(window, "pagehide", lambda _: keeper.refresh_now())
        keeper.refresh_soon()

    play()

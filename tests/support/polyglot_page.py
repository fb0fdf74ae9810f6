"""Runs in the page's own Python, and makes the game write every language at once.

Each message, number, date and list becomes `⟦English¦Spanish¦…⟧`, and one is picked as the view is
drawn. So a scene can be shown in any language, even the sentences that its screen already holds.
"""

import gc
import json
import re

from game import words
from game.browser.language import Intl
from game.browser.platform import Browser
from game.ui.app.page import Page

INNERMOST = re.compile("⟦([^⟦⟧]*)⟧")
# `spaced` cannot see the stop that ends an alternative.
AFTER_A_FULL_WIDTH_STOP = re.compile("(?<=[。！？：]) ")


class AllAtOnce:
    """Stands for several catalogues, or for several languages' conventions."""

    def __init__(self, each):
        self._each = each

    def __getattr__(self, method):
        def ask(*question):
            answers = [getattr(one, method)(*question) for one in self._each]
            alike = len({*answers}) == 1 or not isinstance(answers[0], str)
            return answers[0] if alike else f"⟦{'¦'.join(answers)}⟧"

        return ask


def picked(text, index):
    count = 1
    while count:
        text, count = INNERMOST.subn(lambda found: found[1].split("¦")[index], text)
    assert "⟦" not in text, f"A translation was cut: {text.partition('⟦')[2][:80]}"
    return AFTER_A_FULL_WIDTH_STOP.sub("", text)


def install(packs):
    """Takes a locale and a catalogue for each language. Gives the function that picks one."""
    locales, catalogues = zip(*json.loads(packs), strict=True)
    gc.unfreeze()
    page = next(it for it in gc.get_objects() if type(it) is Page and type(it.platform) is Browser)
    gc.freeze()
    browser, chosen, view = page.platform, 0, ()
    show, say = browser.show, browser.say

    def show_one(html, title, theme, *, new_screen):
        nonlocal view
        view = html, title, theme
        show(picked(html, chosen), picked(title, chosen), theme, new_screen=new_screen)

    def pick(index):
        nonlocal chosen
        chosen = index
        show_one(*view, new_screen=False)

    browser.show, browser.say = show_one, lambda text: say(picked(text, 0))
    browser.language = words.Language(
        AllAtOnce([words.Catalogue(**catalogue) for catalogue in catalogues]),
        AllAtOnce([*map(Intl, locales)]),
    )
    words.use(browser.language)
    page.handler(lambda: None)()
    return pick

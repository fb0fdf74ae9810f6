"""Checking whatever is on screen in every theme, size and language. The player is a `Polyglot`.

The other languages are checked on the phone, where words have least room. With SCREENSHOTS set to a
folder, they are checked at every size, and a picture of each check is left there.
"""

import os
from pathlib import Path

from tests.support.player import DESKTOP, LANDSCAPE, PHONE
from tests.support.pseudo import bypassed, texts_of

LAYOUT = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
SIZES = {"desktop": DESKTOP, "landscape": LANDSCAPE, "phone": PHONE}
# A theme is nothing but colours, so only these rules can tell one from another.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
TEXT_SIZE = "size => { document.documentElement.style.fontSize = size }"


def faults_on_screen(player, scene):
    page, faults, folder = player.page, [], os.environ.get("SCREENSHOTS")

    def note(variant, found):
        faults.extend(f"{scene}, {variant}: {fault}" for fault in found)
        if folder:
            page.screenshot(path=Path(folder, f"{scene}.{variant}.png"))

    def layout(check):
        return page.evaluate(f"{LAYOUT.rstrip().removesuffix(';')}.{check}()")

    if page.evaluate("document.activeElement === document.body"):
        faults.append(f"{scene}: the focus is lost")
    for size, viewport in SIZES.items():
        page.set_viewport_size(viewport)
        # A phone on its side shows no colours that the other two sizes lack.
        for theme in ("light", "contrast") if size != "landscape" or folder else ():
            page.evaluate("theme => loader.setTheme(theme)", theme)
            note(f"{size}-{theme}", player.violations(COLOUR_RULES))
        page.evaluate("loader.setTheme('black')")
        found = player.violations() + layout("cutOff") + layout("tooSmall")
        found += layout("farKeys") if size == "desktop" else []
        note(f"{size}-black", found + layout("outOfSight"))
        for language in player.other_languages() if size == "phone" or folder else ():
            found = layout("cutOff") + layout("outOfSight")
            if (size, language) == ("phone", "pseudo"):
                texts = {page.title(), *texts_of(page.inner_html("#app"))}
                found += [f"Not in the catalogue: {text}" for text in filter(bypassed, texts)]
            note(f"{size}-{language}", found)

    page.evaluate(TEXT_SIZE, "200%")
    note("phone-large", layout("cutOff"))
    page.evaluate(TEXT_SIZE, "")
    page.emulate_media(forced_colors="active")
    page.keyboard.press("Shift")  # as a keyboard's user, who is shown focus rings
    note("phone-forced", layout("withoutFocusRing"))
    page.emulate_media(forced_colors="none")
    return faults

"""The one control for sound, in the bar of every board."""

from markupsafe import Markup

from game.ui.app.shell import ToggleSound
from game.ui.kit.controls import icon_button
from game.words import cached_words, t


@cached_words()
def sound_button(on: bool) -> Markup:
    picture, pressed = ("sound", "true") if on else ("silent", "false")
    return Markup(icon_button(picture, t("Sound"), ToggleSound(), aria_pressed=pressed))

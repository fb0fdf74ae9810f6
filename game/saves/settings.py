"""The player's choices. The loader reads the theme and the language too, before the first paint."""

from dataclasses import dataclass, field
from typing import Literal

from game.codec import SPARSE
from game.saves.device import Device
from game.saves.documents import Carried, Document, LeftOut
from game.saves.formats import plain
from game.words import Phrase, facts, listed, t

Theme = Literal["black", "light", "contrast"]
THEMES = {
    "black": Phrase("theme", "Black"),
    "light": Phrase("theme", "Light"),
    "contrast": Phrase("theme", "High contrast"),
}
SWITCHES = {
    "newest_first": Phrase("Newest row first"),
    "strict": Phrase("Strict"),
    "evasive": Phrase("Evasive"),
    "sound": Phrase("Sound"),
    "vibration": Phrase("Vibration"),
    "online_pace": Phrase("Online pace"),
}


@dataclass(frozen=True)
class Settings:
    theme: Theme = "black"
    newest_first: bool = False
    strict: bool = False
    evasive: bool = False
    sound: bool = False
    vibration: bool = False
    online_pace: bool = field(default=False, metadata=SPARSE)  # for simulated players


@dataclass(frozen=True)
class PickedLanguage:
    code: str


def settings_words(settings: Settings) -> str:
    on = [name() for field, name in SWITCHES.items() if getattr(settings, field)]
    return facts(
        t("Theme: {theme}", theme=THEMES[settings.theme]()),
        t("Switched on: {settings}", settings=listed(on)) if on else t("Nothing switched on"),
    )


SETTINGS = Document(
    "settings",
    plain(Settings),
    Carried(lambda _: t("Settings"), settings_words),
)
LANGUAGE = Document("language", plain(PickedLanguage), LeftOut("Each device fetches its own."))


def load_settings(device: Device) -> Settings:
    return device.read(SETTINGS) or Settings()


def save_settings(device: Device, settings: Settings) -> None:
    device.write(SETTINGS, settings)

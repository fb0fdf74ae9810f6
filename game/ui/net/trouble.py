"""What the page says when the relay cannot be reached, or turns the player away."""

from math import ceil

from htpy import Element, Node, div, span

from game.host.wire import Goodbye
from game.ui.app.shell import Update
from game.ui.kit.controls import dead_end, link, press
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences
from game.ui.net.notices import worded
from game.ui.net.remote import Retry
from game.words import Phrase, t, tn

NO_CONNECTION = Goodbye("no_connection")
TITLES = {
    "bad_name": Phrase("Name refused"),
    "elsewhere": Phrase("Open elsewhere"),
    "maintenance": Phrase("Maintenance"),
    "no_connection": Phrase("No connection"),
    "players_full": Phrase("Room full"),
    "relay_full": Phrase("Relay busy"),
    "relay_stopped": Phrase("Relay stopped"),
    "removed": Phrase("Removed from the room"),
    "room_closed": Phrase("Room closed"),
    "room_idle": Phrase("Room closed"),
    "room_locked": Phrase("Room locked"),
    "room_not_found": Phrase("Room not found"),
    "too_many_connections": Phrase("Too many players"),
    "too_many_joins": Phrase("Too many tries"),
    "too_many_rooms": Phrase("Too many rooms"),
    "unknown_version": Phrase("Update needed"),
    "watchers_full": Phrase("Room full"),
}
# Asking again would get the same answer.
FINAL = ("relay_stopped", "removed", "room_closed", "room_idle", "room_not_found")


def trouble_title(goodbye: Goodbye) -> str:
    return TITLES[goodbye.code]() if goodbye.code in TITLES else t("Server error")


def trouble_screen(goodbye: Goodbye, *onward: Node, also: str | None = None) -> Element:
    """Its own button sends Retry, or updates the page."""
    text = sentences(worded(goodbye), also)
    if goodbye.sentence == "unknown_version":
        text = sentences(text, t("Update to play online. Your games and records are kept."))
    remedy = None if goodbye.code in FINAL else _remedy(goodbye)
    return dead_end(trouble_title(goodbye), text, *filter(None, (remedy, *onward)))


def _remedy(goodbye: Goodbye) -> Element:
    if goodbye.code == "unknown_version":
        return press(t("Update"), Update(), "primary")
    if goodbye.code == "bad_name":
        return link(t("Change name"), "profile", "primary")
    return press(
        t("Play here") if goodbye.code == "elsewhere" else t("Try again"), Retry(), "primary"
    )


def connection_banner(text: str, *controls: Node) -> Element:
    return div("#connection.connection", data_testid="connection")[
        icon("warning"), span[text], controls
    ]


def reconnecting_banner(stakes: str | None, *, forfeiting: bool, for_long: bool) -> Element:
    text = t("Connection lost. Reconnecting…")
    if forfeiting:
        text = t("Reconnecting, to send your forfeit…")
    elif for_long and not stakes:
        text = t("The relay has stopped, or you are offline. Reconnecting…")
    return connection_banner(sentences(text, stakes), press(t("Retry"), Retry(), "quiet"))


def maintenance_notice(seconds_left: float) -> str:
    return tn(
        "Maintenance: the relay stops within {count}\xa0min.",
        "Maintenance: the relay stops within {count}\xa0min.",
        max(ceil(seconds_left / 60), 1),
    )

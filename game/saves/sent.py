"""The challenges that this device has sent, so that a friend's reply is known for one."""

from dataclasses import dataclass

from game.rules.challenge import Attempt, Challenge, thread_of
from game.saves.device import Device
from game.saves.documents import Carried, Document, Folder, Stage
from game.saves.formats import plain
from game.saves.previews import facts
from game.words import t, tn


@dataclass(frozen=True)
class Sent:
    attempt: Attempt | None  # None where the player chose the code


def _words(sent: Sent) -> str:
    if not (own := sent.attempt):
        return t("A friend may reply to it")
    return facts(
        tn("Won in {count} guess", "Won in {count} guesses", own.guesses)
        if own.won
        else t("Not cracked"),
        tn("{count} second", "{count} seconds", own.seconds),
    )


SENT = Folder(
    "sent/",
    plain(Sent),
    Carried(
        lambda _: Stage.FINISHED,
        lambda _: t("A challenge that you sent"),
        _words,
        counted=lambda n: tn(
            "{count} challenge that you sent", "{count} challenges that you sent", n
        ),
    ),
)


def _document(token: str) -> Document[Sent]:
    return SENT / (thread_of(token) + bytes(Challenge.read(token).code)).hex()


def note_sent(device: Device, token: str) -> None:
    device.write(_document(token), Sent(Challenge.read(token).sender))


def load_sent(device: Device, token: str) -> Sent | None:
    """What this device sent in the exchange that `token` belongs to."""
    return device.read(_document(token))

"""What was saved of the link's first version: a game under its token, and what had been sent."""

from contextlib import suppress
from dataclasses import dataclass, replace

from game.jobs import Job
from game.rules import Refused
from game.rules.challenges.challenge import NOBODY, Challenge
from game.rules.challenges.items import Attempt, Secret
from game.rules.challenges.kept import KeptChallenge
from game.rules.challenges.link import ChallengeLink
from game.rules.solo import Game
from game.saves.challenges.items import save_of
from game.saves.challenges.kept import CHALLENGES
from game.saves.device import Device
from game.saves.documents import Carried, Folder
from game.saves.formats import plain
from game.saves.games import CHALLENGE_GAMES
from game.words import t, tn


@dataclass(frozen=True)
class Sent:
    attempt: Attempt | None  # None where the player chose the code


SENT = Folder(
    "sent/",
    plain(Sent),
    Carried[Sent](
        lambda _: t("A challenge that you sent"),
        lambda _: t("A friend may reply to it"),
        counted=lambda n: tn(
            "{count} challenge that you sent", "{count} challenges that you sent", n
        ),
    ),
)


def as_sent(device: Device, challenge: Challenge) -> Challenge | None:
    """With the player's own result, if this device sent a link to its code."""
    secret = challenge.items[0]
    if challenge.sender != NOBODY or not isinstance(secret, Secret):
        return None
    if sent := device.read(SENT / f"{secret.salt:04x}{bytes(secret.code).hex()}"):
        with suppress(ValueError):
            return Challenge(NOBODY, (replace(secret, chosen=not sent.attempt),), (sent.attempt,))
    return None


def adopt_games(device: Device) -> Job[None]:
    """Copies each game from under its token to under its code. Of two on one code, the earlier."""
    tokens = yield from device.summary(CHALLENGE_GAMES)
    games = {token: game for token in tokens if (game := device.read(CHALLENGE_GAMES / token))}
    for token in sorted(games, key=lambda token: _begun_at(games[token]) or float("inf")):
        with suppress(Refused):
            _adopt(device, token, games[token])
        yield


def _adopt(device: Device, token: str, game: Game) -> None:
    challenge = ChallengeLink.read(token).challenge
    (secret,) = challenge.items
    assert isinstance(secret, Secret)
    fits = (game.difficulty, game.secret) == (secret.difficulty, secret.code)
    if device.has(save_of(secret)) or not fits:
        return
    if not device.has(CHALLENGES / challenge.id):
        # A reply was noted as sent too, but with the player's result in place of the link's.
        sent = as_sent(device, challenge) == challenge
        waiting = not (sent or game.over)
        kept = KeptChallenge(
            challenge, "sent" if sent else "received", _begun_at(game), waiting=waiting
        )
        device.write(CHALLENGES / challenge.id, kept)
    device.write(save_of(secret), replace(game, seed=secret.id))


def _begun_at(game: Game) -> int:
    return int(game.first_guess.at) if game.first_guess else 0

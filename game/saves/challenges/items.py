"""The player's own game on an item. There is one for each code or puzzle, in whatever link."""

from dataclasses import replace
from typing import Any

from game.rules.challenges.challenge import Attempts, Challenge
from game.rules.challenges.items import Attempt, Item, Secret
from game.rules.solo import Game
from game.rules.solving import Solving
from game.saves.device import Device
from game.saves.documents import Document
from game.saves.games import CHALLENGE_GAMES
from game.saves.puzzles import LINKED


def save_of(item: Item) -> Document[Any]:
    return CHALLENGE_GAMES / item.id if isinstance(item, Secret) else LINKED / item.text


def own_attempt(device: Device, item: Item) -> Attempt | None:
    return Attempt.of(device.read(save_of(item)))


def own_attempts(device: Device, challenge: Challenge) -> Attempts:
    return tuple(own_attempt(device, item) for item in challenge.items)


def note_played(device: Device, item: Item, played: Game | Solving) -> None:
    """The player met it outside any challenge, and gets no second go through a link."""
    if not own_attempt(device, item):
        device.write(save_of(item), played)


def note_seen(device: Device, item: Item) -> None:
    """The player has seen its code, so no Clean result can come of it."""
    played = device.read(save_of(item))
    if isinstance(item, Secret):
        note_played(device, item, replace(played or item.new_game(), aided=True))
    else:
        note_played(device, item, (played or Solving.new(item)).nudged())

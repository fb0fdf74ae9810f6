"""Who sits in a seat."""

from dataclasses import dataclass

from game.rules.names import DELETED_NAME


@dataclass(frozen=True, slots=True)
class Player:
    id: str  # what a store files the player's standing under; it survives a change of name
    name: str
    simulated: bool = False


DELETED_PLAYER = Player("", DELETED_NAME)


def simulated_player(name: str) -> Player:
    return Player(f"sim:{name}", name, simulated=True)

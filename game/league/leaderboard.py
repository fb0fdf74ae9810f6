"""The two leaderboards."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from game.league.player import Player
from game.league.standing import Standing

Leaderboard = Literal["rating", "points"]
PAGE_SIZE = 50


@dataclass(frozen=True, slots=True)
class Placing:
    rank: int  # equal values share one
    player: Player
    value: int


@dataclass(frozen=True, slots=True)
class BoardPage:
    placings: tuple[Placing, ...]
    own: Placing | None  # wherever on the board; None for a guest, or a player not listed yet
    more: bool


def board_value(board: Leaderboard, standing: Standing) -> int | None:
    """None for a player with no match that counts for this board."""
    if board == "rating":
        return standing.rating if standing.rated else None
    return standing.points if standing.played or standing.cancelled else None


def ranking(board: Leaderboard, standings: Iterable[tuple[Player, Standing]]) -> list[Placing]:
    values = [
        (p, v) for p, standing in standings if (v := board_value(board, standing)) is not None
    ]
    values.sort(key=lambda listed: (-listed[1], listed[0].name))
    ranks: dict[int, int] = {}
    return [
        Placing(ranks.setdefault(value, position), player, value)
        for position, (player, value) in enumerate(values, start=1)
    ]


def board_page(placings: list[Placing], offset: int, own_id: str | None) -> BoardPage:
    own = next((placing for placing in placings if placing.player.id == own_id), None)
    end = offset + PAGE_SIZE
    return BoardPage(tuple(placings[offset:end]), own, more=end < len(placings))

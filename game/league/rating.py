"""Elo, for any number of seats."""

from collections.abc import Sequence
from math import copysign

K = 32


def rating_changes(ratings: Sequence[int], places: Sequence[int]) -> list[int]:
    """Each player is compared with each other by place, against what their Ratings predict.

    >>> rating_changes([0, 200], [1, 2])
    [24, -24]
    """
    if len(ratings) != len(places) or len(ratings) < 2:
        raise ValueError("two or more players each need a rating and a place")
    players = list(zip(ratings, places, strict=True))
    # Compared with themselves a player scores a half and expects a half, which adds nothing.
    surprises = [
        sum(_score(place, their_place) - _expected(mine, theirs) for theirs, their_place in players)
        for mine, place in players
    ]
    return [_round_away(K * surprise / (len(players) - 1)) for surprise in surprises]


def _score(mine: int, theirs: int) -> float:
    return 1 if mine < theirs else 0.5 if mine == theirs else 0


def _expected(mine: int, theirs: int) -> float:
    return 1 / (1 + 10 ** min((theirs - mine) / 400, 300))  # a float ends near 10**308


def _round_away(change: float) -> int:
    return int(change + copysign(0.5, change))

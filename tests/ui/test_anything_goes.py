"""A short walk of the monkey. Longer ones, with other seeds, find more."""

import pytest

from tests.support.monkey import ROUTES, Monkey


@pytest.mark.parametrize(
    "routes", [ROUTES, ("puzzles", "puzzles/today"), ("daily", "")], ids=["all", "puzzles", "daily"]
)
def test_whatever_a_player_does_nothing_breaks_or_is_lost(routes):
    monkey = Monkey(seed=1)
    monkey.routes = routes
    try:
        for _ in range(250 if routes == ROUTES else 120):
            monkey.step()
    finally:
        print(*monkey.log[-20:], sep="\n")

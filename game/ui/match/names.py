"""The names that the game itself gives. They are stored in English, and worded when shown."""

from game.rules.names import DELETED_NAME, passes_for_you
from game.saves.league.history import YOU
from game.words import Phrase, cached_words, t

GIVEN = {YOU.name: Phrase("You"), DELETED_NAME: Phrase("Deleted player")}
# Anywhere but in Pass & Play, these are names that somebody chose.
PASS_AND_PLAY = {"Player 1": Phrase("Player 1"), "Player 2": Phrase("Player 2")}


def shown_name(name: str) -> str:
    return GIVEN[name]() if name in GIVEN else name


@cached_words()
def anothers_name(name: str) -> str:
    """An old account may have a name that reads as the player, so that one is quoted."""
    return t("“{name}”", name=name) if passes_for_you(name) else shown_name(name)

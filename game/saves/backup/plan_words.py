"""An import's plan in the player's words. Each stored kind supplies its own."""

from typing import Any

from game.codec import Malformed
from game.saves.backup.file import carried
from game.saves.backup.kinds import KINDS
from game.saves.backup.league import league_words
from game.saves.backup.merge import Plan
from game.saves.documents import Carried
from game.saves.identity import LEAGUE_PREFIX
from game.words import t


def counted_additions(plan: Plan) -> list[str]:
    return [
        kind.backup.counted(count)
        for kind in KINDS
        if isinstance(kind.backup, Carried) and kind.backup.counted
        if (count := plan.counts[kind])
    ]


def title_of(key: str) -> str:
    if key.startswith(LEAGUE_PREFIX):
        return t("League, as a whole") if key == LEAGUE_PREFIX else t("Part of the league")
    try:
        _, name, rule = carried(key)
    except Malformed:
        return t("Something that the game does not store")
    return rule.title(name)


def described(key: str, value: Any) -> str:
    if key == LEAGUE_PREFIX:
        return league_words(value)
    return t("Not played yet") if value is None else carried(key)[2].describe(value)

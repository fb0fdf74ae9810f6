"""An import's plan in the player's words. Each stored kind supplies its own."""

from typing import Any

from game.saves.backup.file import carried
from game.saves.backup.kinds import KINDS
from game.saves.backup.league import summarise_league
from game.saves.backup.merge import Plan
from game.saves.documents import Carried
from game.saves.identity import LEAGUE_PREFIX, NAME
from game.saves.league.ledger import LEDGER
from game.words import t


def counted_additions(plan: Plan) -> list[str]:
    return [
        kind.backup.counted(count)
        for kind in KINDS
        if isinstance(kind.backup, Carried) and kind.backup.counted
        if (count := plan.counts[kind])
    ]


def title_of(key: str) -> str:
    if key == LEAGUE_PREFIX:
        return t("League, as a whole")
    _, name, rule = carried(key)
    return rule.title(name)


def described(key: str, value: Any) -> str:
    if key == LEAGUE_PREFIX:
        return summarise_league(
            {part: value[part] for part in value.keys() & {NAME.key, LEDGER.key}}
        )
    return carried(key)[2].describe(value)

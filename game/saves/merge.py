"""What importing a backup would change. Importing the same one again changes nothing."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from game import codec
from game.jobs import Job
from game.rules.solo import Game
from game.saves.backup import Contents, format_of
from game.saves.games import DAILY, RESULTS, SOLO
from game.saves.identity import LEAGUE_PREFIX
from game.saves.settings import SETTINGS_KEY

Changes = dict[str, str | None]
Kind = Literal["result", "daily", "challenge", "unfinished", "league", "settings"]


@dataclass(frozen=True)
class Conflict:
    """Both sides hold one, and the player chooses. A league's two sides are its texts by key."""

    ours: Any
    theirs: Any
    changes: Changes


@dataclass
class Plan:
    additions: Changes = field(default_factory=dict)
    counts: Counter[Kind] = field(default_factory=Counter)  # of the additions
    conflicts: dict[str, Conflict] = field(default_factory=dict)

    def changes(self, taken: Collection[str]) -> Changes:
        """With the backup's side of each conflict in `taken`, and the device's of the rest."""
        changes = dict(self.additions)
        for key in taken:
            changes |= self.conflicts[key].changes
        return changes


def plan_import(ours: Contents, theirs: Contents) -> Job[Plan]:
    plan = Plan()
    counted = {*ours.documents, *theirs.documents}
    for key, offered in theirs.documents.items():
        held = ours.documents.get(key)
        if isinstance(offered, Game):
            _plan_game(plan, key, held, offered, counted)
        elif held is None:
            other: Kind = "settings" if key == SETTINGS_KEY else "unfinished"
            _add(plan, key, offered, "result" if key.startswith(RESULTS) else other)
        elif held != offered and not key.startswith(RESULTS):
            _ask(plan, key, held, offered)
        yield
    _plan_league(plan, ours.league, theirs.league)
    return plan


def _plan_game(plan: Plan, key: str, held: Game | None, offered: Game, counted: set[str]) -> None:
    if held and held.seed == offered.seed and held.aided and not offered.over:
        offered = replace(offered, aided=True)  # Assisted is for good
    if key.startswith(SOLO):
        # A finished Solo game travels as its result.
        if _in_play(offered) and RESULTS + offered.seed not in counted:
            _plan_unfinished(plan, key, held, offered)
    elif offered.over:
        if not (held and held.over) or _ended(offered) < _ended(held):
            _add(plan, key, offered, "daily" if key.startswith(DAILY) else "challenge")
    elif _in_play(offered) and not (held and held.over):
        _plan_unfinished(plan, key, held, offered)


def _plan_unfinished(plan: Plan, key: str, held: Game | None, offered: Game) -> None:
    if held is None or not _in_play(held):
        _add(plan, key, offered, "unfinished")
    elif replace(held, seconds=offered.seconds) != offered:
        _ask(plan, key, held, offered)


def _plan_league(plan: Plan, ours: dict[str, str], theirs: dict[str, str]) -> None:
    if not theirs or _parsed(ours) == _parsed(theirs):
        return
    changes: Changes = {**dict.fromkeys(ours), **theirs}
    if ours:
        plan.conflicts[LEAGUE_PREFIX] = Conflict(ours, theirs, changes)
    else:
        plan.additions |= changes
        plan.counts["league"] += 1


def _parsed(texts: dict[str, str]) -> object:
    return {key: codec.parse(text) for key, text in texts.items()}


def _in_play(game: Game) -> bool:
    return not game.over and (
        game.begun or game.aided or bool(game.draft.symbols or game.crossed_out)
    )


def _ended(game: Game) -> float:
    return game.last_guess.at if game.last_guess else 0


def _add(plan: Plan, key: str, value: object, kind: Kind) -> None:
    plan.additions[key] = format_of(key).dumps(value)
    plan.counts[kind] += 1


def _ask(plan: Plan, key: str, held: object, offered: object) -> None:
    plan.conflicts[key] = Conflict(held, offered, {key: format_of(key).dumps(offered)})

"""What importing a backup would change, by one rule for every stored kind.

What the device lacks is added, and so is a later state of its own game. Where both sides hold
something different the player chooses. The device's side is preselected, unless only the backup has
that same game finished, or only the backup's side keeps a streak.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from game import codec
from game.jobs import Job
from game.saves.backup.file import Contents, carried
from game.saves.backup.league import goes_further
from game.saves.documents import Carried, Offer, Side, Stage, StoredKind
from game.saves.identity import LEAGUE_PREFIX

Changes = dict[str, str | None]


@dataclass(frozen=True)
class Conflict:
    """Both sides hold one, and the player chooses. A league's two sides are its texts by key."""

    ours: Any
    theirs: Any
    changes: Changes
    preselected: bool = False  # the backup's side
    next_game: Any = None  # what the backup began after `theirs`, and brings with it


@dataclass
class Plan:
    additions: Changes = field(default_factory=dict)
    counts: Counter[StoredKind] = field(default_factory=Counter)  # of finished additions
    conflicts: dict[str, Conflict] = field(default_factory=dict)
    named: dict[str, Any] = field(default_factory=dict)  # the additions that are not just counted
    fresh: set[str] = field(default_factory=set)  # finished additions at keys that are empty
    skipped: dict[str, str] = field(default_factory=dict)  # the fault of each damaged document

    def preselected(self) -> set[str]:
        """The conflicts in which the backup's side is taken, unless the player says otherwise."""
        return {key for key, conflict in self.conflicts.items() if conflict.preselected}

    def changes(self, taken: Collection[str]) -> Changes:
        """With the backup's side of each conflict in `taken`, and the device's of the rest."""
        changes = dict(self.additions)
        for key in taken:
            changes |= self.conflicts[key].changes
        return changes


class _Sides(NamedTuple):
    ours: dict[str, Any]
    theirs: dict[str, Any]
    today: date

    def stage(self, rule: Carried[Any], value: Any) -> Stage:
        """A game whose result is kept travels as that result."""
        if value is None:
            return Stage.BLANK
        result = rule.result_key and rule.result_key(value)
        return Stage.BLANK if result in self.ours or result in self.theirs else rule.stage(value)


def plan_import(ours: Contents, theirs: Contents, today: date) -> Job[Plan]:
    plan = Plan(skipped=theirs.skipped)
    sides = _Sides(ours.documents, (yield from _offered(ours, theirs)), today)
    settled: set[str] = set()
    for key in sides.ours:
        settled.update(_plan_ended_there(plan, sides, key))
        yield
    for key in sides.theirs:
        if key not in settled:
            _plan_document(plan, sides, key)
        yield
    yield from _plan_league(plan, ours.league, theirs.league)
    return plan


def _offered(ours: Contents, theirs: Contents) -> Job[dict[str, Any]]:
    offered, sieves = {}, {}
    for key, value in theirs.documents.items():
        if unsettled := carried(key)[2].unsettled:
            if unsettled not in sieves:
                sieves[unsettled] = unsettled(ours.documents)
            value = sieves[unsettled](value)
        if value is not None:
            offered[key] = value
        yield
    return offered


def _plan_document(plan: Plan, sides: _Sides, key: str) -> None:
    kind, name, rule = carried(key)
    held, offered = sides.ours.get(key), sides.theirs[key]
    must_choose, had = sides.stage(rule, held) is not Stage.BLANK, 0
    if held is not None:
        offered = rule.reconciled(held, offered)
        if (both := rule.joined(held, offered)) is not None:
            offered, must_choose = both, False
            had = rule.size(held) * (rule.stage(held) >= Stage.DROPPED)
    stage = sides.stage(rule, offered)
    if stage is Stage.BLANK or offered == held:
        return
    text = kind.format.dumps(offered)
    side = rule.for_streak(Offer(name, held, offered, sides.ours, sides.today))
    if must_choose or side is Side.DEVICE:
        same_game = rule.result_key is None or rule.result_key(held) == rule.result_key(offered)
        finishes = same_game and sides.stage(rule, held) < stage == Stage.FINISHED
        plan.conflicts[key] = Conflict(
            held, offered, {key: text}, side is Side.BACKUP if side else finishes
        )
        return
    plan.additions[key] = text
    final = stage >= Stage.DROPPED
    plan.counts[kind] += final * (rule.size(offered) - had)
    if not (final and rule.counted):
        plan.named[key] = offered
    elif held is None:
        plan.fresh.add(key)


def _plan_ended_there(plan: Plan, sides: _Sides, key: str) -> Collection[str]:
    """For a game that is unfinished here and a result there. Gives the keys that it settles."""
    kind, _, rule = carried(key)
    held = sides.ours[key]
    if rule.result_key is None or rule.stage(held) is not Stage.UNFINISHED:
        return ()
    ended = rule.result_key(held)
    if ended in sides.ours or ended not in sides.theirs:
        return ()
    result, next_game = sides.theirs[ended], sides.theirs.get(key)
    if sides.stage(rule, next_game) is Stage.BLANK:
        next_game = None
    result_kind, _, result_rule = carried(ended)
    changes = {
        ended: result_kind.format.dumps(result),
        key: next_game and kind.format.dumps(next_game),
    }
    finished = result_rule.stage(result) is Stage.FINISHED
    plan.conflicts[key] = Conflict(held, result, changes, finished, next_game)
    return changes


def _plan_league(plan: Plan, ours: dict[str, str], theirs: dict[str, str]) -> Job[None]:
    if not theirs or (yield from _same(ours, theirs)):
        return
    changes: Changes = {**dict.fromkeys(ours), **theirs}
    if ours:
        plan.conflicts[LEAGUE_PREFIX] = Conflict(ours, theirs, changes, goes_further(theirs, ours))
    else:
        plan.additions |= changes
        plan.named[LEAGUE_PREFIX] = theirs


def _same(ours: dict[str, str], theirs: dict[str, str]) -> Job[bool]:
    if ours.keys() != theirs.keys():
        return False
    for key, text in ours.items():
        if codec.parse(text) != codec.parse(theirs[key]):
            return False
        yield
    return True

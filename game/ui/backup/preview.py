"""The preview of an import: everything that it will change, and each choice that it needs."""

from itertools import islice
from typing import NamedTuple

from htpy import Element, Node, div, li, p, small, span, strong, ul

from game.saves.backup.merge import Conflict, Plan
from game.saves.backup.plan_words import counted_additions, described, title_of
from game.saves.games import DAILY
from game.saves.settings import SETTINGS
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, choice, dock, frame, group, press
from game.words import t, tc, tn

# Two devices can differ on a thousand Dailies.
CHOICES_SHOWN, ADDITIONS_SHOWN = 10, 30


class Preview(NamedTuple):
    plan: Plan
    taken: set[str]  # the conflicts in which the backup's side is chosen
    first: int = 0  # the first conflict that is shown


class ChooseSide(Action):
    key: str
    theirs: bool


class ShowFrom(Action):
    first: int


class Import(Action): ...


class CancelImport(Action): ...


def preview(shown: Preview) -> Element:
    nothing = not (shown.plan.additions or shown.plan.conflicts)
    buttons = [
        press(t("Cancel"), CancelImport()),
        press(tc("verb", "Import"), Import(), "primary", disabled=nothing),
    ]
    return frame(
        bar(t("Import"), back="settings"),
        [
            _skipped(shown.plan),
            _choices(shown),
            _settings(shown.plan),
            _additions(shown.plan),
            nothing and p[nothing_new()],
        ],
        dock(div(".buttons")[buttons]),
        kind="setup import",
        stage=f"import-{shown.first}",
    )


def nothing_new() -> str:
    return t("The backup is damaged, and the rest of it has nothing new.")


def _skipped(plan: Plan) -> Node:
    """The key and the fault are for whoever mends the file, and are never translated."""
    lines = [
        li[strong[title_of(key)], small(translate="no")[f"{key}: {fault}"]]
        for key, fault in islice(plan.skipped.items(), ADDITIONS_SHOWN)
    ]
    heading = tn(
        "It will skip {count} damaged save", "It will skip {count} damaged saves", len(plan.skipped)
    )
    return bool(lines) and group(heading, ul(".panel.additions", data_testid="skipped")[lines])


def _settings(plan: Plan) -> Node:
    """This device has made no choice of its own, so it takes the backup's."""
    return SETTINGS.key in plan.named and group(
        t("It will change the settings to"),
        p(".panel", data_testid="new-settings")[described(SETTINGS.key, plan.named[SETTINGS.key])],
    )


def _additions(plan: Plan) -> Node:
    # Dailies come last: they are the ones that there can be too many of to list.
    keys = sorted(plan.named.keys() - {SETTINGS.key}, key=lambda key: (key.startswith(DAILY), key))
    lines = [
        *(li[strong[words]] for words in counted_additions(plan)),
        *(
            li[strong[title_of(key)], small[described(key, plan.named[key])]]
            for key in keys[:ADDITIONS_SHOWN]
        ),
    ]
    if (more := len(keys) - ADDITIONS_SHOWN) > 0:
        lines.append(li[strong[tn("{count} more game", "{count} more games", more)]])
    return bool(lines) and group(
        t("It will add"), ul(".panel.additions", data_testid="additions")[lines]
    )


def _choices(shown: Preview) -> Node:
    conflicts = shown.plan.conflicts
    # First what would replace something here, then all but the Dailies.
    keys = sorted(
        conflicts, key=lambda key: (not conflicts[key].preselected, key.startswith(DAILY), key)
    )
    return bool(keys) and [
        p[t("This device and the backup differ. Choose which to keep: the other is deleted.")],
        len(keys) > CHOICES_SHOWN and _overview(shown),
        (
            _choice(key, conflicts[key], key in shown.taken)
            for key in keys[shown.first : shown.first + CHOICES_SHOWN]
        ),
        len(keys) > CHOICES_SHOWN and _pages(shown.first, len(keys)),
    ]


def _overview(shown: Preview) -> Element:
    total = len(shown.plan.conflicts)
    last = min(shown.first + CHOICES_SHOWN, total)
    return p(".note")[
        t("Choices {first} to {last} of {total}.", first=shown.first + 1, last=last, total=total),
        " ",
        tn(
            "In all, {count} is set to the backup’s.",
            "In all, {count} are set to the backup’s.",
            len(shown.taken),
        ),
    ]


def _pages(first: int, total: int) -> Element:
    return div(".buttons")[
        press(t("Previous choices"), ShowFrom(first - CHOICES_SHOWN), disabled=first == 0),
        press(
            t("Next choices"),
            ShowFrom(first + CHOICES_SHOWN),
            disabled=first + CHOICES_SHOWN >= total,
        ),
    ]


def _choice(key: str, conflict: Conflict, taken: bool) -> Element:
    ours = [span[t("This device’s")], small[described(key, conflict.ours)]]
    theirs = [span[t("The backup’s")], small[described(key, conflict.theirs)]]
    if conflict.next_game:
        theirs.append(small[t("Its next game: {game}", game=described(key, conflict.next_game))])
    sides = (ours, ChooseSide(key, False), not taken), (theirs, ChooseSide(key, True), taken)
    return choice(title_of(key), sides, name=key)

"""A route's still, drawn by its ordinary screen, as the JSON that assets/scripts/stills/ reads."""

import json
from collections.abc import Callable
from datetime import date
from string import ascii_lowercase, digits
from typing import cast

from htpy import fragment

from game.jobs import Job
from game.rules.daily import DAY, FIRST_DAILY, daily_number
from game.saves.device import Device
from game.saves.stills import Json, fingerprint
from game.ui.app.page import Page
from game.ui.app.platform import Platform
from game.ui.app.shell import Overlays, ToggleSound, shell
from game.ui.app.steady import MARK
from game.ui.app.still import Input, Still
from game.ui.board.sound import sound_button
from game.ui.stills.offstage import Offstage, UnseenDevice
from game.words import DATE_STYLES, written_date

# A still of this day stands for any: the loader puts today wherever it finds this date.
ANY_DAY = date(2099, 11, 28)
NAMED_KEYS = ("Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")


def opened(
    new_page: Callable[[Platform], Page], stage: Offstage, route: str, real: Device | None = None
) -> Job[Page]:
    page = new_page(cast("Platform", stage))
    if real:
        page.device = UnseenDevice(stage.storage, real, page)
    page.routed(route)
    yield
    yield from stage.finish_jobs()
    return page


def saves_seen(stage: Offstage) -> dict[str, int | None]:
    """Absent ones come last, and so count if the loader's change of date gives two the same key."""
    read = sorted(stage.storage.read.items(), key=lambda save: save[1] is None)
    return {key: fingerprint(text) for key, text in read}


def drawn(page: Page, still: Still, route: str) -> Job[Json | None]:
    """None if the player would be sent on, or the still cannot stand for any day and has to."""
    any_day = page.today() == ANY_DAY
    if page.route != route or (still.dated and any_day):
        return None
    sound = page.settings.sound
    keys = {key: page.screen.key(key) for key in (*digits, *ascii_lowercase, *NAMED_KEYS)}
    found: Json = {
        "title": page.title(),
        "keys": {key: action.wire for key, action in keys.items() if action},
        "turns": [{_name(move): to for move, to in turn.items()} for turn in still.turns],
        "sound": {
            "wire": ToggleSound().wire,
            "shown": sound_button(sound),
            "flipped": sound_button(not sound),
        },
        "views": (yield from _views(still)),
    }
    if typing := still.typing:
        found["typing"] = typing._asdict() | {
            "moves": {action.wire: move for action, move in typing.moves.items()},
            "idle": [action and action.wire for action in typing.idle],
        }
    found["saves"] = saves_seen(cast("Offstage", page.platform))
    return found | {"dates": _dates_in(json.dumps(found, ensure_ascii=False)) if any_day else []}


def _name(move: Input) -> str:
    return move if isinstance(move, str) else move.wire


def _views(still: Still) -> Job[list[list[int | str]]]:
    """Each is a change to the one before, cut at every "<": the pieces kept at each end, and the
    text between them."""
    changes: list[list[int | str]] = []
    before: list[str] = []
    for view in still.views:
        pieces = str(fragment[shell(view, Overlays())]).replace(MARK, "").split("<")
        head = _in_common(before, pieces[:-1])
        tail = _in_common(before[head:][::-1], pieces[head + 1 :][::-1])
        changes.append([head, tail, "<".join(pieces[head : len(pieces) - tail])])
        before = pieces
        yield
    return changes


def _in_common(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((count for count, (a, b) in pairs if a != b), min(len(one), len(other)))


def _dates_in(text: str) -> list[list[object]]:
    """Each way that ANY_DAY is written here, longest first, and how to write today that way."""
    ways: dict[str, object] = {
        ANY_DAY.isoformat(): {"ago": 0},
        (ANY_DAY - DAY).isoformat(): {"ago": 1},
        str(daily_number(ANY_DAY)): {"since": (FIRST_DAILY - DAY).isoformat()},
        written_date(ANY_DAY, "long"): {"style": DATE_STYLES["long"]},
        written_date(ANY_DAY, "short"): {"style": DATE_STYLES["short"]},
    }
    return [[way, ways[way]] for way in sorted(ways, key=len, reverse=True) if way in text]

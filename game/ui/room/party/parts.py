"""What a party's screens share: the clock, a player's progress and board, and the podium."""

from typing import NamedTuple

from htpy import Element, Node, bdi, div, li, ol, p, small, span, strong
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.rules import Difficulty
from game.ui.board.symbols import code_chips, markers
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.kit.faces import face
from game.ui.kit.words import clock, guesses, rich
from game.ui.room.party.words import last_code, points_label, waiting_for
from game.ui.room.play import Surroundings
from game.words import cached_words, number, t, tc, tn

HURRY_SECONDS = 15
PODIUM = 3


class StartNextRound(Action): ...


class HoldNextRound(Action): ...


class StopWaiting(Action): ...


class ReviewRound(Action):
    round: int  # from 1


class Clocks(NamedTuple):
    """In whole seconds."""

    round: int  # or until the next
    to_return: int


def timer(seconds: int) -> Element:
    classes = ["party-timer", seconds <= HURRY_SECONDS and "hurry"]
    return span(class_=classes, role="timer", aria_label=t("Time left"))[clock(seconds)]


def countdown(seen: PartyView, seconds: int) -> Element:
    if seen.held:
        return p(".countdown")[t("The next round waits for the host.")]
    return p(".countdown")[
        rich("Next round in <timer>{seconds} s</timer>", timer=span(role="timer"), seconds=seconds)
    ]


def next_round_buttons(seen: PartyView, around: Surroundings) -> Node:
    return around.room.hosting and [
        press(t("Next round"), StartNextRound(), "primary"),
        # Translators: The host stops the next round from starting by itself.
        not seen.held and press(tc("party", "Hold"), HoldNextRound()),
    ]


def waiting(seen: PartyView, clocks: Clocks, around: Surroundings) -> Node:
    """For whom the round waits, once everyone else has finished."""
    left = span(role="timer")[t("{seconds} s", seconds=min(clocks))]
    return bool(seen.waiting_for) and [
        p(".countdown", data_testid="waiting-for")[waiting_for(seen), " ", left],
        around.room.hosting and press(t("End the round"), StopWaiting()),
    ]


def ranked(seen: PartyView) -> list[Contestant]:
    return sorted(seen.players, key=lambda player: -player.points)


def standing_marks(player: Contestant) -> dict[str, str]:
    return {"data-testid": "standing", "data-name": player.name, "data-points": str(player.points)}


def latest_markers(player: Contestant, slots: int) -> Node:
    return markers(player.scores[-1] if player.scores else (0, 0), slots)


def guess_count(used: int, shape: Difficulty) -> Element:
    return span(role="img", aria_label=guesses(used))[f"{number(used)}/{number(shape.guesses)}"]


def revealed_code(seen: PartyView) -> Node:
    code = last_code(seen)
    label = t("The code") if seen.rules.shared_code else t("Your code")
    return bool(code) and div(".party-code")[span(".label")[label], code_chips(code)]


def own_code(player: Contestant) -> Element:
    return div(".own-code")[code_chips(player.code), span(".label")[t("Code")]]


@cached_words(64)
def small_board(player: Contestant) -> Markup:
    if not player.scores:
        return Markup(p(".caption")[t("No guesses")] if player.code else "")
    rows = (li[code_chips(guess), markers(score, len(guess))] for guess, score in player.clues)
    return Markup(ol(".small-board")[rows])


def and_others(count: int) -> Node:
    # Translators: Under a name in the standings: so many other players share that place.
    return count > 0 and small(".tied")[tn("and {count} other", "and {count} others", count)]


def podium(seen: PartyView) -> Node:
    """Read first, second, third, and drawn second, first, third. It takes a point to be on it."""
    scorers = [player for player in seen.players if player.points]
    scorers.sort(key=lambda player: (-player.points, player.id != seen.you))
    steps = [_step(seen, player) for player in scorers[: PODIUM - 1]]
    if rest := scorers[PODIUM - 1 :]:
        steps.append(_step(seen, rest[0], sum(p.points == rest[0].points for p in rest[1:])))
    return bool(steps) and ol(".podium.party-podium", aria_label=t("Podium"))[steps]


def _step(seen: PartyView, player: Contestant, others: int = 0) -> Element:
    """`others` have as many points, and no step."""
    return li(class_=[player.id == seen.you and "own", f"place-{seen.place(player)}"])[
        face(player.name),
        strong[bdi[player.name]],
        and_others(others),
        span(".step")[span(".rank")[number(seen.place(player))], span[points_label(player.points)]],
    ]

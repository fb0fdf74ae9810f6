"""What a party's screens share: the clock, a player's progress and board, and the podium."""

from typing import NamedTuple

from htpy import Element, Node, bdi, div, li, ol, p, small, span, strong
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.rules import Clue, Difficulty
from game.ui.board.symbols import code_chips, markers
from game.ui.kit.actions import Action
from game.ui.kit.faces import face
from game.ui.kit.words import clock, guesses, rich
from game.ui.party.words import points_label
from game.words import cached_words, number, t, tn

HURRY_SECONDS = 15
PODIUM = 3


class StartNextRound(Action): ...


class ReviewRound(Action):
    round: int  # from 1


class Surroundings(NamedTuple):
    """What the room adds to a party's screens."""

    back: str
    hosting: bool
    banner: Node
    badge: Node  # the room's code, as a button
    invitation: Node  # for the big screen
    onward: Node  # the buttons after the party


def timer(seconds: int) -> Element:
    classes = ["party-timer", seconds <= HURRY_SECONDS and "hurry"]
    return span(class_=classes, role="timer", aria_label=t("Time left"))[clock(seconds)]


def countdown(seconds: int) -> Element:
    return p(".countdown")[
        rich("Next round in <timer>{seconds} s</timer>", timer=span(role="timer"), seconds=seconds)
    ]


def ranked(seen: PartyView) -> list[Contestant]:
    return sorted(seen.players, key=lambda player: -player.points)


def standing_marks(player: Contestant) -> dict[str, str]:
    return {"data-testid": "standing", "data-name": player.name, "data-points": str(player.points)}


def latest_markers(player: Contestant, slots: int) -> Node:
    return markers(player.scores[-1] if player.scores else (0, 0), slots)


def guess_count(used: int, shape: Difficulty) -> Element:
    return span(role="img", aria_label=guesses(used))[f"{number(used)}/{number(shape.guesses)}"]


def revealed_code(seen: PartyView) -> Element:
    return div(".party-code")[span(".label")[t("The code")], code_chips(seen.past[-1].code)]


@cached_words(64)
def small_board(clues: tuple[Clue, ...]) -> Markup:
    rows = (li[code_chips(guess), markers(score, len(guess))] for guess, score in clues)
    return Markup(ol(".small-board")[rows] if clues else p(".caption")[t("No guesses")])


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
    # Translators: Under a name on the podium: so many other players share that place.
    more = others > 0 and small[tn("and {count} other", "and {count} others", others)]
    return li(class_=[player.id == seen.you and "own", f"place-{seen.place(player)}"])[
        face(player.name),
        strong[bdi[player.name]],
        more,
        span(".step")[span(".rank")[number(seen.place(player))], span[points_label(player.points)]],
    ]

"""The parts that Results and Match details share."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Element, Node, bdi, li, ol, span
from markupsafe import Markup

from game.league.result import RoundSummary
from game.ui.kit.controls import card_text, figures, group
from game.ui.kit.faces import face
from game.ui.kit.words import ordinal, rich
from game.ui.match.characters import simulated_label
from game.ui.match.digits import tile_row
from game.ui.match.words import round_name
from game.words import Phrase, cached_words, facts, number, t, tn

REVIEW_OFFER = Phrase("See every tile, and the chances that were missed")


class Finisher(NamedTuple):
    name: str  # as shown
    known_as: str  # the name that gives the face
    simulated: bool
    own: bool
    place: int | None  # None where the match was not played out
    notes: list[str]
    end: Node


def finishers(placed: Sequence[Finisher]) -> Element:
    in_order = sorted(placed, key=lambda finisher: finisher.place or 0)
    return group(t("Players"), ol(".listing")[map(_finisher, in_order)])


def _finisher(finisher: Finisher) -> Element:
    notes = [simulated_label(finisher.known_as)] * finisher.simulated + finisher.notes
    return li(class_=[finisher.own and "own"])[
        finisher.place and span(".rank")[ordinal(finisher.place)],
        face(finisher.known_as),
        card_text(bdi[finisher.name], facts(*notes)),
        finisher.end,
    ]


def rounds_played(rounds: Sequence[RoundSummary], names: Sequence[str]) -> Element:
    def line(index: int, round: RoundSummary) -> Element:
        winner = (
            t("Not cracked")
            if round.winner is None
            else rich("Winner: {name}", name=bdi[names[round.winner]])
        )
        return li[
            card_text(round_name(index), winner),
            round.code and tile_row(round.code, style="secret"),
        ]

    return group(t("Codes"), ol(".listing")[(line(n, r) for n, r in enumerate(rounds, start=1))])


def totals(rounds: Sequence[RoundSummary]) -> Element:
    return figures(
        [
            (t("Guesses"), number(sum(round.guesses for round in rounds))),
            (t("Winning guesses"), number(sum(round.winner is not None for round in rounds))),
        ]
    )


@cached_words()
def round_pips(won: int) -> Markup:
    label = tn("{count} round won", "{count} rounds won", won)
    pips = (span(class_=["pip", n < won and "won"]) for n in range(2))
    return Markup(span(".pips", role="img", aria_label=label)[pips])

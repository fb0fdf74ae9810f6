"""Results: how a match ended, its codes, and what it earned."""

from htpy import Element, Node, button, div, h2, p, section

from game.host.match.messages import SeatView, Verdict
from game.league.settlement import Award
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card, card_text, dock, figures, frame, group, press
from game.ui.kit.icons import icon
from game.ui.kit.words import signed
from game.ui.match.achievements import ACHIEVEMENTS
from game.ui.match.board.view import heading, sent_rows
from game.ui.match.kinds import match_kind
from game.ui.match.summary_view import (
    REVIEW_OFFER,
    Finisher,
    finishers,
    round_pips,
    rounds_played,
    totals,
)
from game.ui.match.words import called, headline, is_you, reason, round_name
from game.words import number, t


class PlayAgain(Action): ...


class ToSetup(Action): ...


class OpenReview(Action): ...


class CloseReview(Action): ...


def onward_buttons(seen: SeatView) -> Element:
    return div(".buttons")[
        press(t("Change match"), ToSetup()),
        press(match_kind(seen.terms).again(), PlayAgain(), "primary"),
    ]


def results(seen: SeatView, verdict: Verdict, back: str, banner: Node, onward: Node) -> Element:
    names = [called(seen, n) for n in range(len(seen.seats))]
    placed = [
        Finisher(
            names[n],
            seat.name,
            seat.simulated,
            is_you(seen, n),
            None if verdict.ending in ("void", "cancelled") else seat.place,
            [t("forfeited")] * seat.forfeited,
            round_pips(seat.rounds_won),
        )
        for n, seat in enumerate(seen.seats)
    ]
    # In Pass & Play somebody who is looking has won.
    mood = "won" if verdict.outcome == "lost" and not is_you(seen, seen.you) else verdict.outcome
    caution = match_kind(seen.terms).caution
    content = [
        banner,
        section(f".headline.{mood}", data_testid="outcome", data_outcome=verdict.outcome)[
            # The focus comes here, so that an Enter meant for the last guess starts no rematch.
            h2(tabindex="-1", data_focus=seen.match)[headline(seen, verdict)],
            p[reason(seen, verdict)],
        ],
        p(".note")[caution()] if caution else None,
        _earnings(verdict.award) if verdict.award and not caution else None,
        any(seen.moves) and _review_offer(),
        finishers(placed),
        _record(seen, verdict),
        rounds_played(seen.rounds, names),
        totals(seen.rounds),
        bool(seen.rows) and group(round_name(len(seen.rounds)), sent_rows(seen)),
    ]
    kind = f"tally digits-{seen.terms.digits} {seen.terms.level}"
    return frame(bar(heading(seen), back=back), content, dock(onward), kind=kind, stage="results")


def _review_offer() -> Element:
    return button(".card.review-offer", type="button", data_action=OpenReview().wire)[
        card_text(t("Review"), REVIEW_OFFER()), icon("next")
    ]


def _earnings(award: Award) -> Node:
    earned: list[tuple[str, Node]] = [(t("Points"), signed(award.points))]
    if award.rating_change is not None:
        earned += [
            (t("Rating change"), signed(award.rating_change)),
            (t("Rating"), number(award.rating)),
        ]
    return [
        figures(earned),
        (
            p(".unlocked")[
                icon("trophy"), t("Achievement unlocked: {name}", name=ACHIEVEMENTS[key].name())
            ]
            for key in award.unlocked
        ),
    ]


def _record(seen: SeatView, verdict: Verdict) -> Node:
    kind = match_kind(seen.terms)
    if not kind.record or (kind.counts and not verdict.award):
        return p(".note")[t("This match leaves no record.")]
    route, title, text = kind.record
    return card(route.format(match=seen.match), title(), text(), icon("next"))

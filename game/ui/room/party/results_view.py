"""After a party's round: the code, the standings and every board. After the last, the podium."""

from htpy import Element, Node, bdi, div, h2, h3, li, ol, p, section, small, span, strong, ul
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.ui.board.symbols import code_chips, cracked_in
from game.ui.kit.controls import bar, card_text, dock, frame, group, press
from game.ui.kit.faces import face
from game.ui.kit.words import sentences, signed
from game.ui.match.results_view import PlayAgain
from game.ui.match.words import round_name
from game.ui.room.parts import BACK, code_badge, way_out
from game.ui.room.party import words
from game.ui.room.party.parts import (
    ReviewRound,
    countdown,
    next_round_buttons,
    own_code,
    podium,
    ranked,
    revealed_code,
    small_board,
    standing_marks,
)
from game.ui.room.play import Surroundings
from game.words import cached_words, facts, number, t


def between_rounds(seen: PartyView, own: Contestant, seconds: int, around: Surroundings) -> Element:
    headline = section(class_=["headline", "won" if own.cracked else "drawn"])[
        # The focus comes here, so that an Enter meant for a guess starts no round.
        h2(tabindex="-1", data_focus=seen.round)[
            _result(seen, own) or t("You play in the next round")
        ],
        p[sentences(words.earnings(own) if own.scores else None, words.own_place(seen, own))],
    ]
    # The buttons are away from where Submit was.
    onward = div(".buttons.party-onward")[
        next_round_buttons(seen, around), countdown(seen, seconds)
    ]
    return _frame(seen, around, [headline, revealed_code(seen)], onward)


def results(seen: PartyView, own: Contestant, around: Surroundings) -> Element:
    outcome = words.outcome(seen)
    mood = "drawn" if outcome == "lost" else outcome  # most players do not win, and none is blamed
    if outcome == "drawn" and own.points:
        mood = "won"  # as the room's tally has it
    headline = section(f".headline.{mood}", data_testid="outcome", data_outcome=outcome)[
        h2(tabindex="-1", data_focus=seen.party)[words.verdict(seen)], p[words.own_place(seen, own)]
    ]
    played = [n for n, round in enumerate(seen.past, 1) if round.guesses]
    review = bool(played) and press(t("Review"), ReviewRound(played[-1]), "solver")
    again = t("Play again") if around.room.rules.party else t("Back to the lobby")
    onward = div(".buttons")[
        press(again, PlayAgain(), "primary") if around.lasting else way_out(around), review
    ]
    return _frame(seen, around, [headline, podium(seen), _own_rounds(seen)], onward)


def _frame(seen: PartyView, around: Surroundings, top: Node, onward: Node) -> Element:
    title = [words.round_title(seen), small[t("Party")]]
    return frame(
        bar(title, back=BACK, end=code_badge(around)),
        [around.banner, div(".stack")[top], _everyone(seen)],
        dock(onward),
        kind="party-results",
        stage=f"{seen.phase}-{seen.round}",
    )


def _result(seen: PartyView, player: Contestant) -> str | None:
    """Nothing is said of one who made no guess, or whose round was taken from them."""
    if player.cracked:
        return cracked_in(len(player.scores))
    return t("Not cracked") if player.scores and not seen.cut_short else None


@cached_words(1)
def _everyone(seen: PartyView) -> Markup:
    players = ranked(seen)
    boards = [
        li(".panel")[
            h3[face(player.name), bdi[player.name]],
            not seen.rules.shared_code and bool(player.code) and own_code(player),
            small_board(player),
        ]
        for player in players
        if player.code or player.guesses
    ]
    return Markup().join(
        [
            group(t("Standings"), ol(".listing")[(_standing(seen, player) for player in players)]),
            Markup()
            if not boards
            else section(".group.party-boards", style=f"--slots:{seen.rules.board.slots}")[
                h2(".label")[t("Boards of round {number}", number=seen.round)], ul[boards]
            ],
        ]
    )


def _standing(seen: PartyView, player: Contestant) -> Element:
    notes = facts(
        t("you") if player.id == seen.you else None,
        _result(seen, player),
        # Translators: This player cracked the code before anyone else.
        t("fastest") if player.first else None,
        t("away") if player.away else None,
    )
    return li(standing_marks(player), class_=[player.id == seen.you and "own"])[
        span(".rank")[player.points > 0 and number(seen.place(player))],
        face(player.name),
        card_text(bdi[player.name], notes),
        player.cracked and small(".gained")[signed(player.earned)],
        strong(".value", role="img", aria_label=words.points_label(player.points))[
            number(player.points)
        ],
    ]


def _own_rounds(seen: PartyView) -> Node:
    lines = [
        li[
            span(".card-text")[strong[round_name(n)], code_chips(round.code)],
            bool(round.guesses)
            and press(
                t("Review"),
                ReviewRound(n),
                "solver",
                aria_label=t("Review round {number}", number=n),
            ),
        ]
        for n, round in enumerate(seen.past, 1)
        if round.code
    ]
    return bool(lines) and group(t("Codes"), ol(".listing.party-rounds")[lines])

"""After a party's round: the code, the standings and every board. After the last, the podium."""

from htpy import Element, Node, bdi, div, h2, h3, li, ol, p, section, small, span, strong, ul
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.ui.board.symbols import code_chips, cracked_in
from game.ui.kit.controls import bar, dock, frame, group, press
from game.ui.kit.faces import face
from game.ui.kit.words import facts, sentences, signed
from game.ui.match.words import round_name
from game.ui.party import words
from game.ui.party.parts import (
    ReviewRound,
    StartNextRound,
    Surroundings,
    countdown,
    podium,
    ranked,
    revealed_code,
    small_board,
    standing_marks,
)
from game.words import cached_words, number, t


def between_rounds(seen: PartyView, own: Contestant, seconds: int, around: Surroundings) -> Element:
    headline = section(class_=["headline", "won" if own.cracked else "drawn"])[
        # The focus comes here, so that an Enter meant for a guess starts no round.
        h2(tabindex="-1", data_focus=seen.round)[_result(own)],
        p[sentences(words.earnings(own), words.own_place(seen, own))],
    ]
    # The button is away from where Submit was.
    onward = div(".buttons.party-onward")[
        around.hosting and press(t("Next round"), StartNextRound(), "primary"), countdown(seconds)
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
    onward = div(".buttons")[around.onward, review]
    return _frame(seen, around, [headline, podium(seen), _own_rounds(seen)], onward)


def _frame(seen: PartyView, around: Surroundings, top: Node, onward: Node) -> Element:
    title = [words.round_title(seen), small[t("Party")]]
    return frame(
        bar(title, back=around.back, end=around.badge),
        [around.banner, div(".stack")[top], _everyone(seen)],
        dock(onward),
        kind="party-results wide",
        stage=f"{seen.phase}-{seen.round}",
    )


def _result(player: Contestant) -> str:
    return cracked_in(len(player.scores)) if player.cracked else t("Not cracked")


@cached_words(1)
def _everyone(seen: PartyView) -> Markup:
    players = ranked(seen)
    boards = (
        li(".panel")[h3[face(player.name), bdi[player.name]], small_board(player.clues)]
        for player in players
    )
    return Markup().join(
        [
            group(t("Standings"), ol(".listing")[(_standing(seen, player) for player in players)]),
            section(".group.party-boards", style=f"--slots:{seen.rules.board.slots}")[
                h2(".label")[t("Boards of round {number}", number=seen.round)], ul[boards]
            ],
        ]
    )


def _standing(seen: PartyView, player: Contestant) -> Element:
    notes = facts(
        t("you") if player.id == seen.you else None,
        _result(player),
        # Translators: This player cracked the code before anyone else.
        t("fastest") if player.first else None,
        t("away") if player.away else None,
    )
    return li(standing_marks(player), class_=[player.id == seen.you and "own"])[
        span(".rank")[number(seen.place(player))],
        face(player.name),
        span(".card-text")[strong[bdi[player.name]], small[notes]],
        player.cracked and small(".gained")[signed(player.earned)],
        strong(".value", role="img", aria_label=words.points_label(player.points))[
            number(player.points)
        ],
    ]


def _own_rounds(seen: PartyView) -> Element:
    lines = (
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
    )
    return group(t("Codes"), ol(".listing.party-rounds")[lines])

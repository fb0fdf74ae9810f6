"""A party's round: Solo's board, with the others' markers in the place of the aids."""

from htpy import Element, Node, bdi, div, h2, li, p, section, small, span, ul
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.rules import Difficulty
from game.rules.party import points_for
from game.saves.previews import difficulty_name
from game.ui.board.board import Board
from game.ui.board.sound import sound_button
from game.ui.board.symbols import cracked_in
from game.ui.kit.controls import bar, group
from game.ui.kit.faces import face
from game.ui.room.parts import BACK, code_badge
from game.ui.room.party.parts import Clocks, guess_count, latest_markers, timer, waiting
from game.ui.room.party.words import (
    cracked_count,
    earnings,
    how_a_party_goes,
    points_label,
    round_title,
)
from game.ui.room.play import Surroundings
from game.ui.solo.board_view import explain, invitation
from game.words import cached_words, facts, t, tn

# Each key press draws the whole screen, so only those nearest to the code are on it.
MOST_RIVALS = 12


def round_view(
    board: Board, seen: PartyView, own: Contestant, clocks: Clocks, around: Surroundings
) -> Element:
    shape, finished = seen.rules.board, seen.finished(own)
    title = [round_title(seen), small[facts(t("Party"), difficulty_name(seen.rules.difficulty))]]
    controls = [code_badge(around), timer(clocks.round), sound_button(board.page.settings.sound)]
    number = len(own.scores) + (not finished)
    status = p("#status.status")[
        span[t("Guess {number} of {guesses}", number=number, guesses=shape.guesses)],
        span[points_label(own.points) if finished else _at_stake(seen, own)],
    ]
    return board.view(
        bar=bar(title, back=BACK, end=controls),
        aids=_rivals(seen),
        status=[around.banner, status],
        history=group(t("How it goes"), p[how_a_party_goes(shared_code=seen.rules.shared_code)]),
        prompt=explain(own.scores[-1]) if own.scores else invitation(shape),
        ending=finished and _finished(own, waiting(seen, clocks, around)),
        kind="party",
        stage="party",
    )


def _at_stake(seen: PartyView, own: Contestant) -> str:
    first = not any(player.first for player in seen.players)
    points = points_for(seen.rules.board, len(own.scores) + 1, first=first)
    # Translators: What the player earns if the next guess cracks the code.
    return tn("Worth {count} point", "Worth {count} points", points)


@cached_words(2)
def _rivals(seen: PartyView) -> Markup:
    others = sorted((p for p in seen.players if p.id != seen.you), key=_nearness, reverse=True)
    own, more = seen.own, len(others) - MOST_RIVALS
    return Markup(
        section(".party-rivals", aria_label=t("Other players"))[
            p(".party-race")[
                span[cracked_count(seen)],
                own is not None
                and span[
                    facts(
                        t("Place {place}", place=seen.place(own)) if own.points else None,
                        points_label(own.points),
                    )
                ],
            ],
            ul[(_rival(player, seen.rules.board) for player in others[:MOST_RIVALS])],
            more > 0 and p(".caption")[tn("{count} more player", "{count} more players", more)],
        ]
    )


def _nearness(player: Contestant) -> tuple[object, ...]:
    exact, color = player.scores[-1] if player.scores else (0, 0)
    return not player.away, player.earned, 2 * exact + color


@cached_words(64)
def _rival(player: Contestant, shape: Difficulty) -> Markup:
    classes = [player.cracked and "cracked", player.away and "away"]
    return Markup(
        li(class_=classes, id=f"rival-{player.id}", data_testid="rival")[
            face(player.name),
            bdi[player.name],
            latest_markers(player, shape.slots),
            small[t("away") if player.away else guess_count(len(player.scores), shape)],
        ]
    )


def _finished(own: Contestant, awaited: Node) -> Element:
    return div(class_=["ending", not own.cracked and "missed"])[
        h2(tabindex="-1", data_focus=True)[
            cracked_in(len(own.scores)) if own.cracked else t("No guesses left")
        ],
        p[earnings(own)],
        awaited
        or p(".note")[t("The round ends when everyone has finished, or when time runs out.")],
    ]

"""A party's round: Solo's board, with the others' markers in the place of the aids."""

from typing import NamedTuple

from htpy import Element, Node, aside, bdi, div, h2, li, main, ol, p, section, small, span, ul
from markupsafe import Markup

from game.host.party.messages import Contestant, PartyView
from game.rules import Code, Difficulty
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.rules.party import points_for
from game.saves.previews import difficulty_name
from game.saves.settings import Settings
from game.ui.board.message import Message, message_line
from game.ui.board.notes import Pencil
from game.ui.board.rows import draft_row, row_number, rows_to_come, sent_row
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_chips, cracked_in
from game.ui.kit.controls import bar
from game.ui.kit.faces import face
from game.ui.kit.words import facts
from game.ui.party.parts import Surroundings, guess_count, latest_markers, timer
from game.ui.party.words import cracked_count, earnings, points_label, round_title
from game.ui.solo.board_view import explain, invitation
from game.words import cached_words, t, tn

# Each key press draws the whole screen, so only those nearest to the code are on it.
MOST_RIVALS = 12


class PartyBoard(NamedTuple):
    seen: PartyView
    own: Contestant
    seconds: int
    draft: Draft
    notes: Notes
    sent: list[Code]  # guesses that the host has not answered yet
    message: Message
    pencil: Pencil
    settings: Settings


def board(state: PartyBoard, around: Surroundings) -> Element:
    seen, own, shape = state.seen, state.own, state.seen.rules.board
    finished = seen.finished(own)
    title = [round_title(seen), small[facts(t("Party"), difficulty_name(seen.rules.difficulty))]]
    classes = ["screen board party", state.settings.newest_first and "newest-first"]
    return div("#stage-party", class_=classes, style=f"--slots:{shape.slots}")[
        bar(
            title,
            back=around.back,
            end=[around.badge, timer(state.seconds), sound_button(state.settings.sound)],
        ),
        _rivals(seen),
        main(".play")[
            around.banner,
            p("#status.status")[
                span[
                    t(
                        "Guess {number} of {guesses}",
                        number=len(own.scores) + (not finished),
                        guesses=shape.guesses,
                    )
                ],
                span[points_label(own.points) if finished else _at_stake(seen, own)],
            ],
            div("#rows.scroll", tabindex=finished and "0")[_rows(state)],
        ],
        section("#dock.dock", aria_label=t("Result") if finished else t("Keys"))[
            _waiting(own) if finished else _keys(state)
        ],
    ]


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
        aside(".aids.party-rivals", aria_label=t("Other players"))[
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


def _rows(state: PartyBoard) -> Element:
    own, finished = state.own, state.seen.finished(state.own)
    return ol(".rows", aria_label=t("Guesses"))[
        (sent_row(i, clue, copyable=not finished) for i, clue in enumerate(own.clues)),
        li("#end", aria_hidden="true", data_follow=True) if finished else _open_rows(state),
    ]


def _open_rows(state: PartyBoard) -> Node:
    shape, answered = state.seen.rules.board, len(state.own.scores)
    played = answered + len(state.sent)
    notes = state.pencil.row(state.notes, shape)
    draft = draft_row(played, state.draft, refusals=state.message.refusals, follow=f"{bool(notes)}")
    typing = [draft, notes] if played < shape.guesses else []
    return [
        (
            li(".row.sent.awaited", id=f"sending-{i}")[
                row_number(i), code_chips(guess), small[t("Sending")]
            ]
            for i, guess in enumerate(state.sent, answered)
        ),
        typing[::-1] if state.settings.newest_first else typing,
        rows_to_come(played + 1, shape),
    ]


def _keys(state: PartyBoard) -> Node:
    shape, scores, pencil = state.seen.rules.board, state.own.scores, state.pencil
    message = message_line(state.message, explain(scores[-1]) if scores else invitation(shape))
    if pencil.on and not state.message.text:
        message = p(".message.advice")[pencil.prompt()]
    return [message, pencil.keys(state.notes, shape, full=state.draft.full)]


def _waiting(own: Contestant) -> Element:
    return div(class_=["ending", not own.cracked and "missed"])[
        h2(tabindex="-1", data_focus=True)[
            cracked_in(len(own.scores)) if own.cracked else t("No guesses left")
        ],
        p[earnings(own)],
        p(".note")[t("The round ends when everyone has finished, or when time runs out.")],
    ]

"""The board of a Solo game, a Daily or a challenge."""

from typing import NamedTuple

from htpy import Element, Node, aside, b, div, h2, li, main, ol, p, section, small, span
from markupsafe import Markup

from game.rules import Difficulty, Score
from game.rules.solo import Game
from game.solver.sets.lens import Lens
from game.ui.board.aids import Hint, ToggleLens, Undo, lens_panel, purity_badge
from game.ui.board.message import Message, message_line
from game.ui.board.notes import Pencil
from game.ui.board.rows import draft_row, rows_to_come, sent_row
from game.ui.board.secret import covered, opening
from game.ui.board.sound import sound_button
from game.ui.board.symbols import KINDS, cracked_in, drawn_score, legend, meaning
from game.ui.coach.nudger import Nudger, nudge_button
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import bar, link, modal, press
from game.ui.kit.icons import icon
from game.ui.kit.words import clock, rich, sentences
from game.ui.solo.extra_rules import rule_names
from game.words import cached_words, t


class NewCode(Action):
    confirmed: bool = False


class OpenSharing(Action): ...


class GameBoard(NamedTuple):
    """All that is drawn. Until `game` is over, nothing here reads its secret."""

    title: str
    back: str
    game: Game
    lens: Lens | None
    message: Message
    pencil: Pencil
    nudger: Nudger
    newest_first: bool
    renewable: bool
    sound: bool


def board(state: GameBoard, *, banner: Node, setup: Node, ending: Node) -> Element:
    """`setup` is offered until the first guess. `ending` takes the place of the keys."""
    game, fresh = state.game, not state.game.begun
    classes = {"fresh": fresh, "over": game.over, "newest-first": state.newest_first}
    return div(class_=["screen board", classes], style=f"--slots:{game.difficulty.slots}")[
        _bar(state.title, state.back, game.assisted, state.sound),
        main(".play")[
            banner,
            _status(game),
            fresh and p("#task.task")[invitation(game.difficulty)],
            div("#rows.scroll", tabindex=game.over and "0")[_rows(state)],
        ],
        not game.over
        and aside(".aids", aria_label=t("Aids"))[
            _aids(game.lens, bool(game.clues), state.renewable, game.assisted),
            state.lens is not None and lens_panel(state.lens),
            state.nudger.panel(),
            fresh and setup,
            _key_help(),
        ],
        section("#dock.dock", aria_label=t("Result") if game.over else t("Keys"))[
            ending
            or [
                _message(state),
                state.pencil.keys(game.notes, game.difficulty, full=game.draft.full),
            ]
        ],
    ]


@cached_words(8)
def _bar(title: str, back: str, assisted: bool, sound: bool) -> Markup:
    return Markup(bar(title, back=back, end=[purity_badge(assisted), sound_button(sound)]))


@cached_words()
def _aids(lens: bool, undoable: bool, renewable: bool, assisted: bool) -> Markup:
    cost = (
        t("This game is Assisted: more aids cost nothing.")
        if assisted
        else t("Any of these aids makes this game Assisted.")
    )
    return Markup().join(
        [
            div(".aid-buttons")[
                nudge_button(aria_describedby="aid-cost"),
                press(
                    t("Lens"),
                    ToggleLens(),
                    "solver",
                    aria_label=t("Candidate Lens"),
                    aria_pressed=str(lens).lower(),
                    aria_describedby="aid-cost",
                ),
                press(t("Hint"), Hint(), "solver", aria_describedby="aid-cost"),
                press(
                    t("Undo"),
                    Undo(),
                    "solver",
                    aria_disabled=not undoable and "true",
                    aria_describedby="aid-cost",
                ),
                renewable and press(t("New code"), NewCode()),
            ],
            p("#aid-cost.caption")[cost],
        ]
    )


@cached_words()
def _key_help() -> Markup:
    return Markup(
        div(".key-help")[
            h2(".label")[t("Reading a row")],
            legend(),
            h2(".label")[t("Keyboard")],
            p[
                t(
                    "Numbers fill, Enter sends, Backspace erases. Left and Right pick a slot, "
                    "Up copies the last row, H holds a slot. "
                    "N takes notes: arrows pick the slot, and numbers cross out."
                )
            ],
        ]
    )


def _status(game: Game) -> Markup:
    time = clock(game.seconds or 0)
    return _status_line(game.difficulty, len(game.clues), game.over, rule_names(game), time)


@cached_words(1)
def _status_line(shape: Difficulty, played: int, over: bool, rules: str, time: str) -> Markup:
    current = played + (not over)
    count = rich("Guess <b>{number}</b>/{guesses}", b=b, number=current, guesses=shape.guesses)
    return Markup(
        p("#status.status")[
            span[count, small[rules]],
            not over and covered(shape.slots),
            span(role="timer", aria_label=t("Time played"))[time],
        ]
    )


def _rows(state: GameBoard) -> Element:
    game, lights = state.game, state.nudger.lights()
    return ol(".rows", aria_label=t("Guesses"))[
        (
            sent_row(i, clue, copyable=not game.over, light=lights.get(i))
            for i, clue in enumerate(game.clues)
        ),
        li("#end", aria_hidden="true", data_follow=True) if game.over else _open_rows(state),
    ]


def _open_rows(state: GameBoard) -> Node:
    game, played = state.game, len(state.game.clues)
    notes = state.pencil.row(game.notes, game.difficulty)
    crowding = f"{game.lens} {bool(notes)} {state.nudger.taps}"
    typing = [
        draft_row(played, game.draft, refusals=state.message.refusals, follow=crowding),
        notes,
    ]
    return [
        typing[::-1] if state.newest_first else typing,
        rows_to_come(played + 1, game.difficulty),
    ]


def _message(state: GameBoard) -> Element:
    if state.pencil.on and not state.message.text:
        return p(".message.advice")[state.pencil.prompt()]
    clues = state.game.clues
    return message_line(
        state.message, explain(clues[-1][1]) if clues else t("Fill the row, then press Submit.")
    )


def invitation(difficulty: Difficulty) -> str:
    repeats = t("They may repeat.") if difficulty.repeats else t("None repeats.")
    return sentences(t("Guess the {slots} hidden symbols.", slots=difficulty.slots), repeats)


@cached_words()
def explain(score: Score) -> Markup:
    """The last answer in words, which is how a newcomer learns E and C."""
    exact, color = score
    lines = [
        span(".told")[drawn_score(part), span[meaning(kind)]]
        for kind, part in zip(KINDS, ((exact, 0), (0, color)), strict=True)
        if any(part)
    ]
    return Markup().join(lines or [t("None of those symbols is in the code.")])


def outcome(
    game: Game, key: str, *, feat: Node, note: Node, onward: Node, share: str, saved: bool
) -> Element:
    """`share` is that button's style. Review lies where Submit was, so a stray tap is free."""
    heading = cracked_in(len(game.clues)) if game.won else t("No guesses left")
    return div(".ending", data_testid="outcome", data_outcome="won" if game.won else "lost")[
        div(".ending-head")[h2(tabindex="-1", data_focus=True)[heading], feat],
        p(".reveal")[
            span[t("A code that fits") if game.evasive and not game.won else t("The code")],
            opening(game.secret),
        ],
        note,
        not saved and p(".problem")[icon("warning"), span[t("This result was not saved.")]],
        div(".buttons")[
            onward,
            press(t("Share"), OpenSharing(), share),
            link(t("Review"), f"review/{key}", "solver"),
        ],
    ]


def feat(picture: str, text: str) -> Element:
    return p(".feat", data_testid="feat")[icon(picture), text]


def new_code_question(counted: bool) -> Element:
    cost = (
        t("This game counts as played and not won, and you get a new code.")
        if counted
        else t("This game’s rows will be gone, and you get a new code.")
    )
    return modal(
        t("End this game?"),
        CloseDialog(),
        p[cost],
        div(".buttons")[
            press(t("Keep playing"), CloseDialog()),
            press(t("Start over"), NewCode(confirmed=True), "danger"),
        ],
    )


def banner(text: str, *onward: Node) -> Element:
    return p(".banner")[span[text], onward]


def note(text: str) -> Element:
    return p(".note")[text]

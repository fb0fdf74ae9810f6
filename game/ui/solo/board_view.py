"""What a Solo game, a Daily or a challenge puts around the board."""

from htpy import Element, Node, b, div, h2, p, small, span
from markupsafe import Markup

from game.rules import Difficulty, Score
from game.rules.records import Records
from game.rules.solo import Game
from game.ui.board.aids import Hint, ToggleLens, Undo, purity_badge
from game.ui.board.secret import covered, opening
from game.ui.board.sound import sound_button
from game.ui.board.symbols import KINDS, cracked_in, drawn_score, legend, meaning
from game.ui.coach.nudger import nudge_button
from game.ui.kit.actions import Action, GoTo
from game.ui.kit.charts import histogram
from game.ui.kit.controls import bar, figures, group, link, press, question
from game.ui.kit.icons import icon
from game.ui.kit.words import clock, rich, sentences
from game.ui.solo.extra_rules import rule_names
from game.words import cached_words, number, t, tc


class NewCode(Action):
    confirmed: bool = False


class OpenSharing(Action): ...


@cached_words(8)
def game_bar(title: str, detail: str, back: str, assisted: bool, sound: bool) -> Markup:
    heading = [title, detail and [" ", small[detail]]]
    return Markup(bar(heading, back=back, end=[purity_badge(assisted), sound_button(sound)]))


@cached_words()
def aids(lens: bool, undoable: bool, renewable: bool, assisted: bool) -> Markup:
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


def status(game: Game) -> Node:
    time = clock(game.seconds or 0)
    return [
        _status_line(game.difficulty, len(game.clues), game.over, rule_names(game), time),
        not game.begun and p("#task.task")[invitation(game.difficulty)],
    ]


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


@cached_words()
def reading() -> Markup:
    return Markup(group(t("Reading a row"), legend()))


@cached_words(1)
def earlier_games(records: Records, allowed: int, lit: int | None) -> Markup:
    counts = [
        (t("Games"), records.games),
        (t("Wins"), records.wins),
        (t("Clean wins"), records.clean_wins),
    ]
    return Markup(
        group(
            t("Your games"),
            figures((name, number(count)) for name, count in counts),
            histogram(records.histogram, allowed, lit),
        )
    )


def prompt(game: Game) -> Node:
    return explain(game.clues[-1][1]) if game.clues else t("Fill the row, then press Submit.")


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
    game: Game, key: str, *, feat: Node, note: Node, onward: Node, passing_on: Node, saved: bool
) -> Element:
    """Review lies where Submit was, so a stray tap is free."""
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
            passing_on,
            link(t("Review"), f"review/{key}", "solver"),
        ],
    ]


def challenge_button(key: str) -> Element:
    """For the finished game or puzzle that is saved there."""
    return press(tc("verb", "Challenge"), GoTo(f"challenges/from/{key}"))


def share_button(style: str = "") -> Element:
    return press(t("Share"), OpenSharing(), style)


def feat(picture: str, text: str) -> Element:
    return p(".feat", data_testid="feat")[icon(picture), text]


def new_code_question(counted: bool) -> Element:
    cost = (
        t("This game counts as played and not won, and you get a new code.")
        if counted
        else t("This game’s rows will be gone, and you get a new code.")
    )
    start_over = NewCode(confirmed=True)
    return question(t("End this game?"), cost, t("Keep playing"), t("Start over"), start_over)


def banner(text: str, *onward: Node) -> Element:
    return p(".banner")[span[text], onward]


def note(text: str) -> Element:
    return p(".note")[text]

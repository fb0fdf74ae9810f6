"""How to Play, for Solo. The rules score the example, so it cannot be wrong."""

from htpy import Element, Node, a, b, div, h3, li, p, span, table, tbody, td, th, thead, tr, ul

from game.rules import DIFFICULTIES, score
from game.saves.previews import difficulty_name
from game.ui.board.symbols import KINDS, code_chips, marker, markers, meaning
from game.ui.coach.drawing import drawn
from game.ui.kit.controls import link
from game.ui.kit.words import rich
from game.words import t, tc

CODE, GUESS = (0, 1, 2, 3), (0, 0, 1, 4)


def sections() -> list[tuple[str, str, Node]]:
    return [
        ("solo", t("Solo"), _basics()),
        ("method", t("Lessons and puzzles"), _practice()),
        ("aids", t("Aids and input"), _aids()),
        ("daily", t("The Daily"), _daily()),
        ("more", t("More ways to play"), _more()),
    ]


def _example() -> Element:
    answer = markers(score(CODE, GUESS), len(CODE))
    reading = rich(
        "The first {first} earns an Exact, and {second} earns a Color. The second {first} earns "
        "nothing, because the code has only one.",
        first=drawn(CODE[0]),
        second=drawn(CODE[1]),
    )
    return div(".panel.worked")[
        div[span(".label")[t("Code")], code_chips(CODE)],
        div[span(".label")[tc("noun", "Guess")], code_chips(GUESS), answer],
        p(".note")[reading],
    ]


def _basics() -> Node:
    headings = tc("difficulty", "Level"), t("Slots"), t("Symbols"), t("Repeats"), t("Guesses")
    return [
        p[t("A code of symbols is hidden. Guess a row, and the markers say how close you are.")],
        (p(".meaning")[marker(kind), span[meaning(kind)]] for kind in KINDS),
        _example(),
        p[t("Markers say how many symbols are right, never which.")],
        link(t("First lesson"), "learn/1", "primary"),
        table[
            thead[tr[(th[name] for name in headings)]],
            tbody[
                (
                    tr[
                        th(scope="row")[difficulty_name(name)],
                        td[level.slots],
                        td[level.symbols],
                        td[t("yes") if level.repeats else t("no")],
                        td[level.guesses],
                    ]
                    for name, level in DIFFICULTIES.items()
                )
            ],
        ],
    ]


def _practice() -> Node:
    ways = (
        rich("<a>Lessons</a> teach you to find a code, step by step.", a=a(href="#/learn")),
        rich(
            "<a>Puzzles</a> show rows that only one code fits. Find it, and your rating goes up.",
            a=a(href="#/puzzles"),
        ),
        t("A puzzle’s rating is calculated from its steps. It is not set by people."),
        t("After any game, Review shows which guesses were good, and why."),
        rich(
            "<a>Training</a> brings each mistake back as a drill: the next day, then after 3 days, "
            "then after 7.",
            a=a(href="#/train"),
        ),
    )
    return ul[(li[way] for way in ways)]


def _aids() -> Node:
    return [
        ul[
            li[
                rich(
                    "<b>Nudge</b> helps you think. One tap shows where to look, a second says what "
                    "follows and why, and a third writes it in your notes.",
                    b=b,
                )
            ],
            li[rich("<b>Lens</b> counts the codes that still fit, and shows a few.", b=b)],
            li[
                rich(
                    "<b>Hint</b> fills the row with a good guess that could be the code.",
                    b=b,
                )
            ],
            li[rich("<b>Undo</b> takes the last row back.", b=b)],
        ],
        p[t("If you use any of them, the game is Assisted. A win without them is Clean.")],
        h3[t("Faster input")],
        ul[
            li[t("Tap the symbols of an earlier row to copy them. Up copies the last row.")],
            li[t("Tap a filled slot twice to hold it for the next row, or press H.")],
            li[
                t(
                    "The pencil, or N, takes notes. Tap a symbol to cross it out everywhere, or "
                    "pick a slot first to cross it out only there."
                )
            ],
            li[
                t("Numbers fill slots, Left and Right pick one, Backspace takes back, Enter sends.")
            ],
        ],
    ]


def _daily() -> Node:
    return [
        p[t("Each date has one Standard code, the same for everyone, and one try at it.")],
        p[
            rich(
                "Win every day to build a streak. A win counts if you start on its date and finish "
                "by the end of the next day. Assisted wins count too. The <a>archive</a> has past "
                "dates, but they do not repair a streak.",
                a=a(href="#/archive"),
            )
        ],
    ]


def _more() -> Node:
    ways = (
        rich("<a>Custom</a> lets you choose the slots, symbols and guesses.", a=a(href="#/custom")),
        rich(
            "<a>Crack mine</a> lets the computer find your code. The <b>analysis board</b> takes "
            "any position: a real board, or a puzzle from a newspaper.",
            a=a(href="#/crack"),
            b=a(href="#/analysis"),
        ),
        rich(
            "A <a>challenge</a> sends up to ten codes or puzzles in one link: to a friend, or to a "
            "class as homework. Their replies come back as links too.",
            a=a(href="#/challenges"),
        ),
    )
    return [
        ul[(li[way] for way in ways)],
        p[t("After a game, Challenge sends a friend the same code, with your result to beat.")],
        p[t("Before your first guess in Solo, you can turn on two extra rules:")],
        ul[
            li[
                rich(
                    "<b>Strict</b> refuses a guess that does not fit an earlier row. It is an aid.",
                    b=b,
                )
            ],
            li[
                rich(
                    "<b>Evasive</b> chooses no code at the start. It always gives the markers that "
                    "leave the most codes possible.",
                    b=b,
                )
            ],
        ],
    ]

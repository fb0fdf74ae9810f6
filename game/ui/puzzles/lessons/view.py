"""The list of lessons, and a lesson's board."""

from collections.abc import Collection

from htpy import Element, Node, a, button, div, h2, kbd, li, main, nav, ol, p, section, small, span

from game.ui.board.frame import side_panel
from game.ui.board.shortcuts import ENTER, Shortcut, shortcuts
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_chips, markers
from game.ui.kit.controls import bar, card, frame, link, press
from game.ui.kit.icons import icon
from game.ui.puzzles.lessons.course import LESSONS
from game.ui.puzzles.lessons.place import Answer, NextBoard, Place
from game.ui.puzzles.lessons.questions import LessonRow, Option
from game.words import Phrase, t, tc


def lesson_list(done: Collection[str]) -> Element:
    due = next((lesson for lesson in LESSONS if lesson.name not in done), None)
    cards = (
        card(
            f"learn/{number}",
            lesson.title(),
            _numbered(number),
            [icon("check"), tc("lesson", "Done")] if lesson.name in done else icon("next"),
            "lit" if lesson is due else "",
        )
        for number, lesson in enumerate(LESSONS, 1)
    )
    return frame(
        bar(t("Lessons")),
        [
            p[t("Each lesson takes a minute or two. Do them in any order.")],
            div(".cards.lessons")[cards],
            link(t("Solve a puzzle"), "puzzles", "" if due else "primary"),
        ],
        kind="wide",
    )


def _numbered(number: int) -> str:
    return t("Lesson {number}", number=number)


def lesson_view(place: Place, sound: bool, challenge: str = "") -> Element:
    """`challenge` is the route of one that the player left for this lesson."""
    tip, question, _ = place.board
    count = t("{number} of {steps}", number=place.at + 1, steps=len(place.lesson.boards))
    title = [place.lesson.title(), " ", small[_numbered(place.number)]]
    return div(".screen.lesson")[
        bar(title, back="learn", end=[span(".badge.plain")[count], sound_button(sound)]),
        main(".scroll", tabindex="0", aria_label=t("Content"))[
            div(".column", id=f"board-{place.at}")[
                p("#tip", tabindex="-1", data_focus=place.at > 0, data_follow=True)[tip()],
                _board(place),
                div(
                    "#verdict",
                    aria_live="polite",
                    data_awaited=t("Choose an answer, and the reason appears here."),
                )[_verdict(place)],
            ]
        ],
        section(".dock", aria_label=t("Controls"))[
            div(".column")[
                h2("#asked")[question.asked()],
                div(".options", role="group", aria_labelledby="asked")[
                    (_option(place, n, option) for n, option in enumerate(question.options()))
                ],
                div(".buttons")[_onward(place, challenge)],
            ]
        ],
        side_panel(
            _course(place.number), shortcuts([_choosing(place), ((ENTER,), Phrase("Next"))])
        ),
    ]


def _course(current: int) -> Element:
    links = (
        li[a(href=f"#/learn/{number}", aria_current=number == current and "page")[lesson.title()]]
        for number, lesson in enumerate(LESSONS, 1)
    )
    return nav(".course", aria_label=t("Lessons"))[h2(".label")[t("Lessons")], ol[links]]


def _choosing(place: Place) -> Shortcut:
    keys = sorted(option.key.upper() for option in place.board.question.options())
    return tuple(keys), Phrase("Choose an answer")


def _board(place: Place) -> Element:
    question = place.board.question
    code, rows = question.shown_code(), question.rows(place.picked)
    caption = question.caption(place.picked)
    slots = (span[slot] for slot in range(1, question.slots + 1))
    return div(".lesson-board")[
        caption and p(".caption")[caption],
        div(".slot-numbers", aria_hidden="true")[span[t("Slot")], span(".code")[slots]],
        ol[
            code and _row(t("Code"), LessonRow(code, None), "shown-code"),
            (_row(question.row_name(n), row, "") for n, row in enumerate(rows)),
        ],
    ]


def _row(name: str, row: LessonRow, kind: str) -> Element:
    return li(class_=["row", kind])[
        span[name], code_chips(row.symbols), row.answer and markers(row.answer, len(row.symbols))
    ]


def _verdict(place: Place) -> Node:
    if not (verdict := place.verdict):
        return None
    if place.finished:
        heading = t("Correct. Lesson done!")
    else:
        heading = t("Correct") if verdict.right else t("Try again")
    return section(
        class_=["verdict", verdict.right and "right"],
        id=f"verdict-{place.picked}",
        data_testid="lesson-verdict",
        data_follow=True,
    )[
        h2[icon("check" if verdict.right else "close"), heading],
        verdict.why,
    ]


def _option(place: Place, number: int, option: Option) -> Element:
    picked = number == place.picked
    return button(
        class_=["key", picked and ("right" if place.solved else "wrong")],
        id=f"option-{place.at}-{number}",
        data_testid="lesson-option",
        data_action=Answer(number).wire,
        aria_keyshortcuts=option.key,
        aria_current=picked and "true",
        aria_disabled=place.solved and not picked and "true",
    )[
        option.face,
        option.key.isalpha() and kbd(aria_hidden="true", translate="no")[option.key.upper()],
    ]


def _onward(place: Place, challenge: str) -> Node:
    """Under the options, never in their place, so that a second tap answers and skips nothing."""
    if not place.finished:
        style, shut = ("primary", None) if place.solved else ("", "true")
        return press(t("Next"), NextBoard(), style, aria_disabled=shut, data_focus=place.solved)
    practice = place.lesson.practice
    more = (t("Practise this"), practice) if practice else (t("Solve a puzzle"), "puzzles")
    ways = [more, (t("Next lesson"), f"learn/{place.number + 1}")]
    if place.number == len(LESSONS):
        ways[1] = t("All lessons"), "learn"
    elif place.number > 1:
        ways.reverse()
    if challenge:
        ways[0] = t("Play your challenge"), challenge
    (name, route), other = ways
    return [link(*other), a(".button.primary", href=f"#/{route}", data_focus=True)[name]]

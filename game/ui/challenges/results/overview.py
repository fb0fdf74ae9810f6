"""A challenge's own page: its link, its table, and what can be done with it."""

from htpy import Element, Node, div, h2, p, section, small

from game.rules.challenges.table import TableLine, by_name, ranked
from game.rules.puzzle import Puzzle
from game.saves.challenges.kept import CHALLENGES, replies_count
from game.ui.app.screen import Screen
from game.ui.challenges import words
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.pasting import PasteBox, PasteReplies
from game.ui.challenges.results.spreadsheet import as_csv, file_name
from game.ui.challenges.sending import (
    AskName,
    ReplyDialog,
    SendLink,
    address_of,
    back_button,
    link_box,
    send,
)
from game.ui.challenges.table_view import duel_score, results_table
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import bar, choice, frame, link, modal, press, question
from game.ui.kit.faces import face
from game.ui.kit.qr import qr_code
from game.ui.kit.words import rich, sentences
from game.words import facts, t

WORTH_SORTING = 4  # lines


class SortTable(Action):
    by_name: bool


class SaveCsv(Action): ...


class ShowQr(Action): ...


class Forget(Action):
    confirmed: bool = False


class Overview(Screen):
    def __init__(self, opened: OpenChallenge) -> None:
        super().__init__(opened.page)
        self._opened, self._reply = opened, ReplyDialog(opened)
        self._paste = PasteBox(self.page, here=opened.challenge.id)
        self._by_name = False
        self._dialog: Node = None
        # What stood first must not move under a paste.
        self._table_first = bool(opened.kept.replies) or not opened.sent

    def title(self) -> str:
        return words.kind_name(self._opened.challenge)

    def view(self) -> Node:
        parts: list[Node] = [self._sending(), [self._results(), self._collecting()]]
        content = [
            self._head(),
            div(".overview")[parts[::-1] if self._table_first else parts],
            press(t("Remove from this device"), Forget(), "quiet"),
        ]
        screen = frame(bar(self.title(), back="challenges"), content, kind="wide")
        return [screen, self._dialog, self._reply.view()]

    def act(self, action: Action) -> None:
        opened, self._dialog = self._opened, None
        match action:
            case _ if self._reply.takes(action):
                pass
            case SendLink():
                send(self.page, opened.link(), action)
            case ShowQr():
                picture = qr_code(address_of(self.page, opened.link()))
                self._dialog = modal(
                    t("Scan to play"), CloseDialog(), picture, press(t("Close"), CloseDialog())
                )
            case PasteReplies(text):
                self._paste.take(text)
            case SortTable():
                self._by_name = action.by_name
            case SaveCsv():
                text = as_csv(opened.challenge, self._lines())
                self.page.platform.download(file_name(opened.challenge), text)
            case Forget(confirmed=False):
                self._dialog = _forget_question()
            case Forget():
                self.page.device.remove(CHALLENGES / opened.challenge.id)
                self.page.go("challenges", replace=True)

    def _lines(self) -> list[TableLine]:
        return (by_name if self._by_name else ranked)(self._opened.table())

    def _head(self) -> Element:
        opened, challenge = self._opened, self._opened.challenge
        name = challenge.sender.name
        heading: Node = t("Your challenge") if opened.sent else t("Challenge")
        if challenge.title:
            heading = words.quoted(challenge.title)
        elif name and not opened.sent:
            heading = rich("Challenge from {name}", name=words.quoted(name))
        replies = replies_count(opened.kept) if opened.kept.replies else None
        return section(".overview-head")[
            div(".greeting")[
                face(name), div[h2[heading], small[facts(words.contents(challenge), replies)]]
            ],
            duel_score(opened.score()),
        ]

    def _sending(self) -> Element:
        opened = self._opened
        puzzles = any(isinstance(item, Puzzle) for item in opened.challenge.items)
        sheet = puzzles and link(t("Worksheet"), opened.route("sheet"))
        if not opened.sent:
            return div("#sending.stack")[self._players_ways(), sheet]
        number = opened.next_item
        play = number is not None and link(t("Play it yourself"), opened.route(number + 1))
        address = address_of(self.page, opened.link())
        return div("#sending.panel.stack")[
            h2(".label")[t("The link")],
            link_box(address, style="" if self._table_first else "primary"),
            p(".caption")[words.glance_note()],
            div(".buttons")[press(t("QR code"), ShowQr()), sheet, play],
            play
            and not opened.kept.replies
            and p(".caption")[
                t("Play before you send it, and the link holds your results to beat.")
            ],
        ]

    def _players_ways(self) -> Node:
        opened = self._opened
        if (number := opened.next_item) is not None:
            return link(t("Continue"), opened.route(number + 1), "primary")
        if opened.kept.role == "handed":
            return link(t("Set a code"), "challenge", "primary")
        return [press(t("Reply"), AskName(), "primary"), back_button(opened)]

    def _results(self) -> Element:
        opened, lines = self._opened, self._lines()
        orders = (
            (t("Best first"), SortTable(False), not self._by_name),
            (t("By name"), SortTable(True), self._by_name),
        )
        many = len(lines) >= WORTH_SORTING
        return div("#results.stack")[
            h2(".label")[t("Results")],
            many and choice(t("Order"), orders),
            bool(lines) and [results_table(opened, lines, totals=many), _key(opened)],
            not opened.kept.replies
            and p(".caption")[
                t("No replies yet. Open a reply’s link on this device, and it appears here.")
            ],
        ]

    def _collecting(self) -> Element:
        onward = link(t("New challenge"), "challenges"), press(t("Save as CSV"), SaveCsv())
        return div("#collecting.stack")[
            bool(self._opened.kept.replies) and div(".buttons")[onward], self._paste.view()
        ]


def _key(opened: OpenChallenge) -> Element:
    several = len(opened.challenge.items) > 1
    return p(".caption")[
        sentences(
            t("A number counts guesses, or tries at a puzzle. A star means Assisted.")
            if several
            else None,
            t("Tap a result for its review."),
        )
    ]


def _forget_question() -> Element:
    cost = t("Its table is deleted. Your own games stay, and its links still open.")
    return question(t("Remove this challenge?"), cost, t("Keep it"), t("Remove"), Forget(True))

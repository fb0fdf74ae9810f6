"""What is left: the count, each symbol's share of each slot, and every code, in pages."""

from htpy import Element, Node, caption, div, fragment, p, span, table, tbody, td, th, thead, tr
from markupsafe import Markup

from game.rules.cracking import Cracking
from game.rules.puzzle import MOST_CLUES, Puzzle
from game.solver.analysis.position import CodesLeft
from game.ui.analysis.findings import Findings
from game.ui.board.aids import code_list, count_of
from game.ui.board.symbols import chip, symbol_name
from game.ui.kit.actions import Action
from game.ui.kit.controls import link, loading, press
from game.ui.kit.icons import icon
from game.words import cached_words, number, t

SYMBOLS_A_PAGE = 144


class TurnTo(Action):
    first: int


def what_is_left(findings: Findings) -> Node:
    position, left = findings.position, findings.left
    if not left:
        return loading()
    count = p(".count")[count_of(left.count, position.difficulty.size)]
    if not left.count:
        return div(".stack", data_testid="contradiction")[
            count,
            p(".problem")[icon("warning"), t("The answers contradict each other")],
            p(".caption")[t("Check the rows, and the number of symbols on the board.")],
        ]
    if left.count == 1:
        return div(".stack.only")[count, _codes(left, 0), _as_puzzle(position)]
    codes = findings.codes_due and _codes(left, findings.first_code)
    return div(".stack")[count, _shares(left), codes]


@cached_words(2)
def _codes(left: CodesLeft, first: int) -> Markup:
    page = SYMBOLS_A_PAGE // left.space.slots
    codes = code_list(left.page(first, page), t("The codes that fit"), testid="code-left")
    return Markup(fragment[codes, _pages(left.count, first, page)])


def _as_puzzle(position: Cracking) -> Node:
    if position.cracked_in or len(position.clues) > MOST_CLUES:
        return None
    token = Puzzle.on(position.difficulty, position.clues).token
    return link(t("Send it as a puzzle"), f"challenges/add/{token}", "solver")


@cached_words(2)
def _shares(left: CodesLeft) -> Markup:
    slots = range(1, len(left.shares) + 1)
    shares = table(".shares", data_testid="shares")[
        caption(".caption")[t("How often each symbol is in each slot, among these codes.")],
        thead[tr[td, (th(scope="col", aria_label=t("Slot {slot}", slot=n))[n] for n in slots)]],
        tbody[
            (
                tr[
                    th(scope="row")[span(".unseen")[symbol_name(symbol)], chip(symbol)],
                    (_share(codes, left.count) for codes in in_slots),
                ]
                for symbol, in_slots in enumerate(zip(*left.shares, strict=True))
            )
        ],
    ]
    return Markup(shares)


def _share(codes: int, total: int) -> Markup:
    """Only none is a dash, and only all is 100%. With up to 60 cells, htpy would be too slow."""
    percent = round(100 * codes / total)
    text = {0: "<1%", 100: ">99%"}.get(percent) if 0 < codes < total else None
    cell = Markup('<td style="--share:{}%" data-codes="{}">{}</td>')
    return cell.format(percent, codes, text or (f"{percent}%" if codes else "–"))


def _pages(count: int, first: int, page: int) -> Node:
    if count <= page:
        return None
    last = (count - 1) // page * page

    def turn(sign: str, name: str, to: int) -> Element:
        to = min(max(to, 0), last)
        return press(sign, TurnTo(to), aria_label=name, aria_disabled=to == first and "true")

    return div(".pages")[
        turn("«", t("First page"), 0),
        turn("‹", t("Previous page"), first - page),
        span(role="status")[f"{number(first + 1)}–{number(min(first + page, count))}"],
        turn("›", t("Next page"), first + page),
        turn("»", t("Last page"), last),
    ]

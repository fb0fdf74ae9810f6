"""Results side by side: the table, and the score of a duel."""

from collections.abc import Sequence

from htpy import (
    Element,
    Node,
    a,
    div,
    p,
    small,
    span,
    strong,
    table,
    tbody,
    td,
    tfoot,
    th,
    thead,
    tr,
)

from game.rules.challenges.challenge import Challenge
from game.rules.challenges.items import Attempt, Item, Secret
from game.rules.challenges.table import TableLine
from game.ui.challenges import words
from game.ui.challenges.opened import Contender, OpenChallenge
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.kit.words import clock
from game.words import facts, number, t


def duel_score(sides: tuple[Contender, Contender] | None) -> Node:
    if not sides:
        return None
    own, other = sides
    return p(".duel", data_testid="duel-score")[
        _side(own, leads=own.codes > other.codes, own=True),
        span(".duel-dash", aria_hidden="true")["–"],
        _side(other, leads=other.codes > own.codes, own=False),
    ]


def _side(side: Contender, *, leads: bool, own: bool) -> Element:
    return span(
        class_=["duel-side", leads and "leads"], data_name=side.name, data_codes=side.codes
    )[face(side.name), span[words.named(side.name, own=own)], strong[number(side.codes)]]


def table_button(challenge: Challenge) -> Element:
    address = f"#/challenges/{challenge.id}/table"
    return a(".icon-button", href=address, aria_label=t("Results"))[icon("chart")]


def results_table(
    opened: OpenChallenge, lines: Sequence[TableLine], *, totals: bool = False
) -> Element:
    """A cell links to its review once the player may see that code."""
    items, order = opened.challenge.items, {line: n for n, line in enumerate(opened.table())}
    seen = [opened.may_see(n) for n in range(len(items))]
    several, reviews = len(items) > 1, f"challenges/{opened.challenge.id}/review"

    def row(line: TableLine) -> Element:
        news = opened.came_by(line)
        return tr(
            class_=[line.own and "own", news and "news"],
            data_testid="entry" if line.side == "replier" else "sender",
            data_name=line.person.name,
        )[
            _who(line),
            (
                _cell(
                    item,
                    attempt,
                    seen[n] and f"{reviews}/{order[line]}/{n + 1}",
                    brief=several,
                )
                for n, (item, attempt) in enumerate(zip(items, line.attempts, strict=True))
            ),
            several and td(".total")[f"{number(line.wins)}/{number(len(items))}"],
        ]

    heads = (th(scope="col")[number(n + 1)] for n in range(len(items)))
    return div(".results", tabindex="0", role="group", aria_label=t("Results"))[
        table(class_=several and "several")[
            several
            and thead[
                tr[
                    th(scope="col")[t("Name")],
                    heads,
                    th(".total", scope="col")[icon("trophy"), span(".unseen")[t("Solved")]],
                ]
            ],
            tbody[map(row, lines)],
            totals and several and _totals(lines, len(items)),
        ]
    ]


def _who(line: TableLine) -> Element:
    name = line.person.name
    return th(scope="row")[
        span(".who")[
            face(name),
            span[
                words.named(name, own=line.own),
                name and line.own and small[t("You")],
                (small[words.quoted(other)] for other in line.other_names),
            ],
        ]
    ]


def _cell(item: Item, attempt: Attempt | None, route: str | bool, *, brief: bool) -> Element:
    told = words.result(item, attempt)
    timed = attempt and isinstance(item, Secret)
    shown: Node = facts(told, clock(attempt.seconds) if attempt and timed else None)
    if brief:
        shown = [span(aria_hidden="true")[_sign(item, attempt)], span(".unseen")[told]]
    kind = None
    if attempt:
        kind = "lost" if not attempt.won else "assisted" if attempt.assisted else "clean"
    has_review = route and attempt and (attempt.moves or not timed)
    return td(class_=kind)[a(href=f"#/{route}")[shown] if has_review else span[shown]]


def _sign(item: Item, attempt: Attempt | None) -> Node:
    if attempt and attempt.won:
        first_try = attempt.guesses == 1 and not isinstance(item, Secret)
        return [icon("check") if first_try else number(attempt.guesses), "*" * attempt.assisted]
    return icon("close") if attempt else "·"


def _totals(lines: Sequence[TableLine], items: int) -> Element:
    """Which items were hard."""
    columns = ([line.attempts[n] for line in lines] for n in range(items))
    wins = (sum(attempt.won for attempt in column if attempt) for column in columns)
    return tfoot[tr[th(scope="row")[t("Solved")], (td[number(count)] for count in wins), td]]

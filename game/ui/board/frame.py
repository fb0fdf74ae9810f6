"""Where the parts of a board stand. The styles lay them out for each size of screen."""

from htpy import Element, Node, aside, div, main, ol, section

from game.ui.app.steady import steady
from game.words import t


def board_frame(
    slots: int,
    *,
    bar: Node,
    aids: Node,
    status: Node = None,
    rows: Node,
    under: Node = None,
    dock: Node,
    setup: Node = None,
    side: Node = None,
    lit: int = 0,
    over: bool = False,
    kind: str = "",
    stage: str | None = None,
) -> Element:
    """Only a wide screen shows the `side`. Room is kept for the `lit` rows that a card speaks of.

    What is `under` the rows does not scroll with them.
    `kind` is its classes. At a new `stage` it is drawn anew, so its markers turn over.
    """
    return div(
        class_=["screen board", kind, over and "over"],
        id=stage and f"stage-{stage}",
        style=f"--slots:{slots};--lit:{lit}",
    )[
        steady(bar),
        aids and aside(".aids", aria_label=t("Beside the board"))[steady(aids)],
        main(".play")[
            status,
            div("#rows.scroll", tabindex="0")[ol(".rows", aria_label=t("Rows"))[rows]],
            under,
        ],
        setup and aside(".board-setup", aria_label=t("Before the first guess"))[setup],
        section("#dock.dock", aria_label=t("Result") if over else t("Keys"))[steady(dock)],
        side and side_panel(steady(side)),
    ]


def side_panel(*content: Node) -> Element:
    return section(".side", tabindex="0", aria_label=t("Help"))[content]

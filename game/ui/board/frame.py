"""Where the parts of a board stand. The styles lay them out for each size of screen."""

from htpy import Element, Node, aside, div, main, ol, section

from game.words import t


def board_frame(
    slots: int,
    *,
    bar: Node,
    aids: Node,
    status: Node = None,
    rows: Node,
    dock: Node,
    over: bool = False,
    kind: str = "",
    stage: str | None = None,
) -> Element:
    """`kind` is its classes. At a new `stage` it is drawn anew, so its markers turn over."""
    return div(
        class_=["screen board", kind, over and "over"],
        id=stage and f"stage-{stage}",
        style=f"--slots:{slots}",
    )[
        bar,
        aids and aside(".aids")[aids],
        main(".play")[
            status,
            div("#rows.scroll", tabindex="0")[ol(".rows", aria_label=t("Rows"))[rows]],
        ],
        section("#dock.dock", aria_label=t("Result") if over else t("Keys"))[dock],
    ]

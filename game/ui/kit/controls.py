"""The pieces that screens are made of. Their styles are in base.css and controls.css."""

from collections.abc import Iterable

from htpy import (
    Element,
    Node,
    a,
    button,
    dd,
    dialog,
    div,
    dl,
    dt,
    fieldset,
    h1,
    h2,
    header,
    input,
    label,
    legend,
    main,
    p,
    section,
    small,
    span,
    strong,
)

from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.icons import icon
from game.words import t


def bar(title: Node, *, back: str | None = "", end: Node = None) -> Element:
    """A screen's top line. Its arrow leads where the player came from, or else to `back`."""
    return header(".bar")[
        back is not None
        and a(".icon-button", href=f"#/{back}", data_back=True, aria_label=t("Back"))[icon("back")],
        h1(tabindex="-1")[title],
        end,
    ]


def frame(
    top: Node, content: Node, bottom: Node = None, *, kind: str = "", stage: str | None = None
) -> Element:
    """A whole screen: `top` and `bottom` stay put, and `content` scrolls between them.

    `kind` is a class for the screen's own styles; "wide" gives it more room on a desktop.
    Where one address has several frames, each names its `stage`, and so starts at its own top.
    """
    return div(class_=f"screen {kind}".strip(), id=stage and f"stage-{stage}")[
        top, main(".scroll", tabindex="0", aria_label=t("Content"))[div(".column")[content]], bottom
    ]


def dock(*content: Node) -> Element:
    """Controls under the thumb, as a frame's `bottom`."""
    return section(".dock", aria_label=t("Controls"))[div(".column")[content]]


def group(title: str, *content: Node) -> Element:
    return section(".group")[h2(".label")[title], content]


def press(name: Node, action: Action, style: str = "", **attributes: str | bool | None) -> Element:
    """A button. `style` is any of "primary", "danger", "solver" and "quiet"."""
    classes = f"button {style}".strip()
    return button(class_=classes, type="button", data_action=action.wire, **attributes)[name]


def icon_button(picture: str, name: str, action: Action, **attributes: str | bool) -> Element:
    return button(
        ".icon-button", type="button", aria_label=name, data_action=action.wire, **attributes
    )[icon(picture)]


def link(name: Node, route: str, style: str = "", *, back: bool = False) -> Element:
    """A way to another screen that looks like a button. With `back`, it acts as the bar's arrow."""
    return a(class_=f"button {style}".strip(), href=f"#/{route}", data_back=back)[name]


def card_text(title: Node, detail: Node) -> Element:
    return span(".card-text")[strong[title], detail and small[detail]]


def card(route: str, title: str, detail: Node, end: Node = None, style: str = "") -> Element:
    return a(class_=f"card {style}".strip(), href=f"#/{route}")[
        card_text(title, detail), end and span(".card-end")[end]
    ]


def choice(
    title: str, options: Iterable[tuple[Node, Action | None, bool]], *, name: str = ""
) -> Element:
    """Radio buttons in a row: for each its words, an action and whether it is chosen.

    Choices with the same title each need a `name`.
    """
    return fieldset(".choice")[
        legend(".label")[title],
        div[
            (
                label[
                    input(_does(action), type="radio", name=name or title, checked=chosen),
                    span[words],
                ]
                for words, action, chosen in options
            )
        ],
    ]


def switch(title: str, detail: str, on: bool, action: Action | None) -> Element:
    return label(".switch")[
        card_text(title, detail),
        input(_does(action), type="checkbox", role="switch", checked=on),
    ]


def _does(action: Action | None) -> dict[str, str | bool]:
    """A control with no action is disabled."""
    return {"data-action": action.wire} if action else {"disabled": True}


def field(title: str, name: str, **attributes: str | int | bool | None) -> Element:
    """A text box. What the player typed survives a redraw for as long as the `id` stays."""
    return label(".field")[
        span(".label")[title],
        input(name=name, **{"id": f"field-{name}", "type": "text", **attributes}),
    ]


def name_field(name: str, trouble: str, *, focus: bool = True) -> Node:
    return [
        field(
            t("Name"),
            "name",
            value=name or None,
            autocomplete="nickname",
            autocapitalize="words",
            spellcheck="false",
            enterkeyhint="go",
            dir="auto",
            aria_invalid=bool(trouble) and "true",
            data_focus=trouble or focus,
        ),
        problem(trouble),
    ]


def figures(items: Iterable[tuple[str, Node]]) -> Element:
    """A strip of named numbers."""
    return dl(".figures")[(div[dt[name], dd[value]] for name, value in items)]


def problem(text: Node) -> Node:
    """Why something was turned back."""
    return text and p(".problem", role="alert")[icon("warning"), span[text]]


def empty(text: Node, *onward: Node) -> Element:
    return div(".empty")[p[text], bool(onward) and div(".buttons")[onward]]


def loading(text: str = "") -> Element:
    return p(".empty.busy", role="status")[text or t("Loading…")]


def modal(title: str, dismiss: Action | None, *content: Node, name: str = "dialog") -> Element:
    """A dialog, open for as long as it is in the view. With no `dismiss` it waits for a choice."""
    return dialog(
        id=name, aria_labelledby=f"{name}-title", data_dismiss=dismiss.wire if dismiss else None
    )[div(".dialog-body")[h2(id=f"{name}-title")[title], content]]


def question(title: str, cost: str, keep: str, go_on: str, action: Action) -> Element:
    """A dialog before something that cannot be undone."""
    buttons = div(".buttons")[press(keep, CloseDialog()), press(go_on, action, "danger")]
    return modal(title, CloseDialog(), p[cost], buttons)


def dead_end(title: str, text: Node, *onward: Node) -> Element:
    """An error screen. It always has a way Home."""
    return frame(
        bar(title),
        div(".dead-end")[
            icon("warning"), empty(text, *onward, link(t("Home"), "", "" if onward else "primary"))
        ],
    )

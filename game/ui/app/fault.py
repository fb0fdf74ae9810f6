"""What stands in for a screen that raised an exception."""

from collections.abc import Callable
from traceback import format_exception

from htpy import Node, details, div, pre, summary

from game.ui.app.occupant import Occupant
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, empty, frame, press
from game.ui.kit.icons import icon
from game.words import t


class Reopen(Action):
    """A link would do nothing where the address is its own already."""

    route: str


class CopyDetails(Action): ...


class Fault(Occupant):
    def __init__(
        self, error: Exception, route: str, go: Callable[[str], None], copy: Callable[[str], None]
    ) -> None:
        self._route, self._go, self._copy = route, go, copy
        # The rest of a route can be a room's code or a sign-in ticket.
        self._details = f"#/{route.partition('/')[0]}\n{''.join(format_exception(error))}"

    def title(self) -> str:
        return t("Something went wrong")

    def view(self) -> Node:
        return frame(
            bar(self.title(), back=None),
            [
                div(".dead-end", data_testid="fault")[
                    icon("warning"),
                    empty(
                        t("This screen has a fault. Your saved games and records are safe."),
                        press(t("Try again"), Reopen(self._route)),
                        press(t("Home"), Reopen(""), "primary"),
                    ),
                ],
                details(".fault-details")[
                    summary[t("Details")],
                    pre(translate="no", tabindex="0")[self._details],
                    press(t("Copy the details"), CopyDetails()),
                ],
            ],
        )

    def act(self, action: Action) -> None:
        match action:
            case Reopen(route):
                self._go(route)
            case CopyDetails():
                self._copy(self._details)

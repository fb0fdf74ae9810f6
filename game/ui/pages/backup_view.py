"""Export and import."""

from htpy import Element, Node, div, p

from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, group, press
from game.words import t


class Export(Action):
    as_text: bool


def backup(importing: Node) -> Element:
    return frame(
        bar(t("Backup"), back="settings"),
        [
            p[
                t(
                    "Your games, records, settings and league are kept only in this browser, and a "
                    "browser may clear them. Safari does after seven days without a visit."
                )
            ],
            group(
                t("Export"),
                div(".buttons")[
                    press(t("Export to a file"), Export(as_text=False), "primary"),
                    press(t("Copy as text"), Export(as_text=True)),
                ],
            ),
            importing,
        ],
    )

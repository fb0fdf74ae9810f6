"""Export and import."""

from htpy import (
    Element,
    Node,
    button,
    details,
    div,
    form,
    input,
    label,
    p,
    span,
    summary,
    textarea,
)
from markupsafe import Markup, escape

from game.saves.backup.file import DamagedAt, Unusable
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, group, loading, press, problem
from game.ui.kit.words import rich, spaced
from game.words import t


class Export(Action):
    as_text: bool


class ReadBackup(Action):
    text: str | None = None  # None if the file could not be read


def backup(busy: bool, trouble: Unusable | None, done: str | None) -> Element:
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
            group(
                t("Import"),
                label(".button.file")[
                    t("Import a file"), input("#file", type="file", data_action=ReadBackup().wire)
                ],
                p(".caption")[t("You see what it will add before anything changes.")],
                _outcome(busy, trouble, done),
                details("#paste")[
                    summary[t("Or paste a backup")],
                    form(data_action=ReadBackup().wire)[
                        textarea(
                            name="text", rows=4, aria_label=t("Backup text"), spellcheck="false"
                        ),
                        button(".button")[t("Import this text")],
                    ],
                ],
            ),
        ],
    )


def _outcome(busy: bool, trouble: Unusable | None, done: str | None) -> Node:
    if busy:
        return loading(t("Working…"))
    if trouble:
        return div("#trouble", data_follow=str(trouble))[problem(_refusal(trouble))]
    return done and p("#done.resume", data_follow=done)[done]


def _refusal(trouble: Unusable) -> str:
    reason = escape(trouble)
    if isinstance(trouble, DamagedAt):
        key, fault = (span(translate="no")[text] for text in (trouble.key, trouble.fault))
        reason = rich("This backup is damaged at “{key}”: {fault}.", key=key, fault=fault)
    return Markup().join(spaced([reason, t("Nothing was changed.")]))

"""Where a backup is picked or pasted, and what came of it."""

from htpy import Element, Node, button, details, div, form, input, label, p, summary, textarea

from game.ui.kit.actions import Action
from game.ui.kit.controls import group, loading, press, problem
from game.ui.kit.words import sentences
from game.words import t


class ReadBackup(Action):
    text: str | None = None  # None if the file could not be read


class Paste(Action): ...


def picker(busy: bool, trouble: str | None, done: str | None, *, by_hand: bool) -> Element:
    return group(
        t("Import"),
        div(".buttons")[
            label(".button.file")[
                t("Import a file"), input("#file", type="file", data_action=ReadBackup().wire)
            ],
            press(t("Paste my progress"), Paste()),
        ],
        p(".caption")[t("Nothing that you played here is replaced before you have seen it.")],
        _outcome(busy, trouble, done),
        details("#paste", open=by_hand)[
            summary[t("Or paste a backup")],
            form(data_action=ReadBackup().wire)[
                textarea(name="text", rows=4, aria_label=t("Backup text"), spellcheck="false"),
                button(".button")[t("Import this text")],
            ],
        ],
    )


def _outcome(busy: bool, trouble: str | None, done: str | None) -> Node:
    if busy:
        return loading(t("Working…"))
    if trouble:
        refusal = sentences(trouble, t("Nothing was changed."))
        return div("#trouble", data_follow=trouble)[problem(refusal)]
    return done and p("#done.resume", data_follow=done)[done]

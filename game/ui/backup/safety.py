"""Whether the browser will keep the saves, and the remedy where it has not promised to."""

from dataclasses import replace

from htpy import Node, b, div, li, ol, p, section

from game.saves.keeping import Keeping, Safety, load_keeping, update_keeping
from game.ui.app.page import Page
from game.ui.backup.exporting import CopyProgress, Export, Exporter
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import modal, press
from game.ui.kit.words import rich, sentences
from game.words import Phrase, t, written_date

STATES: dict[Safety, Phrase] = {
    "protected": Phrase("Protected: this browser will not clear your progress by itself."),
    "install": Phrase("This browser may clear your progress. Install the game to keep it."),
    "home_screen": Phrase(
        "After a week away, this browser may delete your progress. On your home screen it is safe."
    ),
    "backup": Phrase("This browser may clear your progress. Keep a backup of it."),
}


class Install(Action): ...


class MoveToHomeScreen(Action): ...


class NotNow(Action):
    results: int


class PasteProgress(Action): ...


REMEDIES: dict[Safety | None, tuple[Phrase, Action]] = {
    "install": (Phrase("Install"), Install()),
    "home_screen": (Phrase("Copy it and see how"), MoveToHomeScreen()),
    "backup": (Phrase("Export to a file"), Export()),
}


class Safeguard:
    """A part of any screen, which shows its `offer` or its `state`, and its `dialog`."""

    def __init__(self, page: Page) -> None:
        self._page, self._exporter = page, Exporter(page)
        self._showing_steps = False
        self._heard: Safety | None = None
        self._worth_storing = False

    @property
    def _keeping(self) -> Keeping:
        keeping = load_keeping(self._page.device)
        return replace(keeping, safety=self._heard or keeping.safety)

    def check(self) -> None:
        self._page.platform.check_safety(self._page.handler(self._hear))

    def check_if_due(self, results: int, streak: int) -> None:
        """The answer is stored, so that an offer is in the first paint and moves nothing."""
        self._worth_storing = self._keeping.is_due(results, streak)
        if self._worth_storing:
            self.check()

    def offer(self, results: int, streak: int) -> Node:
        """Nothing, unless the player has enough to lose."""
        keeping = self._keeping
        if keeping.safety in (None, "protected") or not keeping.is_due(results, streak):
            return None
        return section("#keep.keep", aria_label=t("Your progress"))[
            p[STATES[keeping.safety]()],
            div(".buttons")[self._remedy(), press(t("Not now"), NotNow(results), "quiet")],
        ]

    def welcome(self) -> Node:
        """For a newcomer, who in an installed app has probably played in the browser."""
        if not self._page.platform.is_installed():
            return press(t("Paste my progress"), PasteProgress(), "quiet", id="paste-progress")
        return section("#keep.keep.moved", aria_label=t("Your progress"))[
            p[t("Played in the browser before? Copy your progress there, and paste it here.")],
            press(t("Paste my progress"), PasteProgress(), "solver"),
        ]

    def state(self) -> Node:
        safety, exported = self._keeping.safety, self._keeping.exported
        last = exported and t("Last backup: {date}.", date=written_date(exported))
        return div(class_=["keep", safety == "protected" and "safe"])[
            p[sentences(safety and STATES[safety](), last or t("No backup has been made here."))],
            safety != "backup" and self._remedy(),
        ]

    def dialog(self) -> Node:
        return self._showing_steps and modal(
            t("Your progress is copied"),
            CloseDialog(),
            div(".prose")[
                ol[
                    li[rich("Open the browser’s <b>Share</b> menu.", b=b)],
                    li[rich("Choose <b>Add to Home Screen</b>.", b=b)],
                    li[rich("Open the game from there, and tap <b>Paste my progress</b>.", b=b)],
                ]
            ],
            press(t("Done"), CloseDialog(), "primary"),
        )

    def act(self, action: Action) -> bool:
        """Whether the action was one of its own."""
        match action:
            case Export():
                self._exporter.to_file()
            case CopyProgress():
                told = t("Copied. Open the game in the other browser, and paste it there.")
                self._exporter.to_clipboard(lambda: self._page.toast(told))
            case MoveToHomeScreen():
                self._exporter.to_clipboard(self._show_steps)
            case PasteProgress():
                self._page.go("backup/paste")
            case Install():
                self._page.platform.install(self.check)
            case NotNow(results):
                update_keeping(self._page.device, settled_at=results)
            case CloseDialog():
                self._showing_steps = False
            case _:
                return False
        return True

    def _hear(self, safety: Safety) -> None:
        self._heard = safety
        if self._worth_storing:
            update_keeping(self._page.device, safety=None if safety == "protected" else safety)

    def _remedy(self) -> Node:
        remedy = REMEDIES.get(self._keeping.safety)
        return remedy and press(remedy[0](), remedy[1])

    def _show_steps(self) -> None:
        self._showing_steps = True

"""A new recovery code. It stays on the device, and on screen, until the player has saved it."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Element, Node, bdi, div, h2, p, section

from game.saves.session import UnkeptCode, load_session, save_session
from game.ui.account.session import OnlineSession
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, press
from game.ui.kit.words import rich
from game.words import t


class CopyRecoveryCode(Action): ...


class DownloadRecoveryCode(Action): ...


class CodeSaved(Action): ...


def show_new_code(page: Page, unkept: UnkeptCode, heading: str) -> None:
    save_session(page.device, replace(load_session(page.device), unkept=unkept))
    page.go(account_route("code", heading), replace=True)


class RecoveryCode(Screen):
    def __init__(self, page: Page, unkept: UnkeptCode, heading: str) -> None:
        super().__init__(page)
        self._unkept, self._heading = unkept, heading
        page.service(OnlineSession).watch()  # which also tells the relay that its reply arrived

    def title(self) -> str:
        return t("Recovery code")

    def view(self) -> Node:
        return _recovery_code(self._unkept)

    def may_leave(self, leave: Callable[[], None]) -> bool:
        self.page.toast(t("Save the code first. It is not shown again."))
        return False

    def storage_changed(self) -> None:
        if load_session(self.page.device).unkept != self._unkept:
            self.page.go(self.page.route, replace=True)

    def act(self, action: Action) -> None:
        page, unkept = self.page, self._unkept
        match action:
            case CopyRecoveryCode():
                page.share(unkept.code, sheet=False)
            case DownloadRecoveryCode():
                site = t("Code Breaker, at {address}", address=page.platform.address)
                username = t("Username: {name}", name=unkept.username)
                code = t("Recovery code: {code}", code=unkept.code)
                text = f"{site}\n\n{username}\n{code}\n"
                page.platform.download("code-breaker-recovery-code.txt", text)
            case CodeSaved():
                if (session := load_session(page.device)).unkept == unkept:
                    save_session(page.device, replace(session, unkept=None))
                page.go(self._heading, replace=True)


def _recovery_code(unkept: UnkeptCode) -> Element:
    return frame(
        bar(t("Recovery code"), back=None),
        section(".account")[
            h2[t("Save this now")],
            p[t("This code is the only way to open your account if you forget your password.")],
            p(".recovery-code", data_testid="recovery-code", translate="no")[unkept.code],
            p[rich("Username: {name}", name=bdi(translate="no")[unkept.username])],
            div(".buttons")[
                press(t("Copy"), CopyRecoveryCode()), press(t("Download"), DownloadRecoveryCode())
            ],
            press(t("I have saved it"), CodeSaved(), "primary"),
            p(".note")[t("After that, the code is not shown again.")],
        ],
    )

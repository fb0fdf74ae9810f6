"""The two leagues side by side, and signing out."""

from htpy import Element, Node, bdi, button, div, p, small, span, strong

from game.saves.identity import Identity
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, press, question
from game.ui.kit.icons import icon
from game.ui.kit.words import rich
from game.words import t, tc


class ChooseLeague(Action):
    online: bool


class AskSignOut(Action): ...


class SignOut(Action): ...


def leagues(identity: Identity, device_name: str | None, heading: str) -> Element:
    online, account = identity.league == "online", identity.account
    return frame(
        bar(t("Leagues"), back=heading),
        [
            div(".cards")[
                _league(
                    t("Online"),
                    t("Other people, and world leaderboards."),
                    rich("Signed in as {name}", name=bdi[account])
                    if account
                    else t("Needs an account"),
                    ChooseLeague(online=True),
                    current=online,
                ),
                _league(
                    t("On this device"),
                    t("Simulated opponents. Works offline."),
                    rich("Playing as {name}", name=bdi[device_name])
                    if device_name
                    else t("Needs only a name"),
                    ChooseLeague(online=False),
                    current=not online and device_name is not None,
                ),
            ],
            p(".note")[
                t("Each league keeps its own Rating, Points and history. Move between them freely.")
            ],
            account and press(t("Sign out"), AskSignOut()),
        ],
    )


def sign_out_question() -> Element:
    cost = t(
        "Your account keeps its records. If you are in an online match, you forfeit it, "
        "and in Ranked you can lose Rating."
    )
    return question(t("Sign out?"), cost, t("Cancel"), t("Sign out"), SignOut())


def _league(name: str, what: str, who: Node, action: Action, *, current: bool) -> Element:
    return button(class_=["card", current and "lit"], type="button", data_action=action.wire)[
        span(".card-text")[strong[name], small[what], small[who]],
        span(".badge")[tc("league", "Current")] if current else span(".card-end")[icon("next")],
    ]

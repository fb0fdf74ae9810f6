"""Log in, Register, and the screens around them."""

from dataclasses import dataclass

from htpy import Element, Node, bdi, button, div, form, input, p, section

from game.host.league.messages import SHORTEST_PASSWORD
from game.ui.account.forms.google_view import google_way_in, privacy_policy
from game.ui.account.ways_in import account_route
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dead_end, field, frame, link, name_field, press, problem
from game.ui.kit.words import rich
from game.words import t, tc, tn


class SendForm(Action):
    username: str = ""
    password: str = ""
    new_password: str = ""
    code: str = ""
    name: str = ""


class ShowPassword(Action): ...


class StartAgain(Action): ...


@dataclass(frozen=True)
class FormState:
    heading: str  # the route that the player is on the way to
    busy: bool = False
    problem: str = ""
    password_shown: bool = False
    privacy_link: str | None = None


def log_in(state: FormState, *, google: bool) -> Element:
    return _screen(
        t("Log in"),
        state,
        google and google_way_in(busy=state.busy),
        _form(state, t("Log in"), _username(), _password(state, t("Password"), new=False)),
        div(".buttons")[
            link(t("Forgot password"), account_route("forgot", state.heading), "quiet"),
            link(t("Register"), account_route("register", state.heading)),
        ],
        p(".note")[t("An account has one session: logging in here signs out any other device.")],
        privacy_policy(state.privacy_link),
    )


def register(state: FormState, suggestion: str, *, google: bool) -> Element:
    return _screen(
        t("Register"),
        state,
        google and google_way_in(busy=state.busy),
        _form(
            state,
            t("Register"),
            _username(suggestion),
            p(".note")[t("Up to 20 characters. Other players see it, until you change your name.")],
            _password(state, t("Password"), new=True),
        ),
        link(t("Log in instead"), account_route("login", state.heading), "quiet"),
        privacy_policy(state.privacy_link),
    )


def forgot_password(state: FormState) -> Element:
    code = field(
        t("Recovery code"),
        "code",
        required=True,
        # Translators: the shape of a recovery code, each X one Latin letter or digit.
        placeholder=t("XXXXX-XXXXX-XXXXX-XXXXX"),
        autocomplete="off",
        autocapitalize="characters",
        spellcheck="false",
    )
    return _screen(
        t("Forgot Password"),
        state,
        p[t("Enter your latest recovery code. You got the first when you registered.")],
        _form(state, t("Continue"), _username(), code),
        p(".note")[
            t("The site keeps no email address, so the code is the only way to open your account.")
        ],
    )


def reset_password(state: FormState, username: str, *, again: bool) -> Element:
    """`again`: an earlier reset got no answer, and its code is spent."""
    name = bdi[username]
    return _screen(
        t("Reset Password"),
        state,
        p[
            rich(
                "Your last reset for {name} may have worked. Enter the same new password again.",
                name=name,
            )
            if again
            else rich(
                "Choose a new password for {name}. You will get a new recovery code too.", name=name
            )
        ],
        _form(
            state,
            t("Reset password"),
            _owner(username),
            _password(state, t("New password"), new=True),
        ),
    )


def change_password(state: FormState, username: str) -> Element:
    return _screen(
        t("Change password"),
        state,
        _form(
            state,
            t("Change password"),
            _owner(username),
            _password(state, t("Current password"), new=False),
            _password(state, t("New password"), new=True, name="new_password"),
        ),
        p(".note")[t("You stay signed in, and get a new recovery code.")],
    )


def new_recovery_code(state: FormState, username: str) -> Element:
    return _screen(
        t("New recovery code"),
        state,
        p[t("Get a new code if yours is lost, or someone has seen it. The old one stops working.")],
        _form(
            state, t("Get a new code"), _owner(username), _password(state, t("Password"), new=False)
        ),
    )


def choose_name(state: FormState, suggestion: str) -> Element:
    return _screen(
        t("Choose a name"),
        state,
        p[t("Other players see this name, and nothing from your Google account.")],
        _form(state, t("Continue"), name_field(suggestion, "")),
        privacy_policy(state.privacy_link),
    )


def sign_in_failed(reason: str) -> Element:
    return dead_end(t("Not signed in"), reason, press(t("Start again"), StartAgain(), "primary"))


def signed_out(title: str, reason: str, heading: str) -> Element:
    return dead_end(title, reason, link(t("Log in"), account_route("login", heading), "primary"))


def _screen(title: str, state: FormState, *content: Node) -> Element:
    return frame(bar(title, back=state.heading), section(".account")[content])


def _form(state: FormState, label: str, *fields: Node) -> Element:
    send = button(".button.primary", id="send", type="submit", aria_disabled=state.busy and "true")
    return form(id="account-form", data_action=SendForm().wire)[
        fields, problem(state.problem), send[t("One moment…") if state.busy else label]
    ]


def _owner(username: str) -> Node:
    """Tells a password manager whose password this is."""
    # The id changes when the name arrives, because a redraw keeps the value of a box that stays.
    id = "owner" if username else "no-owner"
    return input(id=id, name="username", value=username, autocomplete="username", hidden=True)


def _username(suggestion: str = "") -> Element:
    return field(
        t("Username"),
        "username",
        value=suggestion or None,
        required=True,
        autocomplete="username",
        autocapitalize="none",
        spellcheck="false",
        dir="auto",
    )


def _password(state: FormState, title: str, *, new: bool, name: str = "password") -> Node:
    shown = state.password_shown
    box = field(
        title,
        name,
        type="text" if shown else "password",
        required=True,
        autocomplete="new-password" if new else "current-password",
        autocapitalize="none",
        spellcheck="false",
        enterkeyhint="go",
    )
    toggle = tc("password", "Hide") if shown else tc("password", "Show")
    least = tn("At least {count} character.", "At least {count} characters.", SHORTEST_PASSWORD)
    return [
        div(".password")[box, press(toggle, ShowPassword(), "quiet")],
        new and p(".note")[least],
    ]

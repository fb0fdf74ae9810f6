"""Google's button. Its words, colours, logo and spacing are set by Google's branding rules."""

from htpy import Node, a, button, p, span
from markupsafe import Markup

from game.ui.kit.actions import Action
from game.words import t, tc

# The G is a ring, in arcs that run clockwise from its right, and a bar.
_ARCS = ("#4285f4", 0, 50), ("#34a853", 49, 154), ("#fbbc05", 153, 208), ("#ea4335", 207, 312)
_ARC = Markup(
    '<circle cx="24" cy="24" r="19.25" pathLength="360" fill="none" stroke-width="9.5" '
    'stroke="{}" stroke-dasharray="0 {} {} 360"/>'
)
_LOGO = Markup(
    '<svg viewBox="0 0 48 48" aria-hidden="true">{}'
    '<path fill="#4285f4" d="M24 20h23.66a24 24 0 0 1-.19 9H24z"/></svg>'
).format(Markup().join(_ARC.format(colour, start, end - start) for colour, start, end in _ARCS))


class UseGoogle(Action): ...


def google_way_in(*, busy: bool) -> Node:
    return [
        button(
            ".google", type="button", data_action=UseGoogle().wire, aria_disabled=busy and "true"
        )[_LOGO, span[t("Continue with Google")]],
        p(".or")[tc("between two ways to sign in", "or")],
    ]


def privacy_policy(address: str | None) -> Node:
    return (
        address
        and p(".note.privacy")[
            a(href=address, target="_blank", rel="noopener")[t("Privacy policy")]
        ]
    )

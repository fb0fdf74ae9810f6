"""Spares the page htpy's checks of each child's type, which the tests of the screens still make.

They ask a protocol about every node, and took half of the time that writing a view takes.
"""

from htpy import _elements, _render_sync
from markupsafe import Markup


def skip_checks() -> None:
    vars(_elements)["_validate_children"] = lambda children: None
    vars(_render_sync)["HasHtml"] = Markup

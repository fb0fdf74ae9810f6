"""The one module that names PyScript and Pyodide. JavaScript values are untyped past this point."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import document, window

__all__ = ["JsException", "create_proxy", "document", "listen", "options", "window"]


def options(**values: object) -> Any:
    """A plain JavaScript object."""
    return to_js(values)


def listen(target: Any, event: str, listener: Callable[[Any], object], **how: bool) -> None:
    """For the life of the page: a listener on an element that is redrawn would leak."""
    target.addEventListener(event, create_proxy(listener), options(**how))

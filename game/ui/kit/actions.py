"""What a control does, as a typed value that travels in an attribute.

    class Put(Action):
        symbol: int

    button(data_action=Put(3).wire)["4"]

| Attribute | Fires |
|---|---|
| `data-action` on a button | on a click |
| `data-action` on a radio button or checkbox | on a change |
| `data-action` on a file input | with the file's content as `text` |
| `data-action` on a form | on submit, with each named field as text |
| `data-dismiss` on a dialog | on Escape, or a click outside it |
| `data-when-seen` | when the element scrolls into view |
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import dataclass_transform

from game import codec

_KINDS: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
class Action:
    """Each subclass is a frozen dataclass."""

    def __init_subclass__(cls) -> None:
        # Without a docstring, `dataclass` inspects a signature to make one, which slows start-up.
        cls.__doc__ = cls.__doc__ or cls.__name__
        _KINDS[_name(cls)] = dataclass(frozen=True)(cls)

    @property
    def wire(self) -> str:
        return _wire(self)


def _name(kind: type) -> str:
    return f"{kind.__module__.removeprefix('game.ui.')}.{kind.__name__}"


@lru_cache(maxsize=512)
def _wire(action: Action) -> str:
    return f"{_name(type(action))} {codec.dumps(action)}"


def read_action(wire: str, fields: dict[str, str]) -> Action:
    """Raises Malformed if the fields do not fit the action."""
    name, _, data = wire.partition(" ")
    return codec.decode(_KINDS[name], codec.parse(data) | fields)


class CloseDialog(Action): ...


class GoTo(Action):
    """For a button that starts something on another screen."""

    route: str

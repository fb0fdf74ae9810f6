"""A stored document: a JSON object that says which version of its format it is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game import codec
from game.codec import Malformed

T = TypeVar("T")


class Newer(Malformed):
    """A later release wrote this. It must be left as it is."""


@dataclass(frozen=True, eq=False)
class Format(Generic[T]):
    """`decode` gets the whole object, and must go on accepting every version up to `version`."""

    version: int
    encode: Callable[[T], dict[str, Any]]
    decode: Callable[[dict[str, Any]], T]

    def dumps(self, value: T) -> str:
        return codec.serialise({"version": self.version, **self.encode(value)})

    def loads(self, text: str) -> T:
        """Raises Malformed, or Newer."""
        data = codec.parse(text)
        version = data.get("version") if isinstance(data, dict) else None
        if type(version) is not int or version < 1:
            raise Malformed("no format version")
        if version > self.version:
            raise Newer("written by a newer version of the game")
        try:
            return self.decode(data)
        except Malformed:
            raise
        except ValueError as error:
            raise Malformed(str(error)) from None


def plain(kind: type[T], version: int = 1) -> Format[T]:
    """The format that stores a dataclass field by field."""
    return Format(version, codec.encode, lambda data: codec.decode(kind, data))


def field_format(name: str, kind: type[T], version: int = 1) -> Format[T]:
    """The format that stores a list, a set or a dict as the object's one field."""
    return Format(
        version,
        lambda value: {name: codec.encode(value, kind)},
        lambda data: codec.decode(kind, data.get(name)),
    )

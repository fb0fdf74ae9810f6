"""Typed values to JSON and back: the one edge that saves, messages and actions all cross.

    >>> from dataclasses import dataclass
    >>> @dataclass(frozen=True)
    ... class Guess:
    ...     digits: tuple[int, ...]
    >>> loads(Guess, '{"digits": [0, 4]}')
    Guess(digits=(0, 4))

A dataclass is an object. In a union of dataclasses it also carries its snake_case class name as
"type". A field with a default may be missing and unknown keys are ignored, so a format can gain
optional fields without a new version. A ValueError from `__post_init__` counts as malformed input.
Reading is strict, unless it is given a `Leniency`.
"""

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from itertools import accumulate
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints, overload

T = TypeVar("T")
Convert = Callable[[Any], Any]

# JavaScript reads whole numbers exactly up to here, and it also rules out NaN and infinity.
LARGEST_NUMBER = 2**53
# `json` recurses, and in a browser that overflows a stack which Python cannot guard.
DEEPEST = 200
# The closing quote is optional, so that an unfinished string is still passed over only once.
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


class Malformed(ValueError):
    """The data does not have the expected shape. `path` leads to the fault."""

    def __init__(self, problem: str, path: tuple[str, ...] = ()) -> None:
        super().__init__(f"{'.'.join(path)}: {problem}" if path else problem)
        self.problem, self.path = problem, path


# As a field's metadata: the field is not written while it is empty.
SPARSE = {"sparse": True}
# As a stand-in: the value is left out of its list.
LEFT_OUT = object()


@dataclass(frozen=True, eq=False)
class Leniency:
    """How to read what a later release wrote.

    An unreadable field takes its default, if it has one. A dataclass's own checks are waived,
    because its limits may have been widened since.
    """

    stand_ins: Mapping[Any, object]  # by Literal type, for a value that is not among its own


def tag(kind: type) -> str:
    """`tag(JoinRoom) == "join_room"`"""
    return _snake_case(kind.__name__)


@cache
def _snake_case(name: str) -> str:
    return "".join(f"_{c.lower()}" if c.isupper() else c for c in name).lstrip("_")


def encode(value: object, kind: Any = None) -> Any:
    """Plain JSON data for `value`. Name `kind` when it is a union or a container."""
    kind = kind or type(value)
    return _writer(kind)(value)


def members(value: Any) -> dict[str, Any]:
    """The fields of a dataclass that are written, as they are."""
    kind: type = type(value)
    return {
        name: item
        for name, sparse in _written(kind)
        if (item := getattr(value, name)) or not sparse
    }


@cache
def _written(kind: Any) -> list[tuple[str, bool]]:
    return [(f.name, f.metadata == SPARSE) for f in fields(kind) if f.init]


@overload
def decode(kind: type[T], data: object, leniency: Leniency | None = None) -> T: ...
@overload
def decode(kind: Any, data: object, leniency: Leniency | None = None) -> Any: ...
def decode(kind: Any, data: object, leniency: Leniency | None = None) -> Any:
    """The `kind` that `data` describes, or Malformed."""
    return _reader(kind, leniency)(data)


_COMPACT = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False)


def serialise(data: object) -> str:
    return _COMPACT.encode(data)


def deeper_than(limit: int, text: str) -> bool:
    """Whether more than `limit` brackets are open at once, outside strings."""
    if text.count("[") + text.count("{") <= limit:
        return False
    brackets = re.sub(r"[^][{}]+", "", _STRING.sub("", text))
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0) > limit


def parse(text: str) -> Any:
    if deeper_than(DEEPEST, text):
        raise Malformed(f"not valid JSON: it nests more than {DEEPEST} deep")
    try:
        return json.loads(text)
    except ValueError:
        raise Malformed("not valid JSON") from None


def dumps(value: object, kind: Any = None) -> str:
    return serialise(encode(value, kind))


@overload
def loads(kind: type[T], text: str) -> T: ...
@overload
def loads(kind: Any, text: str) -> Any: ...
def loads(kind: Any, text: str) -> Any:
    return decode(kind, parse(text))


def unchecked(kind: type[T], /, *args: object, **values: object) -> T:
    """A dataclass on which `__post_init__` has had no say."""
    made = object.__new__(kind)
    with suppress(ValueError):  # it is raised after every field has been set
        kind.__init__(made, *args, **values)
    return made


# Converters are built once per type, because inspecting annotations costs far more than using them.


@cache
def _writer(kind: Any) -> Convert:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return _union_writer([arg for arg in args if arg is not NoneType])
    if origin is dict:
        write = _writer(args[1])
        return lambda value: {key: write(item) for key, item in value.items()}
    if origin is tuple and args[-1] is not ...:
        writers = [_writer(arg) for arg in args]
        return lambda value: [write(item) for write, item in zip(writers, value, strict=True)]
    if origin in (tuple, list, frozenset):
        write = _writer(args[0])
        order: Convert = sorted if origin is frozenset else iter
        return lambda value: [write(item) for item in order(value)]
    if kind is date:
        return date.isoformat
    if isinstance(kind, type) and issubclass(kind, Enum):
        return lambda value: value.value
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        written = [(name, _writer(hints[name]), sparse) for name, sparse in _written(kind)]
        return lambda value: {
            name: write(item)
            for name, write, sparse in written
            if (item := getattr(value, name)) or not sparse
        }
    return lambda value: value


def _union_writer(options: list[Any]) -> Convert:
    if len(options) == 1:
        write = _writer(options[0])
        return lambda value: None if value is None else write(value)
    tags = {option: tag(option) for option in options}
    return lambda value: None if value is None else {"type": tags[type(value)], **encode(value)}


@cache
def _reader(kind: Any, leniency: Leniency | None) -> Convert:
    origin, args = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        options = [arg for arg in args if arg is not NoneType]
        one = len(options) == 1
        read = _reader(options[0], leniency) if one else _tagged_reader(options, leniency)
        return (lambda data: None if data is None else read(data)) if NoneType in args else read
    if origin is Literal:
        stand_in = leniency.stand_ins.get(kind, MISSING) if leniency else MISSING
        return _choice_reader({arg: arg for arg in args}, stand_in)
    if origin is dict:
        read = _reader(args[1], leniency)
        return lambda data: {
            key: _within(key, read, item) for key, item in _expect(dict, data).items()
        }
    if origin is tuple and args[-1] is not ...:
        return _fixed_reader([_reader(arg, leniency) for arg in args])
    if origin in (tuple, list, frozenset):
        read = _reader(args[0], leniency)
        if leniency:
            return lambda data: origin(
                [item for item in map(read, _expect(list, data)) if item is not LEFT_OUT]
            )
        return lambda data: origin([read(item) for item in _expect(list, data)])
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _choice_reader({member.value: member for member in kind})
    if is_dataclass(kind):
        return _object_reader(kind, leniency)
    return _SCALAR_READERS[kind]


_WORDS = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
}


def _expect(kind: type, data: Any) -> Any:
    if type(data) is not kind:
        raise Malformed(f"expected {_WORDS[kind]}")
    return data


def _within(key: str, read: Convert, data: object) -> Any:
    try:
        return read(data)
    except Malformed as error:
        raise Malformed(error.problem, (key, *error.path)) from None


def _bounded(number: Any) -> Any:
    if not -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        raise Malformed("the number is out of range")
    return number


def _read_text(data: Any) -> Any:
    try:
        _expect(str, data).encode()
    except UnicodeEncodeError:
        raise Malformed("the text is not valid Unicode") from None
    return data


def _read_date(data: Any) -> date:
    try:
        return date.fromisoformat(data)
    except (TypeError, ValueError):
        raise Malformed("expected a date such as 2027-03-28") from None


_SCALAR_READERS: dict[Any, Convert] = {
    bool: lambda data: _expect(bool, data),
    int: lambda data: _bounded(_expect(int, data)),
    float: lambda data: _bounded(data if type(data) is int else _expect(float, data)),
    str: _read_text,
    date: _read_date,
    object: lambda data: data,
}


def _choice_reader(choices: dict[Any, Any], stand_in: object = MISSING) -> Convert:
    kinds = {type(choice) for choice in choices}

    def read(data: Any) -> Any:
        if type(data) not in kinds or data not in choices:
            if stand_in is not MISSING:
                return stand_in
            raise Malformed(f"expected one of {', '.join(map(str, choices))}")
        return choices[data]

    return read


def _fixed_reader(readers: list[Convert]) -> Convert:
    def read(data: Any) -> Any:
        if len(_expect(list, data)) != len(readers):
            raise Malformed(f"expected a list of {len(readers)}")
        return tuple([read(item) for read, item in zip(readers, data, strict=True)])

    return read


def _tagged_reader(options: list[Any], leniency: Leniency | None) -> Convert:
    choose = _choice_reader({tag(option): option for option in options})

    def read(data: Any) -> Any:
        return _reader(_within("type", choose, _expect(dict, data).get("type")), leniency)(data)

    return read


def _object_reader(kind: Any, leniency: Leniency | None) -> Convert:
    hints = get_type_hints(kind)
    readers = [
        (f.name, _reader(hints[f.name], leniency), f.default is f.default_factory is MISSING)
        for f in fields(kind)
        if f.init
    ]

    def read(data: Any) -> Any:
        _expect(dict, data)
        values = {}
        for name, read_member, required in readers:
            if name in data:
                try:
                    values[name] = _within(name, read_member, data[name])
                except Malformed:
                    if required or not leniency:
                        raise
            elif required:
                raise Malformed("missing", (name,))
        try:
            return unchecked(kind, **values) if leniency else kind(**values)
        except ValueError as error:
            raise Malformed(str(error)) from None

    return read

"""Sentences, numbers and dates in the player's language. docs/languages.md has the rules.

    >>> t("Row {row} rules this out.", row=3)
    'Row 3 rules this out.'
    >>> tn("{count} code fits.", "{count} codes fit.", 1296)
    '1,296 codes fit.'

Babel finds the messages by the names of these functions, so each must be written out in the call.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import lru_cache
from gettext import NullTranslations, c2py
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

# 10 Mar, 10 March 2027, March 2027, Wednesday, W
DateStyle = Literal["short", "long", "month", "weekday", "initial"]
Joiner = Literal["and", "or", "comma"]

# As options for the browser's `Intl.DateTimeFormat`.
DATE_STYLES: dict[DateStyle, dict[str, str]] = {
    "short": {"day": "numeric", "month": "short"},
    "long": {"dateStyle": "long"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "long"},
    "initial": {"weekday": "narrow"},
}


class Conventions:
    """How a region writes numbers, dates and lists. The page replaces these with `Intl`'s."""

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def date(self, day: date, style: DateStyle) -> str:
        return day.isoformat()

    def listed(self, items: Sequence[str], joiner: Joiner) -> str:
        return f" {joiner} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))

    def comma(self) -> str:
        """What stands between the first items of a long list."""
        return ", "

    def first_weekday(self) -> int:
        """Of a calendar. Monday is 0."""
        return 0


class Catalogue(NullTranslations):
    """A translation as the page gets it: JSON, which hosts compress, and Python reads at once.

    >>> catalogue = Catalogue("n > 1", {"Home": "Accueil", "row\\0": ["ligne", "lignes"]})
    >>> catalogue.gettext("Home"), catalogue.ngettext("row", "rows", 0), catalogue.gettext("Help")
    ('Accueil', 'ligne', 'Help')
    """

    def __init__(self, plural: str, messages: Mapping[str, Any]) -> None:
        super().__init__()
        self._form, self._messages = c2py(plural), messages

    def gettext(self, message: str) -> str:
        return cast("str", self._messages.get(message, message))

    def pgettext(self, context: str, message: str) -> str:
        return cast("str", self._messages.get(f"{context}\x04{message}", message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._messages.get(f"{msgid1}\0")
        return cast("str", forms[self._form(n)]) if forms else super().ngettext(msgid1, msgid2, n)


class Language(NamedTuple):
    catalogue: NullTranslations
    conventions: Conventions
    code: str = "en"


_language = Language(NullTranslations(), Conventions())
_forgetters: list[Callable[[], None]] = []


def use(language: Language) -> None:
    global _language
    if language != _language:
        _language = language
        forget_cached_words()


def forget_cached_words() -> None:
    for forget in _forgetters:
        forget()


def catalogue() -> NullTranslations:
    return _language.catalogue


def cached_words(most: int = 128) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a result with words in it. A change of language empties it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _forgetters.append(cached.cache_clear)
        return cast("Callable[P, T]", cached)

    return decorate


def t(message: str, /, **places: str | int) -> str:
    """A whole sentence, or a whole label. An int in a place is written as a number."""
    return _filled(catalogue().gettext(message), places)


def tn(one: str, many: str, count: int, /, **places: str | int) -> str:
    """A sentence that depends on a number, whose place is `{count}`."""
    return _filled(catalogue().ngettext(one, many, abs(count)), {"count": count, **places})


def tc(context: str, message: str, /, **places: str | int) -> str:
    """For English words that mean something else elsewhere in the game."""
    return _filled(catalogue().pgettext(context, message), places)


class Phrase:
    """A message for a table that is made at import. Calling it translates it.

    >>> LENGTHS = {4: Phrase("length", "Easy"), 5: Phrase("{digits} digits")}
    >>> LENGTHS[4](), LENGTHS[5](digits=5)
    ('Easy', '5 digits')
    """

    def __init__(self, first: str, second: str = "", /) -> None:
        """A message, or a context and a message."""
        self._context, self._message = (first, second) if second else ("", first)

    def __call__(self, **places: str | int) -> str:
        if self._context:
            return tc(self._context, self._message, **places)
        return t(self._message, **places)

    def english(self, **places: str | int) -> str:
        """For programs and logs, whatever the language in use."""
        return self._message.format_map(places)


class Plural(Phrase):
    """A Phrase that depends on its place `{count}`."""

    def __init__(self, one: str, many: str, /) -> None:
        self._one, self._many = one, many

    def __call__(self, **places: str | int) -> str:
        return tn(self._one, self._many, int(places.pop("count")), **places)

    def english(self, **places: str | int) -> str:
        return (self._one if places["count"] == 1 else self._many).format_map(places)


def number(value: float, decimals: int = 0) -> str:
    return _language.conventions.number(value, decimals)


def written_date(day: date, style: DateStyle = "long") -> str:
    return _language.conventions.date(day, style)


def first_weekday() -> int:
    return _language.conventions.first_weekday()


def listed(items: Iterable[str], joiner: Joiner = "and") -> str:
    if joiner == "comma":
        return _language.conventions.comma().join(items)
    return _language.conventions.listed(tuple(items), joiner)


def facts(*items: str | None) -> str:
    """Labels side by side, each whole in itself. Empty ones are left out.

    >>> facts("Casual", "", "Standard")
    'Casual · Standard'
    """
    return " · ".join(filter(None, items))


def _filled(text: str, places: dict[str, str | int]) -> str:
    if not places:
        return text
    return text.format_map({k: number(v) if isinstance(v, int) else v for k, v in places.items()})

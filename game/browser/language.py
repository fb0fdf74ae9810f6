"""The page's language: its catalogue, and the browser's way with numbers, dates and lists."""

import json
from collections.abc import Sequence
from datetime import date
from functools import cache, lru_cache
from gettext import NullTranslations
from typing import Any

from game.browser.runtime import options, window
from game.words import DATE_STYLES, Catalogue, Conventions, DateStyle, Joiner, Language


class Intl(Conventions):
    def __init__(self, locale: str, written_in: str = "") -> None:
        """A list is part of its sentence, so it follows the catalogue and not the region."""
        self._locale, self._written_in = locale, written_in or locale

    def number(self, value: float, decimals: int) -> str:
        if not decimals and 0 <= value < 1000:
            return str(round(value))  # the same in every language, and by far the most common
        return _number(self._locale, value, decimals)

    def date(self, day: date, style: DateStyle) -> str:
        noon = window.Date.new(day.year, day.month - 1, day.day, 12)
        return str(_format("DateTimeFormat", self._locale, **DATE_STYLES[style]).format(noon))

    def listed(self, items: Sequence[str], joiner: Joiner) -> str:
        kind = "disjunction" if joiner == "or" else "conjunction"
        return str(_format("ListFormat", self._written_in, type=kind).format(list(items)))

    def comma(self) -> str:
        return _comma(self._written_in)

    def first_weekday(self) -> int:
        """`getWeekInfo` began as a property, and older Firefox has neither."""
        locale = window.Intl.Locale.new(self._locale)
        week = getattr(locale, "getWeekInfo", lambda: getattr(locale, "weekInfo", None))()
        return int(week.firstDay) - 1 if week else super().first_weekday()


@cache
def _comma(locale: str) -> str:
    return str(_format("ListFormat", locale).formatToParts(["1", "2", "3"])[1].value)


@lru_cache(maxsize=512)
def _number(locale: str, value: float, decimals: int) -> str:
    digits = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
    return str(_format("NumberFormat", locale, **digits).format(value))


@cache
def _format(kind: str, locale: str, **how: object) -> Any:
    return getattr(window.Intl, kind).new(locale, options(**how))


def page_language() -> Language:
    """The one that the loader has fetched."""
    pack = window.loader.language
    catalogue = Catalogue(**json.loads(pack.catalogue)) if pack.catalogue else NullTranslations()
    return Language(catalogue, Intl(pack.locale, pack.writtenIn), pack.code)


def language_names() -> dict[str, str]:
    offered = json.loads(window.JSON.stringify(window.loader.release.languages))
    return {code: language["name"] for code, language in offered.items()}

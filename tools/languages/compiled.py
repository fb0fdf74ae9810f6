"""A language outside the browser, for drawing screens at build time and in the tests."""

from collections.abc import Sequence
from datetime import date
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.dates import format_date, format_skeleton
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.numbers import format_decimal

from game.words import Conventions, DateStyle, Joiner, Language

DATE_FORMATS = {"long": "long", "weekday": "EEEE", "initial": "ccccc"}


class Cldr(Conventions):
    """Babel and the browser's `Intl` both follow Unicode's CLDR, and so agree."""

    def __init__(self, locale: str) -> None:
        self._locale = Locale.parse(locale, sep="-")

    def number(self, value: float, decimals: int) -> str:
        return format_decimal(value, f"#,##0.{'0' * decimals}".rstrip("."), self._locale)

    def date(self, day: date, style: DateStyle) -> str:
        if style in DATE_FORMATS:
            return format_date(day, DATE_FORMATS[style], self._locale)
        return format_skeleton("MMMd" if style == "short" else "yMMMM", day, locale=self._locale)

    def listed(self, items: Sequence[str], joiner: Joiner) -> str:
        # Babel's `format_list` fails where a style inherits some of its patterns, as in German.
        styles, count = self._locale.list_patterns, len(items)
        patterns = {**styles["standard"], **styles["or" if joiner == "or" else "standard"]}
        if count < 3:
            return str(patterns["2"].format(*items)) if count == 2 else "".join(items)
        text = patterns["start"].format(*items[:2])
        for item in items[2:-1]:
            text = patterns["middle"].format(text, item)
        return str(patterns["end"].format(text, items[-1]))

    def comma(self) -> str:
        return str(self._locale.list_patterns["standard"]["start"].format("", ""))

    def first_weekday(self) -> int:
        return self._locale.first_week_day


ENGLISH = Language(NullTranslations(), Cldr("en-GB"))


def mo_file(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def compiled(catalogue: Catalog, conventions: Conventions) -> Language:
    return Language(GNUTranslations(BytesIO(mo_file(catalogue))), conventions)

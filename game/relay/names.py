"""What only the relay can say of a name, with Unicode's security tables (UTS #39)."""

from functools import cache
from importlib.metadata import version
from unicodedata import normalize, unidata_version

import regex
from confusable_homoglyphs.categories import alias
from confusable_homoglyphs.confusables import confusables_data

from game.rules import Refused
from game.rules.names import check_unreserved, clean_name, invisible, name_key

# A likeness holds only for one version of the tables.
UNICODE_VERSION = f"{unidata_version} {version('confusable-homoglyphs')}"

_IGNORABLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
# Some scripts, and emoji, are spelt with these.
_SPELLING = regex.compile(r"[\p{Join_Control}\p{Variation_Selector}]")
# The scripts that share their shapes with Latin, so that a word must keep to one of them.
_KEPT_APART = {"CHEROKEE", "CYRILLIC", "GREEK"}
_OF_NO_SCRIPT = {"COMMON", "INHERITED", "Unknown"}


def vetted_name(typed: str) -> str:
    """As `clean_name`, for a name that is being chosen now."""
    name = clean_name(typed)
    if _IGNORABLE.search(_SPELLING.sub("", name)):
        raise invisible()
    if any(map(_is_mixed, name.split())):
        raise Refused(code="name_mixed")
    check_unreserved(likeness(name))
    return name


def likeness(name: str) -> str:
    """Equal for names that pass for each other.

    >>> likeness("Ian") == likeness("lan")
    True
    """
    # Before the case is folded, since capitals have lookalikes of their own, and again after.
    return _skeleton(name_key(_skeleton(normalize("NFKC", name))))


def _is_mixed(word: str) -> bool:
    scripts = set(map(alias, word)) - _OF_NO_SCRIPT
    return len(scripts) > 1 and bool(scripts & _KEPT_APART)


def _skeleton(text: str) -> str:
    drawn = _IGNORABLE.sub("", normalize("NFD", text))
    return normalize("NFD", drawn.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways, and puts direction marks around right-to-left text.

    The prototype is the one of the two that has more lookalikes, or else more characters.
    """
    alike = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(text), text

    return {ord(c): min(c, alike[c][0], key=rank) for c in alike if len(c) == 1}

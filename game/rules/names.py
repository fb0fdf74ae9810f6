"""What a player may be called, and when two names are the same name."""

from unicodedata import category, normalize

from game.rules.refusals import Refused

SHORTEST, LONGEST = 1, 20
# What each of the game's languages calls the player. "You won" must never be said of another.
OWN_WORDS = "You", "Du", "Tú", "あなた"
DELETED_NAME = "Deleted player"
SIMULATED_NAMES = (
    *("Atbash", "Bifid", "Bombe", "Checksum", "Cipher", "Codebook", "Colossus", "Digest"),
    *("Digraph", "Enigma", "Entropy", "Keyring", "Keystream", "Nonce", "Padlock", "Parity"),
    *("Plaintext", "Playfair", "Polybius", "Rotor", "Scytale", "Semaphore", "Trigram", "Typex"),
)

# Persian, the Indic scripts and emoji are spelt with these two format characters.
_JOINERS = "\u200c\u200d"
# Text copied from beside a right-to-left script brings these along. The two overrides, which
# reverse what follows them, are not among them.
_DIRECTION_MARKS = dict.fromkeys(
    map(ord, "\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
)
# Letters, marks and symbols by category, which nevertheless draw nothing.
_BLANKS = "\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0"
# Cyrillic and Greek letters, and digits, that pass for Latin letters; l and I pass for each other.
_LOOKALIKES = str.maketrans(
    "авсԁенһіјкморѕтхуαβεηικμνορτχυϲı01l",
    "abcdehhijkmopstxyabehikmnoptxycioii",
)


def clean_name(typed: str) -> str:
    """The name to keep for what was typed, or Refused with the reason.

    >>> clean_name("  Ada   Lovelace ")
    'Ada Lovelace'
    """
    typed = typed.translate(_DIRECTION_MARKS).strip()
    if any(_is_hidden(character) for character in typed):
        raise invisible()
    # No character is composed of more than four, and a long run of accents is slow to normalise.
    name = normalize("NFC", " ".join(typed.split())[: 5 * LONGEST])
    if not SHORTEST <= len(name) <= LONGEST:
        raise Refused(code="name_length", shortest=SHORTEST, longest=LONGEST)
    key = name_key(name)
    if all(category(character)[0] in "MZ" for character in key):
        raise Refused(code="name_blank")
    check_unreserved(key)
    return name


def invisible() -> Refused:
    return Refused(code="name_invisible")


def check_unreserved(key: str) -> None:
    if _is_reserved(key):
        raise Refused(code="name_reserved")
    if passes_for_you(key):
        raise Refused(code="name_is_you")


def passes_for_you(name: str) -> bool:
    return _skeleton(_plain(name_key(name))) in {_skeleton(_plain(word)) for word in OWN_WORDS}


def name_key(name: str) -> str:
    """Equal for names that differ only in case, in Unicode form or in what is not drawn.

    >>> name_key("ＡＤＡ") == name_key("ada")
    True
    """
    name = name.translate(_DIRECTION_MARKS)
    drawn = "".join(c for c in name if c not in _JOINERS and not _is_variation_selector(c))
    return " ".join(normalize("NFKC", normalize("NFKD", drawn).casefold()).split())


def _is_hidden(character: str) -> bool:
    unprintable = category(character) in ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")
    return character in _BLANKS or (unprintable and character not in _JOINERS)


def _is_variation_selector(character: str) -> bool:
    return "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"


def _plain(key: str) -> str:
    return "".join(c for c in normalize("NFD", key) if c.isalnum())


def _is_reserved(key: str) -> bool:
    plain = _plain(key)
    # Simulated players are numbered when there are too few, so Cipher2 is one of them too.
    unnumbered = _skeleton(plain.rstrip("0123456789"))
    reserved = {_skeleton(name) for name in (*SIMULATED_NAMES, DELETED_NAME)}
    return unnumbered in reserved or _skeleton("simulated") in _skeleton(plain)


def _skeleton(name: str) -> str:
    return name.casefold().replace(" ", "").translate(_LOOKALIKES).replace("rn", "m")

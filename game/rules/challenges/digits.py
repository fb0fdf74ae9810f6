"""Many small numbers as one large one, written in letters and digits.

Each number takes only the room that its limit needs, and the text gives nothing away at a glance.

>>> writer = Writer()
>>> writer.put(3, 10), writer.put(1, 2), writer.text()
(None, None, 'X')
>>> reader = Reader("X")
>>> reader.take(10), reader.take(2), reader.ended
(3, 1, True)
"""

from string import ascii_lowercase, ascii_uppercase, digits

ALPHABET = digits + ascii_uppercase + ascii_lowercase


def spelt(number: int) -> str:
    """The lowest place comes first, so that zeros after it change nothing."""
    text = ""
    while number:
        number, digit = divmod(number, len(ALPHABET))
        text += ALPHABET[digit]
    return text


def number_in(text: str) -> int:
    """Raises ValueError."""
    number = 0
    for sign in reversed(text):
        number = number * len(ALPHABET) + ALPHABET.index(sign)
    return number


class Writer:
    def __init__(self) -> None:
        self._number, self._place = 0, 1

    def put(self, number: int, limit: int) -> None:
        if not 0 <= number < limit:
            raise ValueError(f"{number} is not below {limit}")
        self._number += number * self._place
        self._place *= limit

    def text(self) -> str:
        """A last 1 shows where the numbers end."""
        return spelt(self._number + self._place)


class Reader:
    def __init__(self, text: str) -> None:
        self._number = number_in(text)

    def take(self, limit: int) -> int:
        self._number, number = divmod(self._number, limit)
        if not self._number:
            raise ValueError("the text ends too soon")
        return number

    @property
    def ended(self) -> bool:
        return self._number == 1

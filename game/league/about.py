"""What a relay says of its league. A page asks this before it loads anything else of it."""

from dataclasses import dataclass

ABOUT_PATH = "league/"  # below the relay's address


@dataclass(frozen=True, slots=True)
class About:
    versions: tuple[int, ...] = ()  # none on a relay with no database
    google: bool = False

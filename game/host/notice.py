"""What an Error and a Goodbye share: a sentence that a page can say in its own language."""

from dataclasses import dataclass, field
from typing import Self

from game.codec import SPARSE
from game.host.sentences import SENTENCES
from game.rules import Refused


@dataclass(frozen=True, slots=True)
class Notice:
    """`code` is for programs and stays the same; `message` is the English, from SENTENCES."""

    code: str
    message: str = ""
    # Which sentence it is, where one code has several, and the numbers in it.
    reason: str | None = field(default=None, kw_only=True, compare=False, metadata=SPARSE)
    facts: dict[str, int] = field(
        default_factory=dict, kw_only=True, compare=False, metadata=SPARSE
    )

    def __post_init__(self) -> None:
        if not self.message and (words := SENTENCES.get(self.sentence)):
            object.__setattr__(self, "message", words.english(**self.facts))

    @classmethod
    def refusing(cls, code: str, refusal: Refused) -> Self:
        return cls(code, str(refusal), reason=refusal.code or None, facts=dict(refusal.facts))

    @classmethod
    def of(cls, notice: "Notice") -> Self:
        """The same sentence as another kind of notice: `Goodbye.of(error)`."""
        return cls(notice.code, notice.message, reason=notice.reason, facts=notice.facts)

    @property
    def sentence(self) -> str:
        """The key by which a page words it. One that does not know the key shows `message`."""
        return self.reason or self.code


@dataclass(frozen=True, slots=True)
class Error(Notice):
    """Nothing changed."""

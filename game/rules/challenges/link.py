"""What a link carries, and its token. docs/formats.md has the layout."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import NamedTuple

from game.rules.challenges import first_version
from game.rules.challenges.challenge import (
    IDS,
    LONGEST_TITLE,
    MARKS,
    MOST_ITEMS,
    Challenge,
    Duel,
    Person,
    Reply,
    one_line,
)
from game.rules.challenges.digits import Reader, Writer, number_in, spelt
from game.rules.challenges.items import LONGEST_TIME, SALTS, Attempt, Item, Secret, board_of
from game.rules.codes import Code
from game.rules.difficulty import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.refusals import Refused
from game.rules.seeds import fingerprint, words

VERSION = 2
# Read as base64url, each of these begins with the byte 2.
STARTS = tuple("A" + sign for sign in "ghijklmnopqrstuv")
HEAD = CHECK = 4  # characters
CHECK_BYTES = 3
LONGEST_TOKEN = 1996
# Each is a limit: what is written is below it.
SLOTS, SYMBOLS, ROWS, TAKEN = 7, 11, 21, 10_000
CHARACTERS = 0x80, 0x800, 0x10000, 0x110000


class Misfit(Refused):
    """A whole link, whose reply has moves that cannot be a game of its challenge."""

    def __init__(self, name: str) -> None:
        super().__init__(code="link_damaged")
        self.name = name


class ChallengeLink(NamedTuple):
    """A reply holds its challenge, so that any device can read it."""

    challenge: Challenge
    reply: Reply | None = None
    back: Challenge | None = None  # what `Challenge.sent_back` made of that reply

    @property
    def token(self) -> str:
        out = Writer()
        _put_challenge(out, self.challenge)
        out.put(2 if self.back else 1 if self.reply else 0, 3)
        if self.reply:
            _put_person(out, self.reply.by)
            for item, attempt in zip(self.challenge.items, self.reply.attempts, strict=True):
                _put_moves(out, item, attempt)
        if self.back:
            (secret,), (attempt_back,) = self.back.items, self.back.attempts
            assert attempt_back
            _put_item(out, secret)
            _put_moves(out, secret, attempt_back)
        return _sealed(out.text())

    @classmethod
    def read(cls, text: str) -> "ChallengeLink":
        """The token at the start of `text`, whatever follows it. Raises Refused."""
        if not (token := whole_token(text)):
            if len(text) > LONGEST_TOKEN:
                raise Refused(code="link_long")
            raise Refused(code="link_damaged")
        data = urlsafe_b64decode(token + "==")[:-CHECK_BYTES]
        if data[0] > VERSION:
            raise Refused(code="link_newer")
        try:
            if data[0] < VERSION:
                return cls(first_version.challenge_in(data))
            return _link(Reader(token[HEAD:-CHECK]))
        except Misfit:
            raise
        except ValueError:
            raise Refused(code="link_damaged") from None


def whole_token(text: str) -> str | None:
    """A token tells its own length, so words that have been run into it do no harm."""
    lengths = [*first_version.LENGTHS]
    if re.match("[0-9A-Za-z]{2}", text[2:HEAD]):
        lengths.append(min(4 * number_in(text[2:HEAD]), LONGEST_TOKEN))
    return next((text[:length] for length in lengths if _is_whole(text[:length])), None)


# The envelope is base64url of a version, a body and a checksum. Every version must keep it, so
# that an earlier release can tell a newer link from a damaged one.


def _sealed(body: str) -> str:
    """Only letters and digits, which no chat app takes for punctuation or for markup."""
    body += "0" * (-len(body) % 4)
    length = spelt((HEAD + len(body) + CHECK) // 4).ljust(2, "0")
    tokens = (_with_checksum(urlsafe_b64decode(start + length + body)) for start in STARTS)
    return next(token for token in tokens if token.isalnum())


def _is_whole(token: str) -> bool:
    if not re.fullmatch(r"[\w-]{8,}", token, re.ASCII) or len(token) % 4 == 1:
        return False
    data = urlsafe_b64decode(token + "==")[:-CHECK_BYTES]
    return _with_checksum(data) == token


def _with_checksum(data: bytes) -> str:
    checksum = next(words(fingerprint(data))).to_bytes(8)[:CHECK_BYTES]
    return urlsafe_b64encode(data + checksum).decode().rstrip("=")


# The body. Each part's writer stands above its reader.


def _link(source: Reader) -> ChallengeLink:
    challenge, more = _challenge(source), source.take(3)
    reply = back = None
    if more:
        by = _person(source)
        try:
            reply = Reply(by, tuple(_moves(source, item) for item in challenge.items))
        except ValueError:
            raise Misfit(by.name) from None
    if reply and more == 2:
        if not isinstance(secret := _item(source), Secret):
            raise ValueError("only a code is sent back")
        back = challenge.sent_back(reply, secret, _moves(source, secret))
    if not source.ended:
        raise ValueError("more follows")
    return ChallengeLink(challenge, reply, back)


def _put_challenge(out: Writer, challenge: Challenge) -> None:
    _put_person(out, challenge.sender)
    _put_text(out, challenge.title)
    out.put(challenge.aids, 2)
    out.put(challenge.duel is not None, 2)
    if duel := challenge.duel:
        out.put(int(duel.after, 16), IDS)
        _put_person(out, duel.rival)
        out.put(min(duel.senders, TAKEN - 1), TAKEN)
        out.put(min(duel.rivals, TAKEN - 1), TAKEN)
    out.put(len(challenge.items), MOST_ITEMS + 1)
    for item, attempt in zip(challenge.items, challenge.attempts, strict=True):
        _put_item(out, item)
        _put_senders(out, item, attempt)


def _challenge(source: Reader) -> Challenge:
    sender, title, aids, duel = _person(source), _text(source), bool(source.take(2)), None
    if source.take(2):
        after = f"{source.take(IDS):012x}"
        duel = Duel(after, _person(source), source.take(TAKEN), source.take(TAKEN))
    items, attempts = [], []
    for _ in range(source.take(MOST_ITEMS + 1)):
        items.append(_item(source))
        attempts.append(_senders(source, items[-1]))
    return Challenge(sender, tuple(items), tuple(attempts), title, aids, duel)


def _put_item(out: Writer, item: Item) -> None:
    board = board_of(item)
    out.put(board.slots, SLOTS)
    out.put(board.symbols, SYMBOLS)
    out.put(board.repeats, 2)
    out.put(board.guesses, ROWS)
    out.put(0 if isinstance(item, Secret) else len(item.clues), ROWS)
    if isinstance(item, Secret):
        _put_code(out, board, item.code)
        out.put(item.salt, SALTS)
        out.put(item.chosen, 2)
        return
    for guess, (exact, color) in item.clues:
        _put_code(out, board, guess)
        out.put(exact, SLOTS)
        out.put(color, SLOTS)


def _item(source: Reader) -> Item:
    take = source.take
    board = Difficulty(take(SLOTS), take(SYMBOLS), bool(take(2)), take(ROWS))
    if not (rows := take(ROWS)):
        return Secret(board, _code(source, board), take(SALTS), bool(take(2)))
    clues = tuple((_code(source, board), (take(SLOTS), take(SLOTS))) for _ in range(rows))
    return Puzzle.on(board, clues)


def _put_senders(out: Writer, item: Item, attempt: Attempt | None) -> None:
    """Where the challenge came in the link's first version, its moves are not known."""
    only_told = attempt and isinstance(item, Secret) and not attempt.moves
    out.put(2 if only_told else 1 if attempt else 0, 3)
    if attempt and only_told:
        out.put(attempt.won, 2)
        out.put(attempt.guesses, ROWS)
        out.put(attempt.assisted, 2)
        out.put(attempt.seconds, LONGEST_TIME + 1)
    elif attempt:
        _put_moves(out, item, attempt)


def _senders(source: Reader, item: Item) -> Attempt | None:
    take = source.take
    if (kind := take(3)) == 2:
        return Attempt(bool(take(2)), take(ROWS), bool(take(2)), take(LONGEST_TIME + 1))
    return _moves(source, item) if kind else None


def _put_moves(out: Writer, item: Item, attempt: Attempt) -> None:
    out.put(len(attempt.moves), ROWS)
    for move in attempt.moves:
        _put_code(out, board_of(item), move)
    out.put(attempt.assisted, 2)
    if isinstance(item, Secret):
        out.put(attempt.seconds, LONGEST_TIME + 1)


def _moves(source: Reader, item: Item) -> Attempt:
    moves = tuple(_code(source, board_of(item)) for _ in range(source.take(ROWS)))
    assisted = bool(source.take(2))
    seconds = source.take(LONGEST_TIME + 1) if isinstance(item, Secret) else 0
    return Attempt.replayed(item, moves, assisted=assisted, seconds=seconds)


def _put_code(out: Writer, board: Difficulty, code: Code) -> None:
    for symbol in code:
        out.put(symbol, board.symbols)


def _code(source: Reader, board: Difficulty) -> Code:
    return tuple(source.take(board.symbols) for _ in range(board.slots))


def _put_person(out: Writer, person: Person) -> None:
    out.put(person.mark, MARKS)
    _put_text(out, person.name)


def _person(source: Reader) -> Person:
    return Person(source.take(MARKS), _text(source))


def _put_text(out: Writer, text: str) -> None:
    limit = next(limit for limit in CHARACTERS if ord(max(text, default=" ")) < limit)
    out.put(CHARACTERS.index(limit), len(CHARACTERS))
    out.put(len(text), LONGEST_TITLE + 1)
    for character in text:
        out.put(ord(character), limit)


def _text(source: Reader) -> str:
    limit, length = CHARACTERS[source.take(len(CHARACTERS))], source.take(LONGEST_TITLE + 1)
    return one_line("".join(chr(source.take(limit)) for _ in range(length)))

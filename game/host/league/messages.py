"""What a page and the online league say to each other. These cross the wire, so they only grow."""

from dataclasses import dataclass

from game.host.match.messages import Guess, Resign, SeatView, Waiting
from game.host.match.terms import Wanted
from game.host.notice import Error
from game.host.wire import VERSION, Goodbye
from game.rules import Refused

# Below the relay's address.
PATH = f"league/v{VERSION}/"
SOCKET_PATH = "league/play"

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200

SESSION_EXPIRED = Error("session_expired")
SESSION_LAPSED = Error("session_expired", facts={"lapsed": 1})  # and the account is still there
SIGNED_IN_ELSEWHERE = Error("signed_in_elsewhere")
CHANGED = Error("changed")
NAME_NEEDED = Error("name_needed")
STALE_SIGN_IN = Error("stale_sign_in")
NO_SUCH_MATCH = Error("no_such_match")
MATCH_ENDED = Error("match_ended")
MATCH_LOST = Error("match_lost")
SEAT_MOVED = Goodbye("elsewhere", reason="playing_elsewhere")


def check_password(password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise Refused(code="password_length", shortest=SHORTEST_PASSWORD, longest=LONGEST_PASSWORD)


def ends_session(error: Error | Goodbye) -> bool:
    return error.code in (SESSION_EXPIRED.code, SIGNED_IN_ELSEWHERE.code)


# The bodies of requests.


@dataclass(frozen=True, slots=True)
class Credentials:
    username: str
    password: str
    browser: str = ""  # a secret by which the relay knows this browser again


@dataclass(frozen=True, slots=True)
class Recovery:
    username: str
    code: str


@dataclass(frozen=True, slots=True)
class Reset:
    username: str
    code: str
    password: str
    browser: str = ""


@dataclass(frozen=True, slots=True)
class Password:
    password: str


@dataclass(frozen=True, slots=True)
class NewPassword:
    password: str  # the present one
    new_password: str


@dataclass(frozen=True, slots=True)
class NewName:
    name: str


@dataclass(frozen=True, slots=True)
class GoogleStart:
    site: str  # the address to come back to


@dataclass(frozen=True, slots=True)
class GoogleFinish:
    ticket: str
    secret: str
    name: str | None = None  # for a new account


# The bodies of answers, besides the league's own Profile, BoardPage, HistoryPage and Entry.


@dataclass(frozen=True, slots=True)
class Nothing:
    """The body of a request, or of an answer, that has nothing to say."""


@dataclass(frozen=True, slots=True)
class SignedIn:
    token: str
    name: str
    recovery_code: str | None = None  # a new one, which is never given again
    username: str | None = None  # to keep with that code


@dataclass(frozen=True, slots=True)
class NewRecovery:
    recovery_code: str
    username: str


@dataclass(frozen=True, slots=True)
class GoogleRedirect:
    url: str
    secret: str  # stays in the browser that asked, so that only it can use the ticket


# On the socket, from the page.


@dataclass(frozen=True, slots=True)
class Attend:
    """A first message: this connection takes the account's seat, now or when it has one."""

    token: str
    match: str | None = None  # the unfinished match on the player's screen


@dataclass(frozen=True, slots=True)
class Watch:
    """A first message: this connection only hears of the session's end, or a waiting seat."""

    token: str
    match: str | None = None  # one whose end the player has not seen


@dataclass(frozen=True, slots=True)
class JoinQueue:
    wanted: Wanted


@dataclass(frozen=True, slots=True)
class LeaveQueue: ...


ToLeague = Attend | Watch | JoinQueue | LeaveQueue | Guess | Resign

# On the socket, from the relay.


@dataclass(frozen=True, slots=True)
class Admitted:
    name: str
    seat_waiting: bool  # the account is in a live match, and no connection holds its seat


FromLeague = Admitted | Waiting | SeatView | Error

"""One HTTP request to the online league."""

from collections.abc import Callable
from typing import TypeVar

from game import codec
from game.host.league.messages import PATH
from game.host.notice import Error
from game.host.wire import MAINTENANCE, SERVER_ERROR, read_answer
from game.ui.app.page import Page

T = TypeVar("T")

RETRY_SECONDS = 4
UNREACHABLE = Error("league_unreachable")


def is_unanswered(error: Error) -> bool:
    """Whether the request may have worked all the same."""
    return error.code in (UNREACHABLE.code, MAINTENANCE.code, SERVER_ERROR.code)


def request(
    page: Page,
    token: str | None,
    path: str,
    body: object,
    kind: type[T],
    done: Callable[[T], object],
    failed: Callable[[Error], object],
) -> None:
    """A GET if `body` is None. It ends in `done` or `failed`, inside a `Page.handler`."""

    def answered(status: int, text: str) -> None:
        match read_answer(kind if status == 200 else Error, text):
            case Error() as error:
                failed(error)
            # Not the league's own answer: a proxy's, that of a relay with no database, or none.
            case None if status in (0, 404, 504):
                failed(UNREACHABLE)
            case None:
                failed(Error.of(MAINTENANCE if status in (502, 503) else SERVER_ERROR))
            case answer:
                done(answer)

    page.platform.network.request(
        "GET" if body is None else "POST",
        f"{page.site.relay}{PATH}{path}",
        page.handler(answered),
        None if body is None else codec.dumps(body),
        token,
    )

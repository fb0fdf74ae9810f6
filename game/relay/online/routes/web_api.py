"""What every HTTP route of the league has in common: its guards, and JSON in and out."""

import logging
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from game import codec
from game.host.notice import Error
from game.host.wire import SERVER_ERROR
from game.relay.online.denials import Denied, count_try
from game.relay.online.store.accounts import NameTaken
from game.relay.online.store.threads import Busy
from game.relay.relay import Relay
from game.relay.settings import Limits
from game.relay.sockets.callers import address_of, origin_allowed
from game.relay.sockets.frames import read_message
from game.relay.sockets.rates import RateLimiter
from game.rules import Refused

T = TypeVar("T")

FOREIGN = Error("foreign_origin")
BUSY = Error("busy")
PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "86400",
}

log = logging.getLogger(__name__)


def answer(value: object, status: int = 200) -> web.Response:
    return web.json_response(text=codec.dumps(value), status=status)


async def body(request: web.Request, kind: type[T], limits: Limits) -> T:
    try:
        asked: T | Error = read_message(kind, (await request.read()).decode(), limits)
    except (UnicodeDecodeError, web.RequestPayloadError, ConnectionError):
        asked = Error("malformed", "A request is JSON in UTF-8.", reason="not_utf8")
    if isinstance(asked, Error):
        raise Denied(400, asked)
    return asked


def bearer(request: web.Request) -> str:
    return request.headers.get("Authorization", "").removeprefix("Bearer ")


def guard(relay: Relay) -> Middleware:
    """Checks the origin and the rate, lets allowed pages read the answer, and words each error."""
    settings = relay.settings
    requests = RateLimiter(relay.clock, settings.limits.league_requests_per_minute, 60)

    @web.middleware
    async def guarded(request: web.Request, handler: Handler) -> web.StreamResponse:
        if not origin_allowed(request, settings):
            return answer(FOREIGN, 403)
        response: web.StreamResponse
        try:
            if request.method == "OPTIONS":
                response = web.Response(status=204, headers=PREFLIGHT)
            else:
                count_try(requests, address_of(request, settings))
                response = await handler(request)
        except Exception as error:
            response = _explained(error)
        response.headers["Cache-Control"] = "no-store"
        if origin := request.headers.get("Origin"):
            response.headers["Access-Control-Allow-Origin"] = origin
        return response

    return guarded


def _explained(error: Exception) -> web.Response:
    match error:
        case Denied():
            response = answer(error.error, error.status)
            if error.retry_after:
                response.headers["Retry-After"] = str(error.retry_after)
            return response
        case Busy():
            return answer(BUSY, 503)
        case NameTaken():
            return answer(Error("name_taken", str(error)), 409)
        case Refused():
            return answer(Error.refusing("refused", error), 400)
        case codec.Malformed():
            message = f"That request could not be read: {error}."
            return answer(Error("malformed", message, reason="malformed_request"), 400)
        case web.HTTPRequestEntityTooLarge():
            return answer(Error("too_large", reason="request_too_large"), 413)
        case web.HTTPClientError():
            return answer(Error("no_such_route", "The league has no such route."), error.status)
    log.error("a request to the league failed", exc_info=error)
    return answer(Error.of(SERVER_ERROR), 500)

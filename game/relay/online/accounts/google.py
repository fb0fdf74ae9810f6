"""Google Sign-In, from the page's button to its session.

The page gets an address to leave for, and a secret. The provider sends the browser back to the
relay, which sends it on to the page with a ticket. Only the ticket and the secret together give a
session, so a sign-in cannot end in another browser than it began in, and no cookie is needed.
"""

import logging
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from hmac import compare_digest
from typing import Generic, TypeVar

from game.host.league.messages import STALE_SIGN_IN, GoogleFinish, GoogleRedirect, SignedIn
from game.host.notice import Error
from game.relay.clocks.clock import Clock, date_by
from game.relay.online.accounts.caller import Caller
from game.relay.online.accounts.membership import Membership
from game.relay.online.accounts.openid import Authorization, Provider, SignInFailed
from game.relay.online.denials import Denied, count_try
from game.relay.online.store.sessions import digest
from game.relay.settings import OpenIdClient
from game.rules import Refused

T = TypeVar("T")

PATIENCE_SECONDS = 600
MOST_PENDING = 10_000

UNREACHABLE = Error("provider_down")

log = logging.getLogger(__name__)


class Pending(Generic[T]):
    """Values that can each be taken once, for a while."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._values: OrderedDict[str, tuple[float, T]] = OrderedDict()

    def put(self, key: str, value: T) -> None:
        self._values[key] = self._clock.now() + PATIENCE_SECONDS, value
        if len(self._values) > MOST_PENDING:
            self._values.popitem(last=False)

    def take(self, key: str) -> T | None:
        until, value = self._values.pop(key, (0, None))
        return value if self._clock.now() < until else None


@dataclass(frozen=True, slots=True)
class _Away:
    attempt: Authorization
    site: str
    secret_hash: bytes


@dataclass(frozen=True, slots=True)
class _Back:
    subject: str
    secret_hash: bytes


def site_in(state: str) -> str:
    """Where a sign-in says that it began, so that even a relay that has forgotten it can lead back.

    Anyone can write a state, so check the answer.
    """
    try:
        return bytes.fromhex(state.partition(".")[2]).decode()
    except ValueError:
        return ""


class GoogleSignIn:
    def __init__(self, client: OpenIdClient, clock: Clock, membership: Membership) -> None:
        self._provider, self._clock, self._membership = Provider(client), clock, membership
        self._states, self._tickets = Pending[_Away](clock), Pending[_Back](clock)

    async def start(self, site: str, redirect_uri: str, address: str) -> GoogleRedirect:
        count_try(self._membership.sign_ins, address)
        attempt = Authorization(redirect_uri)
        state, secret = f"{secrets.token_urlsafe()}.{site.encode().hex()}", secrets.token_urlsafe()
        try:
            url = await self._provider.authorization_url(attempt, state)
        except SignInFailed as failure:
            log.warning("Google Sign-In could not start: %s", failure)
            raise Denied(502, UNREACHABLE) from None
        self._states.put(state, _Away(attempt, site, digest(secret)))
        return GoogleRedirect(url, secret)

    async def came_back(self, state: str, code: str | None) -> str | None:
        """Where to send the browser. None if the relay is not waiting for this state."""
        if not (away := self._states.take(state)):
            return None
        page = f"{away.site}#/account/google"
        if not code:
            return page
        try:
            subject = await self._provider.subject(away.attempt, code, date_by(self._clock))
        except SignInFailed as failure:
            log.warning("Google Sign-In was refused: %s", failure)
            return page
        ticket = secrets.token_urlsafe()
        self._tickets.put(ticket, _Back(subject, away.secret_hash))
        return f"{page}/{ticket}" + ("" if await self._membership.knows(subject) else "/new")

    async def finish(self, asked: GoogleFinish, caller: Caller) -> SignedIn:
        back = self._tickets.take(asked.ticket)
        if not back or not compare_digest(digest(asked.secret), back.secret_hash):
            raise Denied(403, STALE_SIGN_IN)
        try:
            return await self._membership.vouched_for(back.subject, asked.name, caller)
        except (Denied, Refused):
            self._tickets.put(asked.ticket, back)  # for another try at a name
            raise

"""Checks sessions, and keeps alive those that are used. A check never waits for a write."""

import asyncio
import logging
import sqlite3

from game.host.notice import Error
from game.relay.clocks.clock import Clock, date_by
from game.relay.online.hall import Hall
from game.relay.online.store import sessions
from game.relay.online.store.sessions import Session
from game.relay.online.store.threads import Store

# Renewing at every use would make each read a write.
RENEWAL_SECONDS = 3600
RENEWAL_PATIENCE_SECONDS = 0.25

log = logging.getLogger(__name__)


class SessionKeeper:
    def __init__(self, clock: Clock, store: Store, hall: Hall, lifetime: int) -> None:
        self._clock, self._store, self._hall, self._lifetime = clock, store, hall, lifetime
        self._renewals: dict[str, asyncio.Task[None]] = {}
        self._sign_outs = 0
        self._started = clock.now()
        self._offset = date_by(clock) - clock.now()
        self._following = asyncio.Lock()

    async def date(self) -> int:
        """Now, for sessions. If the system's date was corrected, those of this run move with it."""
        async with self._following:
            now, date = self._clock.now(), date_by(self._clock)
            if abs(jump := date - now - self._offset) >= RENEWAL_SECONDS:
                first, last = (at + self._offset + self._lifetime for at in (self._started, now))
                await self._store.write(sessions.shift_sessions, first - 1, last + 1, round(jump))
                self._offset += jump
        return int(date)

    async def expiry(self) -> int:
        """Of a session that is used now."""
        return await self.date() + self._lifetime

    async def admit(self, token: str) -> Session | Error:
        """No sign-out can come between this answer and the caller's next `await`."""
        renewed = False
        while True:
            sign_outs, date = self._sign_outs, await self.date()
            found = await self._store.read(sessions.find_session, token, date)
            if isinstance(found, Session) and not renewed and self._is_due(found, date):
                renewed = True
                if token not in self._renewals:
                    self._renewals[token] = asyncio.create_task(self._renew(token, date))
                await asyncio.wait([self._renewals[token]], timeout=RENEWAL_PATIENCE_SECONDS)
            if sign_outs == self._sign_outs:
                return found

    def sign_out(self, player: int, why: Error) -> None:
        """Call this as soon as the end of a session is stored."""
        self._sign_outs += 1
        self._hall.sign_out(str(player), why)

    def close(self) -> None:
        for renewal in self._renewals.values():
            renewal.cancel()

    def _is_due(self, session: Session, date: int) -> bool:
        return session.unused or abs(date + self._lifetime - session.expires_at) >= RENEWAL_SECONDS

    async def _renew(self, token: str, date: int) -> None:
        try:
            await self._store.write(sessions.extend_session, token, date + self._lifetime)
        except sqlite3.Error as error:
            log.warning("a session could not be renewed: %s", error)
        finally:
            del self._renewals[token]

"""Puts the league together, as an extension of the relay."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from aiohttp import web

from game.host.league.messages import PATH, SOCKET_PATH
from game.host.wire import SERVED_VERSIONS
from game.league.about import ABOUT_PATH, About
from game.relay.clocks.clock import Clock
from game.relay.online.accounts.google import GoogleSignIn
from game.relay.online.accounts.membership import Membership
from game.relay.online.accounts.passwords import Passwords
from game.relay.online.hall import Hall
from game.relay.online.health import DatabaseHealth
from game.relay.online.routes.accounts import GOOGLE_RETURN_PATH, GoogleRoutes, account_routes
from game.relay.online.routes.records import record_routes
from game.relay.online.routes.socket import SocketRoute
from game.relay.online.routes.web_api import answer, guard
from game.relay.online.store.copies import (
    UPGRADE_COPY_DAYS,
    copy_if_outdated,
    drop_old_upgrade_copy,
)
from game.relay.online.store.database import explaining
from game.relay.online.store.locks import claim_for_relay
from game.relay.online.store.meetings import load_meetings
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.relay.settings import OpenIdClient

REVIEW_SECONDS = 5

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class OnlineLeague:
    database: Path
    password_memory_kib: int
    google: OpenIdClient | None = None
    public_url: str | None = None

    def __call__(self, app: web.Application, relay: Relay) -> None:
        """Raises Unusable."""
        with ExitStack() as undo, explaining(self.database):
            undo.callback(claim_for_relay(self.database).release)
            _prepare(self.database)
            store, claim = Store(self.database), undo.pop_all()
        passwords = Passwords(self.password_memory_kib)
        health = DatabaseHealth(self.database, store, relay.clock)
        hall = Hall(relay, store)
        membership = Membership(relay, store, passwords, hall)
        relay.database = self.database
        relay.services.append(hall)
        relay.checks.append(health.fault)

        async def about(_: web.Request) -> web.Response:
            response = answer(About(SERVED_VERSIONS, google=self.google is not None))
            response.headers["Access-Control-Allow-Origin"] = "*"
            return response

        async def running(_: web.Application) -> AsyncIterator[None]:
            hall.meetings.add(await store.read(load_meetings))
            reviewing = asyncio.create_task(_keep_reviewing(membership, relay.clock, self.database))
            yield
            reviewing.cancel()
            membership.close()
            passwords.close()
            await health.close()
            await store.close()
            claim.close()

        app.cleanup_ctx.append(running)
        app.router.add_get(f"/{ABOUT_PATH}", about)
        app.router.add_get(f"/{SOCKET_PATH}", SocketRoute(relay, store, hall, membership).serve)
        api = web.Application(middlewares=[guard(relay)])
        api.add_routes(account_routes(membership, relay.settings))
        api.add_routes(record_routes(membership, store))
        if self.google:
            sign_in = GoogleSignIn(self.google, relay.clock, membership)
            google = GoogleRoutes(sign_in, relay.settings, self.public_url)
            api.router.add_post("/google/start", google.start)
            api.router.add_post("/google/finish", google.finish)
            app.router.add_get(f"/{GOOGLE_RETURN_PATH}", google.came_back, allow_head=False)
        app.add_subapp(f"/{PATH}", api)


def _prepare(database: Path) -> None:
    if not (database.exists() and database.stat().st_size):
        log.warning("There was no league in %s, so this is a new, empty one.", database.resolve())
    elif copy := copy_if_outdated(database):
        news = "Upgrading the database. A copy of it as it was stays in %s for %d days."
        log.warning(news, copy.resolve(), UPGRADE_COPY_DAYS)


async def _keep_reviewing(membership: Membership, clock: Clock, database: Path) -> None:
    due = asyncio.Event()
    while True:
        due.clear()
        clock.call_at(clock.now() + REVIEW_SECONDS, due.set)
        await due.wait()
        try:
            await membership.review()
            await asyncio.to_thread(drop_old_upgrade_copy, database, time.time())
        except Exception:
            log.exception("the league could not be reviewed")

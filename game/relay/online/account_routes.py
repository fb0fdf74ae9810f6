"""The HTTP routes for accounts."""

from aiohttp import web
from yarl import URL

from game.host.league_messages import (
    STALE_SIGN_IN,
    Credentials,
    GoogleFinish,
    GoogleStart,
    NewName,
    Nothing,
    Recovery,
    Reset,
)
from game.relay.callers import address_of, origin_of
from game.relay.online.denials import Denied
from game.relay.online.google import GoogleSignIn
from game.relay.online.membership import Membership
from game.relay.online.web_api import FOREIGN, answer, bearer, body
from game.relay.settings import Settings

# The operator registers this with Google, so it stays the same in every version.
GOOGLE_RETURN_PATH = "league/google"


def account_routes(membership: Membership, settings: Settings) -> web.RouteTableDef:
    routes, limits = web.RouteTableDef(), settings.limits

    @routes.post("/register")
    async def register(request: web.Request) -> web.Response:
        asked = await body(request, Credentials, limits)
        return answer(await membership.register(asked, address_of(request, settings)))

    @routes.post("/login")
    async def log_in(request: web.Request) -> web.Response:
        asked = await body(request, Credentials, limits)
        return answer(await membership.log_in(asked, address_of(request, settings)))

    @routes.post("/recover")
    async def recover(request: web.Request) -> web.Response:
        asked = await body(request, Recovery, limits)
        await membership.recover(asked, address_of(request, settings))
        return answer(Nothing())

    @routes.post("/reset")
    async def reset(request: web.Request) -> web.Response:
        asked = await body(request, Reset, limits)
        return answer(await membership.reset(asked, address_of(request, settings)))

    @routes.post("/logout")
    async def log_out(request: web.Request) -> web.Response:
        await membership.log_out(bearer(request))
        return answer(Nothing())

    @routes.post("/rename")
    async def rename(request: web.Request) -> web.Response:
        asked = await body(request, NewName, limits)
        session = await membership.session(bearer(request))
        return answer(NewName(await membership.rename(session, asked.name)))

    @routes.post("/delete")
    async def delete(request: web.Request) -> web.Response:
        await membership.delete(await membership.session(bearer(request)))
        return answer(Nothing())

    return routes


class GoogleRoutes:
    def __init__(self, google: GoogleSignIn, settings: Settings, public_url: str | None) -> None:
        self._google, self._settings, self._public_url = google, settings, public_url

    async def start(self, request: web.Request) -> web.Response:
        asked = await body(request, GoogleStart, self._settings.limits)
        relay_url = (self._public_url or str(request.url.origin())).rstrip("/")
        try:
            # Written afresh, so that the browser cannot read another origin into it than we do.
            site = URL(asked.site).with_fragment(None).with_user(None)
            allowed = origin_of(str(site)) in {origin_of(relay_url), *self._settings.origins}
        except ValueError:
            allowed = False
        if not allowed:
            raise Denied(403, FOREIGN)
        address = address_of(request, self._settings)
        return_to = f"{relay_url}/{GOOGLE_RETURN_PATH}"
        return answer(await self._google.start(str(site), return_to, address))

    async def came_back(self, request: web.Request) -> web.Response:
        query = request.query
        if onward := await self._google.came_back(query.get("state", ""), query.get("code")):
            raise web.HTTPSeeOther(onward, headers={"Cache-Control": "no-store"})
        raise web.HTTPBadRequest(
            text=f"{STALE_SIGN_IN.message} Go back to the game, and start again."
        )

    async def finish(self, request: web.Request) -> web.Response:
        asked = await body(request, GoogleFinish, self._settings.limits)
        return answer(await self._google.finish(asked, address_of(request, self._settings)))

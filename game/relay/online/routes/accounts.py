"""The HTTP routes for accounts."""

from collections.abc import Awaitable, Callable

from aiohttp import web
from yarl import URL

from game.host.league.messages import (
    Credentials,
    GoogleFinish,
    GoogleStart,
    NewName,
    NewPassword,
    Nothing,
    Password,
    Recovery,
    Reset,
)
from game.relay.online.accounts.caller import Caller
from game.relay.online.accounts.google import GoogleSignIn, site_in
from game.relay.online.accounts.membership import Membership
from game.relay.online.denials import Denied
from game.relay.online.routes.way_back import way_back
from game.relay.online.routes.web_api import FOREIGN, answer, bearer, body
from game.relay.settings import RelaySettings
from game.relay.sockets.callers import address_of, origin_of

# The operator registers this with Google, so it stays the same in every version.
GOOGLE_RETURN_PATH = "league/google"


def account_routes(membership: Membership, settings: RelaySettings) -> list[web.RouteDef]:
    def post(path: str, act: Callable[..., Awaitable[object]], *kinds: type) -> web.RouteDef:
        """`act` gets the body, if the route has a kind of one, and the caller."""

        async def handle(request: web.Request) -> web.Response:
            asked: list[object] = [await body(request, kind, settings.limits) for kind in kinds]
            return answer(await act(*asked, caller_of(request, settings)) or Nothing())

        return web.post(path, handle)

    return [
        post("/register", membership.register, Credentials),
        post("/login", membership.log_in, Credentials),
        post("/recover", membership.recover, Recovery),
        post("/reset", membership.reset, Reset),
        post("/password", membership.change_password, NewPassword),
        post("/recovery-code", membership.replace_code, Password),
        post("/rename", membership.rename, NewName),
        post("/logout", membership.log_out),
        post("/delete", membership.delete),
    ]


def caller_of(request: web.Request, settings: RelaySettings) -> Caller:
    return Caller(address_of(request, settings), bearer(request), lambda: bool(request.transport))


class GoogleRoutes:
    def __init__(
        self, google: GoogleSignIn, settings: RelaySettings, public_url: str | None
    ) -> None:
        self._google, self._settings, self._public_url = google, settings, public_url

    async def start(self, request: web.Request) -> web.Response:
        asked = await body(request, GoogleStart, self._settings.limits)
        if not (site := self._allowed(asked.site, request)):
            raise Denied(403, FOREIGN)
        address = address_of(request, self._settings)
        return_to = f"{self._relay_url(request)}/{GOOGLE_RETURN_PATH}"
        return answer(await self._google.start(site, return_to, address))

    async def came_back(self, request: web.Request) -> web.Response:
        state = request.query.get("state", "")
        if onward := await self._google.came_back(state, request.query.get("code")):
            raise web.HTTPSeeOther(onward, headers={"Cache-Control": "no-store"})
        elsewhere = None if self._settings.site else min(self._settings.origins, default=None)
        usual = f"{elsewhere or self._relay_url(request)}/"
        return way_back(self._allowed(site_in(state), request) or usual)

    async def finish(self, request: web.Request) -> web.Response:
        asked = await body(request, GoogleFinish, self._settings.limits)
        return answer(await self._google.finish(asked, caller_of(request, self._settings)))

    def _relay_url(self, request: web.Request) -> str:
        return (self._public_url or str(request.url.origin())).rstrip("/")

    def _allowed(self, address: str, request: web.Request) -> str | None:
        """The address, if it is on a site that this relay serves."""
        try:
            # Written afresh, so that the browser cannot read another origin into it than we do.
            site = str(URL(address).with_fragment(None).with_user(None))
            origins = {origin_of(self._relay_url(request)), *self._settings.origins}
            return site if origin_of(site) in origins else None
        except ValueError:
            return None

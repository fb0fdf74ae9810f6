"""The HTTP routes that read the league's records. None writes one: only a table makes a result."""

from aiohttp import web

from game import codec
from game.host.league.messages import NO_SUCH_MATCH
from game.league.history import Filter
from game.league.leaderboard import Leaderboard
from game.relay.online.accounts.membership import Membership
from game.relay.online.denials import Denied
from game.relay.online.routes.web_api import answer, bearer
from game.relay.online.store.matches import find_entry, history_page
from game.relay.online.store.rankings import board_page, load_profile
from game.relay.online.store.threads import Store


def record_routes(membership: Membership, store: Store) -> web.RouteTableDef:
    routes = web.RouteTableDef()

    async def player(request: web.Request) -> int:
        return (await membership.session(bearer(request))).player

    @routes.get("/profile")
    async def profile(request: web.Request) -> web.Response:
        session = await membership.session(bearer(request))
        return answer(await store.read(load_profile, session.player, session.name))

    @routes.get("/history")
    async def history(request: web.Request) -> web.Response:
        filter = codec.decode(Filter, request.query.get("filter", "all"))
        before = _number(request, "before")
        return answer(await store.read(history_page, await player(request), filter, before))

    @routes.get("/matches/{id}")
    async def match(request: web.Request) -> web.Response:
        if entry := await store.read(find_entry, await player(request), request.match_info["id"]):
            return answer(entry)
        raise Denied(404, NO_SUCH_MATCH)

    @routes.get("/leaderboards/{board}")
    async def leaderboard(request: web.Request) -> web.Response:
        board = codec.decode(Leaderboard, request.match_info["board"])
        offset = _number(request, "offset") or 0
        own = await player(request) if bearer(request) else None
        return answer(await store.read(board_page, board, offset, own))

    return routes


def _number(request: web.Request, name: str) -> int | None:
    if (text := request.query.get(name)) is None:
        return None
    if not (text.isdecimal() and len(text) < 16):
        raise codec.Malformed("expected a whole number", (name,))
    return int(text)

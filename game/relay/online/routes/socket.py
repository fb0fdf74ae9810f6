"""The league's websocket: a session's token first, then the queue and the table."""

from aiohttp import web

from game.host.league.messages import MATCH_ENDED, MATCH_LOST, Attend, ToLeague, Watch
from game.host.notice import Error
from game.host.wire import Goodbye
from game.relay.online.accounts.membership import Membership
from game.relay.online.hall import Hall
from game.relay.online.store.matches import find_entry
from game.relay.online.store.players import person
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.relay.sockets.connection import Connection

NO_TOKEN = Goodbye("unexpected", "The first message is attend or watch.", reason="no_token")


class SocketRoute:
    def __init__(self, relay: Relay, store: Store, hall: Hall, membership: Membership) -> None:
        self._relay, self._store, self._hall, self._membership = relay, store, hall, membership

    async def serve(self, request: web.Request) -> web.StreamResponse:
        return await self._relay.serve(request, ToLeague, self._talk)

    async def _talk(self, connection: Connection, first: ToLeague) -> None:
        if not isinstance(first, Attend | Watch):
            connection.close(NO_TOKEN)
            return
        session = await self._membership.admit(first.token)
        if isinstance(session, Error):
            connection.close(Goodbye.of(session))
            return
        hall = self._hall
        player = person(session.player, session.name)
        member = hall.enter(player, first.token, connection, session.rating)
        try:
            if isinstance(first, Attend):
                live = bool(hall.attend(member, connection, first.match))
            else:
                live = any(match.table.id == first.match for match in hall.live)
            if first.match and not live:
                stored = await self._store.read(find_entry, session.player, first.match)
                connection.send(MATCH_ENDED if stored else MATCH_LOST)
            async for message in connection:
                hall.receive(member, connection, message)
        finally:
            hall.leave(member, connection)

"""Finishes the deleting of accounts, in steps between which everyone else gets on."""

from game.relay.online.store import accounts
from game.relay.online.store.threads import Store

# The relay's own reads are brief. Another program's may last, and `finish` is called again.
TRIES = 20


class Erasure:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._owed, self._done = 1, 0  # the last run may have ended just after a deletion

    async def erase(self, player: int) -> None:
        await self._store.write(accounts.erase, player)
        self._owed += 1

    async def finish(self) -> None:
        if (owed := self._owed) == self._done:
            return
        while not await self._store.write(accounts.sweep):
            pass
        for _ in range(TRIES):
            if await self._store.empty_log():
                self._done = max(self._done, owed)
                return

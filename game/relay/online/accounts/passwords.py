"""Passwords and recovery codes."""

import asyncio
import secrets
from concurrent.futures import ThreadPoolExecutor
from unicodedata import normalize

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from game.relay.online.store.sessions import digest

# Without I, O, 0 and 1, which are misread. Twenty of these are 100 bits.
RECOVERY_ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"
# Each hash holds its memory cost for as long as it runs.
HASHES_AT_ONCE = 2


class Passwords:
    """Argon2id, off the event loop."""

    def __init__(self, memory_kib: int) -> None:
        self._hasher = PasswordHasher(time_cost=3, memory_cost=memory_kib, parallelism=1)
        self._threads = ThreadPoolExecutor(HASHES_AT_ONCE, "argon2")
        self._decoy = self._hasher.hash(secrets.token_bytes())

    async def hash(self, password: str) -> str:
        hashing = self._threads.submit(self._hasher.hash, _normal(password))
        return await asyncio.wrap_future(hashing)

    async def matches(self, hashed: str | None, password: str) -> bool:
        """Takes as long with no hash, so that time does not tell whether an account exists."""
        check = self._threads.submit(self._hasher.verify, hashed or self._decoy, _normal(password))
        try:
            return await asyncio.wrap_future(check)
        except VerificationError:
            return False

    def is_outdated(self, hashed: str) -> bool:
        return self._hasher.check_needs_rehash(hashed)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)


def new_recovery_code() -> str:
    return "-".join("".join(secrets.choice(RECOVERY_ALPHABET) for _ in range(5)) for _ in range(4))


def recovery_hash(code: str) -> bytes:
    """The same in any case, and with any spaces or dashes."""
    return digest("".join(filter(str.isalnum, _normal(code))).upper())


def _normal(text: str) -> str:
    """Two keyboards may spell one accented letter in two ways."""
    return normalize("NFKC", text)

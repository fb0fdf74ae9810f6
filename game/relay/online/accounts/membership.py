"""An account's life: registering, signing in and out, recovery, renaming and deleting.

A request whose reply was lost is simply sent again, and has the same effect. One that spends a name
or a recovery code leaves a receipt with its session, until that is first used. Meanwhile the same
request, with the password that it set, gets a new session and a new code.
"""

import asyncio
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from hmac import compare_digest
from sqlite3 import Connection

from game.host.league.messages import (
    NAME_NEEDED,
    SESSION_EXPIRED,
    SIGNED_IN_ELSEWHERE,
    Credentials,
    NewCode,
    NewPassword,
    Password,
    Recovery,
    Reset,
    SignedIn,
    check_password,
)
from game.host.notice import Error
from game.relay.names import vetted_name
from game.relay.online.accounts.erasure import Erasure
from game.relay.online.accounts.keeper import SessionKeeper
from game.relay.online.accounts.passwords import (
    HASHES_AT_ONCE,
    Passwords,
    new_recovery_code,
    recovery_hash,
)
from game.relay.online.denials import Denied, check_allowance, count_try
from game.relay.online.hall import Hall
from game.relay.online.store import accounts, sessions
from game.relay.online.store.accounts import Account, NameTaken
from game.relay.online.store.buckets import bucket
from game.relay.online.store.players import person
from game.relay.online.store.sessions import Session, digest
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.relay.sockets.rates import RateLimiter
from game.rules.names import name_key

MINUTE, HOUR, DAY = 60, 3600, 86_400

WRONG_PASSWORD = Error("wrong_password")
NOT_THE_PASSWORD = Error("wrong_password", reason="not_your_password")
NO_PASSWORD = Error("no_password")
WRONG_CODE = Error("wrong_code")
CHANGED = Error("changed")


class Membership:
    def __init__(self, relay: Relay, store: Store, passwords: Passwords, hall: Hall) -> None:
        clock, limits = relay.clock, relay.settings.limits
        self._store, self._passwords, self._hall = store, passwords, hall
        self._keeper = SessionKeeper(clock, store, hall, limits.session_days * DAY)
        self._erasure = Erasure(store)
        self.sign_ins = RateLimiter(clock, limits.sign_ins_per_minute, MINUTE)
        self._misses = RateLimiter(clock, limits.wrong_passwords_per_minute, MINUTE)
        self._guesses = RateLimiter(clock, limits.passwords_per_hour, HOUR)
        self._registrations = RateLimiter(clock, limits.registrations_per_hour, HOUR)
        self._recoveries = RateLimiter(clock, limits.recoveries_per_hour, HOUR)
        self._checking = asyncio.Semaphore(HASHES_AT_ONCE)

    async def register(self, asked: Credentials, address: str) -> SignedIn:
        name = vetted_name(asked.username)
        check_password(asked.password)
        count_try(self._registrations, address)
        hashed, code = await self._passwords.hash(asked.password), new_recovery_code()
        # A session's row may move and leave a copy, so it gets no more of a name than this.
        receipt = f"registered {bucket(asked.username)}".encode()

        def create(db: Connection) -> Account:
            return accounts.create_account(
                db, name, password_hash=hashed, recovery_hash=recovery_hash(code)
            )

        try:
            return await self._sign_in(create, code, receipt)
        except NameTaken:
            account = await self._repeated(name, asked.password, receipt, address)
            if not account:
                raise
        return await self._sign_in(_changing(account, hashed, code), code, receipt)

    async def log_in(self, asked: Credentials, address: str) -> SignedIn:
        count_try(self.sign_ins, address)
        account = await self._store.read(accounts.by_username, asked.username)
        hashed = account.password_hash if account else None
        known = await self._is_password(asked.username, hashed, address, asked.password)
        if not (known and account and hashed):
            raise Denied(403, WRONG_PASSWORD)
        outdated = self._passwords.is_outdated(hashed)
        renewed = await self._passwords.hash(asked.password) if outdated else None
        return await self._sign_in(_changing(account, renewed))

    async def recover(self, asked: Recovery | Reset, address: str) -> Account:
        count_try(self._recoveries, address)
        account = await self._store.read(accounts.by_username, asked.username)
        stored, given = account.recovery_hash if account else None, recovery_hash(asked.code)
        if compare_digest(given, stored or b"") and account:
            return account
        if isinstance(asked, Reset) and (
            account := await self._repeated(asked.username, asked.password, given, address)
        ):
            return account
        raise Denied(403, WRONG_CODE)

    async def reset(self, asked: Reset, address: str) -> SignedIn:
        check_password(asked.password)
        account = await self.recover(asked, address)
        hashed, code = await self._passwords.hash(asked.password), new_recovery_code()
        receipt = recovery_hash(asked.code)
        return await self._sign_in(_changing(account, hashed, code), code, receipt)

    async def change_password(self, session: Session, asked: NewPassword, address: str) -> None:
        check_password(asked.new_password)
        # Sent again after a lost reply, the request finds the new password in place.
        account = await self._proven(session, address, asked.password, asked.new_password)
        await self._store.write(_changing(account, await self._passwords.hash(asked.new_password)))

    async def replace_code(self, session: Session, asked: Password, address: str) -> NewCode:
        account, code = await self._proven(session, address, asked.password), new_recovery_code()
        await self._store.write(_changing(account, code=code))
        return NewCode(code, account.username or "")

    async def knows(self, google_subject: str) -> bool:
        return await self._store.read(accounts.by_google_subject, google_subject) is not None

    async def vouched_for(self, google_subject: str, name: str | None, address: str) -> SignedIn:
        if account := await self._store.read(accounts.by_google_subject, google_subject):
            return await self._sign_in(_changing(account))
        if name is None:
            raise Denied(409, NAME_NEEDED)
        chosen = vetted_name(name)
        count_try(self._registrations, address)
        return await self._sign_in(
            lambda db: (
                accounts.by_google_subject(db, google_subject)
                or accounts.create_account(db, chosen, google_subject=google_subject)
            )
        )

    async def session(self, token: str) -> Session:
        """Using a session keeps it alive."""
        found = await self.admit(token)
        if isinstance(found, Error):
            raise Denied(401, found)
        return found

    async def admit(self, token: str) -> Session | Error:
        """A sign-in elsewhere comes wholly before this, or wholly after."""
        return await self._keeper.admit(token)

    async def log_out(self, token: str) -> None:
        session = await self.session(token)
        if await self._store.write(sessions.end_session, token):
            self._keeper.sign_out(session.player, SESSION_EXPIRED)

    async def rename(self, session: Session, typed: str) -> str:
        name = typed if typed == session.name else vetted_name(typed)
        await self._store.write(accounts.rename, session.player, name)
        self._hall.rename(person(session.player, name))
        return name

    async def delete(self, session: Session) -> None:
        await self._erasure.erase(session.player)
        self._hall.erase(str(session.player))
        self._keeper.sign_out(session.player, SESSION_EXPIRED)
        with suppress(sqlite3.Error):  # the account is gone all the same, and `review` tries again
            await self._erasure.finish()

    async def review(self) -> None:
        """Catches up with what time and the operator's commands have done."""
        for id in await self._store.read(accounts.gone, self._hall.seated()):
            self._hall.erase(id)
        members = list(self._hall.members.values())
        tokens = [member.token for member in members]
        found = await self._store.read(sessions.find_sessions, tokens, await self._keeper.date())
        for member in members:
            if self._hall.members.get(member.player.id) is member:
                match found[member.token]:
                    case Error() as why:
                        self._hall.sign_out(member.player.id, why)
                    case Session(player, name):
                        self._hall.rename(person(player, name))
        await self._erasure.finish()

    def close(self) -> None:
        self._keeper.close()

    async def _is_password(
        self, username: str, hashed: str | None, address: str, *tried: str
    ) -> bool:
        """Whether one of them is. Only misses are counted, so a whole class can log in."""
        limits = (self._misses, address), (self._guesses, digest(name_key(username)))
        async with self._checking:  # or a burst of guesses would all pass before the first missed
            for limiter, key in limits:
                check_allowance(limiter, key)
            for password in tried:
                if await self._passwords.matches(hashed, password):
                    return True
                for limiter, key in limits:
                    limiter.take(key)
        return False

    async def _proven(self, session: Session, address: str, *tried: str) -> Account:
        count_try(self.sign_ins, address)
        account = await self._store.read(accounts.by_player, session.player)
        if not (account and account.username):
            raise Denied(409, NO_PASSWORD)
        if not await self._is_password(account.username, account.password_hash, address, *tried):
            raise Denied(403, NOT_THE_PASSWORD)
        return account

    async def _repeated(
        self, username: str, password: str, receipt: bytes, address: str
    ) -> Account | None:
        """The account, if this request has already worked and its reply was never used."""
        account = await self._store.read(accounts.by_username, username)
        if not account or not await self._store.read(sessions.has_receipt, account.player, receipt):
            return None
        known = await self._is_password(username, account.password_hash, address, password)
        return account if known else None

    async def _sign_in(
        self,
        find: Callable[[Connection], Account],
        code: str | None = None,
        receipt: bytes | None = None,
    ) -> SignedIn:
        """Whatever `find` makes or changes is in one transaction with the new session."""
        expires_at = await self._keeper.expiry()

        def start(db: Connection) -> tuple[Account, str]:
            account = find(db)
            return account, sessions.start_session(db, account.player, expires_at, receipt)

        account, token = await self._store.write(start)
        self._keeper.sign_out(account.player, SIGNED_IN_ELSEWHERE)
        return SignedIn(token, account.name, code, account.username if code else None)


def _changing(
    account: Account, password_hash: str | None = None, code: str | None = None
) -> Callable[[Connection], Account]:
    """The write that gives the account these secrets, where there are any."""

    def change(db: Connection) -> Account:
        # Hashing takes a while, and a password may be reset or a code used up meanwhile.
        if accounts.by_player(db, account.player) != account:
            raise Denied(409, CHANGED)
        if (password_hash or code) and (hashed := password_hash or account.password_hash):
            recovery = recovery_hash(code) if code else account.recovery_hash
            accounts.set_secrets(db, account.player, hashed, recovery)
        return account

    return change

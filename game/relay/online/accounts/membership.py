"""An account's life: registering, signing in and out, recovery, renaming and deleting.

A request whose reply was lost is simply sent again, and has the same effect. One that spends a name
or a recovery code leaves a receipt with its session, until that is first used. Meanwhile the same
request, with the password that it set, gets a new session and a new code.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from hmac import compare_digest
from sqlite3 import Connection

from game.host.league.messages import (
    CHANGED,
    NAME_NEEDED,
    SESSION_EXPIRED,
    SIGNED_IN_ELSEWHERE,
    Credentials,
    NewName,
    NewPassword,
    NewRecovery,
    Password,
    Recovery,
    Reset,
    SignedIn,
    check_password,
)
from game.host.notice import Error
from game.relay.names import vetted_name
from game.relay.online.accounts.caller import Caller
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
from game.relay.online.store import accounts, browsers, sessions
from game.relay.online.store.accounts import Account, NameTaken
from game.relay.online.store.buckets import bucket
from game.relay.online.store.players import person
from game.relay.online.store.sessions import Session, digest
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.relay.sockets.rates import RateLimiter
from game.rules.names import name_key

MINUTE, HOUR, DAY = 60, 3600, 86_400

Allowance = tuple[RateLimiter, Hashable]

WRONG_PASSWORD = Error("wrong_password")
NOT_THE_PASSWORD = Error("wrong_password", reason="not_your_password")
NO_PASSWORD = Error("no_password")
WRONG_CODE = Error("wrong_code")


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

    async def register(self, asked: Credentials, caller: Caller) -> SignedIn:
        name = vetted_name(asked.username)
        check_password(asked.password)
        count_try(self._registrations, caller.address)
        hashed, code = await self._passwords.hash(asked.password), new_recovery_code()
        # A session's row may move and leave a copy, so it gets no more of a name than this.
        receipt = f"registered {bucket(asked.username)}".encode()
        sign_in = partial(self._sign_in, caller, browser=asked.browser, code=code, receipt=receipt)

        def create(db: Connection) -> Account:
            return accounts.create_account(
                db, name, password_hash=hashed, recovery_hash=recovery_hash(code)
            )

        try:
            return await sign_in(create)
        except NameTaken:
            if not (account := await self._repeated(asked, receipt, caller)):
                raise
        return await sign_in(_changing(account, hashed, code))

    async def log_in(self, asked: Credentials, caller: Caller) -> SignedIn:
        count_try(self.sign_ins, caller.address)
        account = await self._store.read(accounts.by_username, asked.username)
        known = await self._opens(account, asked, caller)
        if not (known and account and account.password_hash):
            raise Denied(403, WRONG_PASSWORD)
        outdated = self._passwords.is_outdated(account.password_hash)
        renewed = await self._passwords.hash(asked.password) if outdated else None
        return await self._sign_in(caller, _changing(account, renewed), browser=asked.browser)

    async def recover(self, asked: Recovery, caller: Caller) -> None:
        await self._recovered(asked, caller)

    async def reset(self, asked: Reset, caller: Caller) -> SignedIn:
        check_password(asked.password)
        account = await self._recovered(asked, caller)
        hashed, code = await self._passwords.hash(asked.password), new_recovery_code()
        change, receipt = _changing(account, hashed, code), recovery_hash(asked.code)
        return await self._sign_in(
            caller, change, browser=asked.browser, code=code, receipt=receipt
        )

    async def change_password(self, asked: NewPassword, caller: Caller) -> NewRecovery:
        """Whoever knew the old password may have taken a recovery code, so that changes too."""
        check_password(asked.new_password)
        # Sent again after a lost reply, the request finds the new password in place.
        account = await self._proven(caller, asked.password, asked.new_password)
        return await self._new_code(caller, account, await self._passwords.hash(asked.new_password))

    async def replace_code(self, asked: Password, caller: Caller) -> NewRecovery:
        return await self._new_code(caller, await self._proven(caller, asked.password))

    async def knows(self, google_subject: str) -> bool:
        return await self._store.read(accounts.by_google_subject, google_subject) is not None

    async def vouched_for(self, google_subject: str, name: str | None, caller: Caller) -> SignedIn:
        if account := await self._store.read(accounts.by_google_subject, google_subject):
            return await self._sign_in(caller, _changing(account))
        if name is None:
            raise Denied(409, NAME_NEEDED)
        chosen = vetted_name(name)
        count_try(self._registrations, caller.address)
        return await self._sign_in(
            caller,
            lambda db: (
                accounts.by_google_subject(db, google_subject)
                or accounts.create_account(db, chosen, google_subject=google_subject)
            ),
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

    async def log_out(self, caller: Caller) -> None:
        session = await self.session(caller.token)
        if await self._store.write(sessions.end_session, caller.token):
            self._keeper.sign_out(session.player, SESSION_EXPIRED)

    async def rename(self, asked: NewName, caller: Caller) -> NewName:
        session = await self.session(caller.token)
        name = asked.name if asked.name == session.name else vetted_name(asked.name)
        await self._store.write(accounts.rename, session.player, name)
        self._hall.rename(person(session.player, name))
        return NewName(name)

    async def delete(self, caller: Caller) -> None:
        session = await self.session(caller.token)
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

    async def _opens(
        self, account: Account | None, asked: Credentials | Reset, caller: Caller
    ) -> bool:
        """A browser that has signed in before has tries of its own, which nobody can use up."""
        player = account.player if account else 0
        limits: list[Allowance] = [
            (self._misses, caller.address),
            (self._guesses, digest(name_key(asked.username))),
        ]
        if browser := await self._store.read(browsers.recognise, player, asked.browser):
            limits = [(self._guesses, browser)]
        return await self._is_password(account, limits, asked.password)

    async def _is_password(
        self, account: Account | None, limits: list[Allowance], *tried: str
    ) -> bool:
        """Whether one of them is. Only misses are counted, so a whole class can log in."""
        hashed = account.password_hash if account else None
        async with self._checking:  # or a burst of guesses would all pass before the first missed
            for limiter, key in limits:
                check_allowance(limiter, key)
            for password in tried:
                if await self._passwords.matches(hashed, password):
                    return True
                for limiter, key in limits:
                    limiter.take(key)
        return False

    async def _proven(self, caller: Caller, *tried: str) -> Account:
        session = await self.session(caller.token)
        count_try(self.sign_ins, caller.address)
        account = await self._store.read(accounts.by_player, session.player)
        if not (account and account.username):
            raise Denied(409, NO_PASSWORD)
        if not await self._is_password(account, [(self._guesses, session.player)], *tried):
            raise Denied(403, NOT_THE_PASSWORD)
        return account

    async def _recovered(self, asked: Recovery | Reset, caller: Caller) -> Account:
        count_try(self._recoveries, caller.address)
        account = await self._store.read(accounts.by_username, asked.username)
        stored, given = account.recovery_hash if account else None, recovery_hash(asked.code)
        if compare_digest(given, stored or b"") and account:
            return account
        if isinstance(asked, Reset) and (account := await self._repeated(asked, given, caller)):
            return account
        raise Denied(403, WRONG_CODE)

    async def _repeated(
        self, asked: Credentials | Reset, receipt: bytes, caller: Caller
    ) -> Account | None:
        """The account, if this request has already worked and its reply was never used."""
        account = await self._store.read(accounts.by_username, asked.username)
        if not account or not await self._store.read(sessions.has_receipt, account.player, receipt):
            return None
        return account if await self._opens(account, asked, caller) else None

    async def _new_code(
        self, caller: Caller, account: Account, hashed: str | None = None
    ) -> NewRecovery:
        code = new_recovery_code()
        caller.check_waiting()
        await self._store.write(_changing(account, hashed, code))
        return NewRecovery(code, account.username or "")

    async def _sign_in(
        self,
        caller: Caller,
        find: Callable[[Connection], Account],
        *,
        browser: str = "",
        code: str | None = None,
        receipt: bytes | None = None,
    ) -> SignedIn:
        """Whatever `find` makes or changes is in one transaction with the new session."""
        expires_at = await self._keeper.expiry()

        def start(db: Connection) -> tuple[Account, str]:
            account = find(db)
            if browser:
                browsers.remember(db, account.player, browser)
            return account, sessions.start_session(db, account.player, expires_at, receipt)

        caller.check_waiting()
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

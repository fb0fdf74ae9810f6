"""An account's life: registering, signing in and out, recovery, renaming and deleting."""

from hmac import compare_digest
from sqlite3 import Connection

from game.host.league_messages import (
    NAME_NEEDED,
    SESSION_EXPIRED,
    SIGNED_IN_ELSEWHERE,
    Credentials,
    Recovery,
    Reset,
    SignedIn,
    check_password,
)
from game.host.messages import Error
from game.relay.online.denials import Denied, count_try
from game.relay.online.hall import Hall
from game.relay.online.passwords import Passwords, new_recovery_code, recovery_hash
from game.relay.online.store import accounts, sessions
from game.relay.online.store.accounts import Account
from game.relay.online.store.players import person
from game.relay.online.store.sessions import Session, digest
from game.relay.online.store.threads import Store
from game.relay.rates import RateLimiter
from game.relay.relay import Relay
from game.rules.names import clean_name, name_key

MINUTE, HOUR, DAY = 60, 3600, 86_400

WRONG_PASSWORD = Error("wrong_password", "That username and password do not match.")
WRONG_CODE = Error("wrong_code", "That username and recovery code do not match.")


class Membership:
    def __init__(self, relay: Relay, store: Store, passwords: Passwords, hall: Hall) -> None:
        clock, limits = relay.clock, relay.settings.limits
        self._clock, self._store, self._passwords, self._hall = clock, store, passwords, hall
        self._lifetime = limits.session_days * DAY
        self.sign_ins = RateLimiter(clock, limits.sign_ins_per_minute, MINUTE)
        self._guesses = RateLimiter(clock, limits.passwords_per_hour, HOUR)
        self._registrations = RateLimiter(clock, limits.registrations_per_hour, HOUR)
        self._recoveries = RateLimiter(clock, limits.recoveries_per_hour, HOUR)
        self._erased = True  # the last run may have ended just after a deletion

    async def register(self, asked: Credentials, address: str) -> SignedIn:
        name = clean_name(asked.username)
        check_password(asked.password)
        count_try(self._registrations, address)
        hashed, code = await self._passwords.hash(asked.password), new_recovery_code()
        account = await self._store.write(
            accounts.create_account, name, password_hash=hashed, recovery_hash=recovery_hash(code)
        )
        return await self._sign_in(account, code=code)

    async def log_in(self, asked: Credentials, address: str) -> SignedIn:
        count_try(self.sign_ins, address)
        count_try(self._guesses, digest(name_key(asked.username)))
        account = await self._store.read(accounts.by_username, asked.username)
        hashed = account.password_hash if account else None
        if not (await self._passwords.matches(hashed, asked.password) and account and hashed):
            raise Denied(403, WRONG_PASSWORD)
        outdated = self._passwords.is_outdated(hashed)
        return await self._sign_in(
            account, await self._passwords.hash(asked.password) if outdated else None
        )

    async def recover(self, asked: Recovery | Reset, address: str) -> Account:
        count_try(self._recoveries, address)
        account = await self._store.read(accounts.by_username, asked.username)
        stored = account.recovery_hash if account else None
        if not (compare_digest(recovery_hash(asked.code), stored or b"") and account):
            raise Denied(403, WRONG_CODE)
        return account

    async def reset(self, asked: Reset, address: str) -> SignedIn:
        check_password(asked.password)
        account = await self.recover(asked, address)
        hashed = await self._passwords.hash(asked.password)
        return await self._sign_in(account, hashed, code=new_recovery_code())

    async def knows(self, google_subject: str) -> bool:
        return await self._store.read(accounts.by_google_subject, google_subject) is not None

    async def vouched_for(self, google_subject: str, name: str | None, address: str) -> SignedIn:
        account = await self._store.read(accounts.by_google_subject, google_subject)
        if account is None:
            if name is None:
                raise Denied(409, NAME_NEEDED)
            name = clean_name(name)
            count_try(self._registrations, address)
            account = await self._store.write(
                accounts.create_account, name, google_subject=google_subject
            )
        return await self._sign_in(account)

    async def session(self, token: str) -> Session:
        """Using a session keeps it alive."""
        found = await self._store.read(sessions.find_session, token, self._clock.now())
        if isinstance(found, Session) and self._due_for_renewal(found):
            found = await self.admit(token)
        if isinstance(found, Error):
            raise Denied(401, found)
        return found

    async def admit(self, token: str) -> Session | Error:
        """In line with the writes, so that a sign-in elsewhere comes wholly before or after."""
        now = self._clock.now()

        def renew(db: Connection) -> Session | Error:
            found = sessions.find_session(db, token, now)
            if isinstance(found, Session) and self._due_for_renewal(found):
                sessions.extend_session(db, token, int(now) + self._lifetime)
            return found

        return await self._store.write(renew)

    async def log_out(self, token: str) -> None:
        session = await self.session(token)
        if await self._store.write(sessions.end_session, token):
            self._hall.sign_out(str(session.player), SESSION_EXPIRED)

    async def rename(self, session: Session, typed: str) -> str:
        name = clean_name(typed)
        await self._store.write(accounts.rename, session.player, name)
        self._hall.rename(person(session.player, name))
        return name

    async def delete(self, session: Session) -> None:
        await self._store.write(accounts.erase, session.player)
        self._hall.erase(str(session.player))
        self._hall.sign_out(str(session.player), SESSION_EXPIRED)
        self._erased = not await self._store.empty_log()

    async def review(self) -> None:
        """Catches up with what time and the operator's commands have done."""
        for id in await self._store.read(accounts.gone, self._hall.seated()):
            self._hall.erase(id)
        members = list(self._hall.members.values())
        tokens = [member.token for member in members]
        found = await self._store.read(sessions.find_sessions, tokens, self._clock.now())
        for member in members:
            if self._hall.members.get(member.player.id) is member:
                match found[member.token]:
                    case Error() as why:
                        self._hall.sign_out(member.player.id, why)
                    case Session(player, name):
                        self._hall.rename(person(player, name))
        if self._erased:
            self._erased = not await self._store.empty_log()

    def _due_for_renewal(self, session: Session) -> bool:
        """Not at every use, which would make each read a write."""
        return self._clock.now() + self._lifetime - session.expires_at >= HOUR

    async def _sign_in(
        self, account: Account, password_hash: str | None = None, code: str | None = None
    ) -> SignedIn:
        """With `password_hash`, also replaces that, and the recovery code if there is a `code`."""
        expires_at = int(self._clock.now()) + self._lifetime

        def start(db: Connection) -> str:
            # Hashing takes a while, and a password may be reset or a code used up meanwhile.
            if accounts.by_player(db, account.player) != account:
                raise Denied(409, Error("changed", "The account has just changed. Try again."))
            if password_hash:
                recovery = recovery_hash(code) if code else account.recovery_hash
                accounts.set_secrets(db, account.player, password_hash, recovery)
            return sessions.start_session(db, account.player, expires_at)

        token = await self._store.write(start)
        self._hall.sign_out(str(account.player), SIGNED_IN_ELSEWHERE)
        return SignedIn(token, account.name, code)

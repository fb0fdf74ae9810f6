"""The relying party's half of OpenID Connect's code flow, with PKCE."""

import secrets
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import jwt
from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from game import codec
from game.relay.settings import GOOGLE, OpenIdClient

CLOCK_SKEW_SECONDS = 60
TIMEOUT = ClientTimeout(total=10)


class SignInFailed(Exception):
    """The message is for the log, and holds nothing that the provider or the browser sent."""


@dataclass(frozen=True, slots=True)
class Authorization:
    redirect_uri: str
    nonce: str = field(default_factory=secrets.token_urlsafe)
    verifier: str = field(default_factory=secrets.token_urlsafe)


@dataclass(frozen=True, slots=True)
class _Discovery:
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str


@dataclass(frozen=True, slots=True)
class _Tokens:
    id_token: str


class Provider:
    """Asks the provider nothing until somebody signs in."""

    def __init__(self, client: OpenIdClient) -> None:
        self._client = client
        self._discovery: _Discovery | None = None

    async def authorization_url(self, attempt: Authorization, state: str) -> str:
        challenge = urlsafe_b64encode(sha256(attempt.verifier.encode()).digest())
        url = URL((await self._discover()).authorization_endpoint).update_query(
            response_type="code",
            client_id=self._client.id,
            redirect_uri=attempt.redirect_uri,
            scope="openid profile",
            state=state,
            nonce=attempt.nonce,
            code_challenge=challenge.decode().rstrip("="),
            code_challenge_method="S256",
        )
        return str(url)

    async def subject(self, attempt: Authorization, code: str, now: float) -> str:
        """Who the provider says has signed in."""
        discovery = await self._discover()
        form = {
            "grant_type": "authorization_code",
            "code": code,
            "redirect_uri": attempt.redirect_uri,
            "code_verifier": attempt.verifier,
            "client_id": self._client.id,
            "client_secret": self._client.secret,
        }
        tokens = await _fetch(_Tokens, discovery.token_endpoint, form)
        # Sign-ins are rare, and fresh keys need no thought about their rotation.
        keys = await _fetch(dict[str, object], discovery.jwks_uri)
        return verified_subject(tokens.id_token, keys, self._client, attempt.nonce, now)

    async def _discover(self) -> _Discovery:
        if self._discovery is None:
            issuer = self._client.issuer
            url = f"{issuer.rstrip('/')}/.well-known/openid-configuration"
            found = await _fetch(_Discovery, url)
            if found.issuer != issuer:
                raise SignInFailed("the provider calls itself by another issuer")
            self._discovery = found
        return self._discovery


def verified_subject(
    id_token: str, keys: dict[str, Any], client: OpenIdClient, nonce: str, now: float
) -> str:
    issuers = [GOOGLE, "accounts.google.com"] if client.issuer == GOOGLE else [client.issuer]
    try:
        claims = jwt.decode(
            id_token,
            _signing_key(id_token, jwt.PyJWKSet.from_dict(keys)),
            algorithms=["RS256"],
            audience=client.id,
            # Times are checked below, by the relay's own clock.
            options={
                "require": ["iss", "sub", "exp", "nonce"],
                "verify_exp": False,
                "verify_iat": False,
                "verify_nbf": False,
            },
        )
    except KeyError:
        raise SignInFailed("the ID token is signed by an unknown key") from None
    except jwt.PyJWTError as error:
        raise SignInFailed(f"the ID token is not valid ({type(error).__name__})") from None
    if claims["iss"] not in issuers:
        raise SignInFailed("the ID token is from another issuer")
    # A token for several audiences must say that it was issued to us.
    alone = claims["aud"] in (client.id, [client.id])
    if claims.get("azp", client.id if alone else None) != client.id:
        raise SignInFailed("the ID token was issued to another client")
    if claims["nonce"] != nonce:
        raise SignInFailed("the ID token has the wrong nonce")
    if not isinstance(claims["exp"], int | float) or claims["exp"] + CLOCK_SKEW_SECONDS < now:
        raise SignInFailed("the ID token has expired")
    return str(claims["sub"])


def _signing_key(id_token: str, keys: jwt.PyJWKSet) -> jwt.PyJWK:
    """A provider with one key need not name it. Raises KeyError."""
    header = jwt.get_unverified_header(id_token)
    signing = [key for key in keys.keys if key.public_key_use in (None, "sig")]
    return signing[0] if "kid" not in header and len(signing) == 1 else keys[header["kid"]]


async def _fetch(kind: Any, url: str, form: dict[str, str] | None = None) -> Any:
    try:
        async with (
            ClientSession(timeout=TIMEOUT) as http,
            http.request("POST" if form else "GET", url, data=form, allow_redirects=False) as reply,
        ):
            if reply.status != 200:
                raise SignInFailed(f"{url} answered {reply.status}")
            return codec.loads(kind, await reply.text(errors="replace"))
    except (ClientError, TimeoutError, codec.Malformed) as error:
        raise SignInFailed(f"{url} gave no usable answer ({type(error).__name__})") from None

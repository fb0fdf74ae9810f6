"""The whole flow, against a real provider on loopback. Nothing here reaches Google."""

import json
import re
import socket
from dataclasses import replace

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric.rsa import generate_private_key
from yarl import URL

from game.relay.online.accounts.google import PATIENCE_SECONDS
from game.relay.online.accounts.openid import SignInFailed, verified_subject
from game.relay.online.league import OnlineLeague
from game.relay.settings import OpenIdClient
from tests.support.online import Person, call, files, league_relay, log_in, register
from tests.support.provider import google_relay, running_provider, visit
from tests.support.relay import RunningRelay


@pytest.fixture(scope="module")
def client():
    with running_provider() as client:
        yield client


@pytest.fixture
def relay(database, client):
    with google_relay(database, client) as relay:
        yield relay


class Trip:
    """From the page to the provider and back. `altered` changes what the provider is asked."""

    def __init__(self, relay, account, **altered):
        started = call(relay, "google/start", {"site": relay.url}).data
        self.relay, self.secret = relay, started["secret"]
        url = str(URL(started["url"]).update_query(altered))
        self.callback = visit(url, account, until=relay.url).removeprefix(relay.url)

    def come_back(self):
        self.answer = self.relay.request("GET", self.callback, allow_redirects=False)
        route = self.answer.headers.get("Location", "").partition("#/account/google/")[2]
        self.ticket, _, self.new = route.partition("/")
        return self

    def finish(self, name=None, **altered):
        asked = {"ticket": self.ticket, "secret": self.secret, "name": name}
        return call(self.relay, "google/finish", asked | altered)


def test_a_new_player_chooses_a_name_and_is_known_by_subject_from_then_on(relay):
    register(relay, "Taken")
    trip = Trip(relay, "subject-1").come_back()
    assert trip.answer.headers["Location"] == f"{relay.url}#/account/google/{trip.ticket}/new"
    tries = [trip.finish(name).code for name in (None, "taken", "Cipher")]
    assert tries == ["name_needed", "name_taken", "refused"]
    first = trip.finish("Ada").data
    assert (first["name"], first["recovery_code"]) == ("Ada", None)

    again = Trip(relay, "subject-1").come_back()
    assert (again.new, again.finish().data["name"]) == ("", "Ada")
    assert call(relay, "profile", token=first["token"]).code == "signed_in_elsewhere"
    assert Trip(relay, "subject-2").come_back().finish().code == "name_needed"


def test_a_google_account_has_no_password_and_no_recovery_code(relay):
    ada = Person(relay, "Ada", Trip(relay, "subject-1").come_back().finish("Ada").data["token"])
    assert ada.get("profile")["username"] is None
    assert ada.call("recovery-code", {"password": ""}).code == "no_password"
    assert log_in(relay, "Ada", "").code == "wrong_password"
    assert call(relay, "recover", {"username": "Ada", "code": ""}).code == "wrong_code"


def test_deleting_erases_the_google_identity(relay, database):
    ada = Person(relay, "Ada", Trip(relay, "subject-1").come_back().finish("Ada").data["token"])
    assert b"subject-1" in files(database)
    ada.call("delete", {})
    assert b"subject-1" not in files(database)
    assert Trip(relay, "subject-1").come_back().finish().code == "name_needed"


def test_signing_a_token_again_does_not_itself_spoil_it(relay):
    assert Trip(relay, "signed-again").come_back().finish("Ada").status == 200


@pytest.mark.parametrize(
    ("account", "altered", "reason"),
    [
        ("wrong-issuer", {}, "from another issuer"),
        ("wrong-audience", {}, "InvalidAudienceError"),
        ("wrong-signature", {}, "InvalidSignatureError"),
        ("unknown-key", {}, "unknown key"),
        ("unsigned", {}, "InvalidAlgorithmError"),
        ("ada", {"nonce": "another"}, "wrong nonce"),
        ("ada", {"code_challenge": "x" * 43}, "answered 400"),
    ],
)
def test_a_token_that_is_not_right_is_refused(relay, caplog, account, altered, reason):
    trip = Trip(relay, account, **altered).come_back()
    assert trip.answer.headers["Location"] == f"{relay.url}#/account/google"
    assert trip.finish("Ada").code == "stale_sign_in"
    assert reason in caplog.text


def test_an_expired_token_is_refused(relay, caplog):
    relay.clock.time += 2 * 3600
    assert not Trip(relay, "ada").come_back().ticket
    assert "has expired" in caplog.text


def test_a_wrong_used_or_old_state_is_refused(relay):
    assert Trip(relay, "ada", state="another").come_back().answer.status == 400
    used, old = Trip(relay, "ada"), Trip(relay, "ada")
    assert [used.come_back().answer.status for _ in range(2)] == [303, 400]
    relay.clock.time += PATIENCE_SECONDS + 1
    assert old.come_back().answer.status == 400


def test_a_stale_state_leads_back_to_where_it_began_and_never_to_a_stranger(relay):
    def way_back(state):
        page = relay.request("GET", "league/google", params={"state": state})
        assert page.content_type == "text/html"
        return re.search('href="(.*)"', page.body)[1].removesuffix("#/account/login")

    url = call(relay, "google/start", {"site": f"{relay.url}games/"}).data["url"]
    relay.clock.time += PATIENCE_SECONDS + 1
    assert way_back(URL(url).query["state"]) == f"{relay.url}games/"
    for state in "", "x.zz", f"x.{b'https://other.example/'.hex()}":
        assert way_back(state) == relay.url


def test_a_ticket_works_once_and_only_in_the_browser_that_set_out(relay):
    used, stolen, old = (Trip(relay, "ada").come_back() for _ in range(3))
    assert [used.finish("Ada").code for _ in range(2)] == [None, "stale_sign_in"]
    assert stolen.finish(secret=used.secret).code == "stale_sign_in"
    relay.clock.time += PATIENCE_SECONDS + 1
    assert old.finish().code == "stale_sign_in"


def test_a_player_who_says_no_is_sent_back_with_no_ticket(relay):
    assert Trip(relay, "").come_back().answer.headers["Location"].endswith("#/account/google")


@pytest.mark.parametrize("site", ["https://other.example/", "javascript:1", "", "http://[", "/"])
def test_a_ticket_is_never_sent_to_a_site_that_is_not_allowed(relay, site):
    assert call(relay, "google/start", {"site": site}).code == "foreign_origin"


def test_behind_a_proxy_the_provider_is_given_the_public_address(database, client):
    public = "https://relay.example/game"
    with RunningRelay(extensions=[OnlineLeague(database, 8, client, public)]) as relay:
        url = call(relay, "google/start", {"site": f"{public}/"}).data["url"]
    assert URL(url).query["redirect_uri"] == f"{public}/league/google"
    assert client.secret not in url


def test_a_provider_that_is_down_or_names_another_issuer_is_not_used(database, client):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        for issuer in f"http://127.0.0.1:{unused.getsockname()[1]}", f"{client.issuer}/":
            with google_relay(database, replace(client, issuer=issuer)) as relay:
                assert call(relay, "google/start", {"site": relay.url}).code == "provider_down"


def test_without_a_client_there_is_no_google_sign_in(database):
    with league_relay(database) as relay:
        assert json.loads(relay.request("GET", "league/").body) == {
            "versions": [1],
            "google": False,
        }
        assert call(relay, "google/start", {"site": relay.url}).code == "no_such_route"


@pytest.fixture(scope="module")
def subject():
    """Of a token with these claims, where the provider has keys with these ids."""
    key = generate_private_key(65537, 2048)
    public = jwt.algorithms.RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)

    def subject(kid="k", kids="k", **claims):
        usual = {"iss": "accounts.google.com", "sub": "7", "aud": "id", "exp": 100, "nonce": "n"}
        token = jwt.encode(usual | claims, key, "RS256", {"kid": kid} if kid else None)
        keys = {"keys": [public | {"kid": id} for id in kids]}
        return verified_subject(token, keys, OpenIdClient("id", "secret"), "n", now=0)

    return subject


@pytest.mark.parametrize(
    "token",
    [
        {},
        {"iss": "https://accounts.google.com"},
        {"aud": ["id"]},
        {"aud": ["api", "id"], "azp": "id"},
        {"kid": None},
    ],
)
def test_what_openid_connect_allows_is_accepted(subject, token):
    assert subject(**token) == "7"


@pytest.mark.parametrize(
    "token",
    [
        {"iss": "google.com"},
        {"aud": ["other"]},
        {"aud": ["other", "id"]},
        {"aud": ["other", "id"], "azp": "other"},
        {"kid": None, "kids": "kl"},
    ],
)
def test_a_token_for_another_or_by_an_unclear_key_is_not(subject, token):
    with pytest.raises(SignInFailed):
        subject(**token)

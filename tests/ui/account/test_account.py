"""The account screens and the session, in Tabs on a real relay."""

import subprocess
import sys

import pytest

from game.relay.online.accounts.membership import DAY
from game.saves.identity import save_device_name
from game.saves.session import load_session
from game.site import Site
from tests.support.matches import league
from tests.support.network import TabNetwork, World
from tests.support.online import PASSWORD, Person, call, log_in
from tests.support.provider import google_relay, running_provider, visit
from tests.support.relay import RunningRelay
from tests.support.signed_in import Driven, registered
from tests.support.tab import Tab
from tools.paths import ROOT

pytestmark = pytest.mark.league


def test_registering_shows_the_code_once_and_goes_on_to_where_the_guest_was_heading(world):
    ada = Driven(world, "history")
    ada.click("Register")
    for username, password, reason in ("Cipher", PASSWORD, "own players"), ("Ada", "x", "8 to 200"):
        ada.submit(username=username, password=password)
        assert reason in ada.text
    ada.submit(username="Ada", password=PASSWORD)
    code = ada.one("recovery-code").text
    ada.go("")
    ada.click("Download")
    assert f"Username: Ada\nRecovery code: {code}" in ada.platform.downloads[0][1]
    ada.click("I have saved it")
    assert (ada.route, "Online league" in ada.text) == ("history", True)
    assert not any(code in text or PASSWORD in text for text in ada.storage.texts.values())


def test_a_forgotten_password_is_reset_with_the_code(world):
    code, ada = Person(world.relay, "Ada").recovery_code, Driven(world, "profile")
    ada.click("Log in")
    ada.submit(username="Ada", password="forgotten")
    assert "do not match" in ada.text
    ada.click("Forgot password")
    ada.submit(username="Ada", code="wrong")
    assert "recovery code do not match" in ada.text
    ada.submit(username="Ada", code=code)
    ada.submit(password="a new password")
    assert ada.one("recovery-code").text != code
    ada.click("I have saved it")
    assert ada.route == "profile" and ada.controls("Delete account")


def code_works(world, tab):
    asked = {"username": "Ada", "code": tab.one("recovery-code").text}
    return call(world.relay, "recover", asked).status == 200


def send_and_lose_the_reply(tab, **fields):
    tab.platform.network.loses_replies = True
    tab.submit(**fields)
    tab.platform.network.loses_replies = False
    assert "No answer came" in tab.text


def test_the_code_stays_across_a_reload_and_a_new_visit_until_it_is_saved(world):
    ada = Driven(world, "account/register/history")
    ada.submit(username="Ada", password=PASSWORD)
    code = ada.one("recovery-code").text
    world.reload(ada.tab)
    home = Driven(world, "", storage=ada.storage)
    assert ada.one("recovery-code").text == home.one("recovery-code").text == code
    ada.click("I have saved it")
    home.page.storage_changed("session")
    assert ada.route == "history" and not home.all("recovery-code")
    ada.go("account/code/profile")
    assert ada.route == "profile" and code not in str(ada.storage.texts)


@pytest.mark.parametrize("then", ["register", "login"])
def test_after_a_lost_reply_to_register_either_form_ends_with_a_code(world, then):
    ada = Driven(world, "account/register/profile")
    send_and_lose_the_reply(ada, username="Ada", password=PASSWORD)
    world.reload(ada.tab)
    ada.go(f"account/{then}/profile")
    ada.submit(username="Ada", password=PASSWORD)
    assert code_works(world, ada)
    ada.click("I have saved it")
    assert "Username: Ada" in ada.text


def test_a_refused_registration_does_not_cost_the_owner_their_code(world):
    Person(world.relay, "Ada").get("profile")
    ada = Driven(world, "account/register/profile")
    ada.submit(username="Ada", password=PASSWORD)
    assert "taken" in ada.text
    ada.click("Log in instead")
    ada.submit(username="Ada", password=PASSWORD)
    assert ada.route == "profile"


@pytest.mark.parametrize("reloaded", [False, True])
def test_after_a_lost_reply_to_reset_the_same_code_still_ends_with_a_new_one(world, reloaded):
    code, ada = Person(world.relay, "Ada").recovery_code, Driven(world, "account/forgot")
    ada.submit(username="Ada", code=code)
    send_and_lose_the_reply(ada, password="a new password")
    if reloaded:
        world.reload(ada.tab)
        ada.submit(username="Ada", code=code)
        assert "same new password" in ada.text
    ada.submit(password="a new password")
    assert code_works(world, ada)


def test_the_password_is_changed_from_the_profile_even_if_a_reply_is_lost(world):
    ada = registered(world, route="profile")
    ada.click("Change password")
    ada.submit(password="a guess", new_password="a new password")
    assert "not your current password" in ada.text
    send_and_lose_the_reply(ada, password=PASSWORD, new_password="a new password")
    ada.submit(password=PASSWORD, new_password="a new password")
    assert "Password changed." in ada.text and code_works(world, ada)
    assert log_in(world.relay, "Ada", "a new password").status == 200


def test_a_guest_logs_in_on_the_way_to_changing_the_password(world):
    Person(world.relay, "Ada")
    ada = Driven(world, "account/password")
    ada.submit(username="Ada", password=PASSWORD)
    assert ada.controls("Current password")


@pytest.mark.parametrize("route", ["account/login", "account/register"])
def test_the_sites_privacy_policy_is_linked_where_a_player_signs_in(world, route):
    assert not Driven(world, route).controls("Privacy policy")
    site = Site(relay=world.relay.url, privacy_link="https://example.org/privacy")
    tab = Tab(route, site=site, network=TabNetwork(world))
    assert tab.controls("Privacy policy")[0]["href"] == site.privacy_link


@pytest.mark.parametrize("name", [None, "Ada"])
def test_a_sign_in_elsewhere_is_told_on_home_in_the_devices_league_too(world, name):
    ada = registered(world, route="profile")
    if name:
        save_device_name(ada.page.device, name)
    ada.click("Switch league")
    ada.click("On this device")
    ada.go("")
    world.wait(61)
    log_in(world.relay, "Ada")
    world.settle()
    assert "another device" in ada.text


def test_a_slow_login_opens_the_gate_that_the_player_went_back_to(world):
    Person(world.relay, "Ada")
    ada = Driven(world, "account/login/profile")
    ada.tab.submit(username="Ada", password=PASSWORD)
    ada.go("profile")
    assert ada.controls("Delete account")


def test_an_expired_session_has_its_screen_and_a_way_back(world):
    ada = registered(world, route="profile")
    world.relay.clock.time += 31 * DAY
    ada.go("history")
    assert ada.platform.title.startswith("Session expired")
    assert load_session(ada.page.device).token is None
    ada.click("Log in")
    ada.submit(username="Ada", password=PASSWORD)
    assert (ada.route, "Online league" in ada.text) == ("history", True)


@pytest.mark.parametrize("route", ["", "play", "profile"])
def test_a_sign_in_elsewhere_is_told_at_once(world, route):
    ada = registered(world)
    ada.go(route)
    log_in(world.relay, "Ada")
    world.settle()
    assert ada.platform.title.startswith("Signed in elsewhere")


def test_a_sign_in_elsewhere_does_not_take_a_solo_game_off_the_screen(world):
    ada = registered(world, route="profile")
    ada.go("solo/standard")
    log_in(world.relay, "Ada")
    world.settle()
    assert ada.all("draft") and "another device" in ada.one("notice").text


def test_a_sign_in_elsewhere_is_still_told_after_the_network_dropped(world):
    ada = registered(world, route="profile")
    spoken = list(ada.platform.spoken)
    ada.platform.network.cut()
    world.wait(1)
    assert ada.platform.spoken == spoken
    log_in(world.relay, "Ada")
    world.settle()
    assert ada.platform.title.startswith("Signed in elsewhere")


def test_signing_out_asks_and_ends_the_session_on_the_relay(world):
    ada = registered(world, route="profile")
    token = load_session(ada.page.device).token
    ada.click("Switch league")
    ada.click("Sign out")
    assert "forfeit" in ada.dom.all("dialog")[0].text
    ada.click("Sign out")
    assert Person(world.relay, "Ada", token).call("profile").status == 401
    assert token not in str(ada.storage.texts)
    ada.go("profile")
    assert ada.controls("Log in")


def test_renaming_and_deleting_an_account(world):
    Person(world.relay, "Bob")
    ada = registered(world, route="profile")
    ada.click("Change name")
    ada.submit(name="bob")
    assert "taken" in ada.text
    ada.submit(name="<i>Countess</i>")
    ada.go("play")
    assert "<i>Countess</i>" in ada.text
    ada.go("profile")
    ada.click("Delete account")
    ada.click("Delete")
    assert ada.route == "" and not ada.all("notice")
    assert "Countess" not in str(ada.storage.texts)
    assert log_in(world.relay, "Ada").status == 403


def test_a_backup_holds_nothing_of_the_session(world):
    ada = registered(world)
    token = load_session(ada.page.device).token
    ada.go("solo/easy")
    ada.miss()
    ada.go("backup")
    ada.click("Export to a file")
    ((_, backup),) = ada.platform.downloads
    assert "solo/easy" in backup and token in ada.storage.texts["session"]
    assert token not in backup and "session" not in backup


def test_with_site_data_blocked_an_account_lasts_as_long_as_the_page(world):
    Person(world.relay, "Ada")
    ada = Driven(world, "profile")
    ada.storage.blocked = True
    ada.click("Log in")
    ada.submit(username="Ada", password=PASSWORD)
    assert ada.controls("Delete account")


def test_a_relay_with_no_database_offers_no_account():
    with RunningRelay() as relay:
        guest = Driven(World(relay), "play")
        assert guest.controls("Name") and not guest.controls("Log in")
        guest.go("account/login")
        assert "no online league" in guest.text


def test_google_is_offered_only_where_it_is_set_up(world, tmp_path):
    assert not Driven(world, "account/login").controls("Continue with Google")
    with (
        running_provider() as client,
        google_relay(tmp_path / "other.db", client, origins=["https://example.org"]) as relay,
    ):

        def trip(account):
            tab = Driven(World(relay), "account/login/profile")
            tab.click("Continue with Google")
            back = visit(tab.platform.left_for, account, until=tab.platform.address)
            tab.platform.history.append(back.partition("#/")[2])
            tab.world.reload(tab.tab)
            assert tab.route in ("account/login/profile", "profile")  # with no ticket left in it
            return tab

        refused = trip("")
        assert "did not finish" in refused.text
        refused.click("Start again")
        assert refused.controls("Continue with Google")
        trip("subject-1").submit(name="Ada")
        again = trip("subject-1")
        assert again.route == "profile" and "Ada" in again.text


def test_solo_loads_nothing_of_the_online_league_even_when_signed_in():
    script = """
import sys
from game.site import Site
from tests.support.platform import FakeStorage
from tests.support.tab import Tab
storage = FakeStorage({"identity": '{"version":1,"league":"online","account":"Ada"}'})
tab = Tab("solo/standard", storage=storage, site=Site(relay="http://127.0.0.1/"))
tab.win()
Tab("", site=Site(relay="http://127.0.0.1/"))
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    words = "online", "league", "account", "session", "signing_in"
    assert "game.ui.solo.solo" in modules
    assert [m for m in modules if m.startswith("game") and any(w in m for w in words)] == []


def test_register_suggests_the_name_on_this_device(world):
    tab = world.tab("account/register", storage=league(name="Ada"))
    assert tab.dom.all("input", name="username")[0]["value"] == "Ada"

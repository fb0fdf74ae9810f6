"""The relay stalls, dies or restarts under each request that changes an account."""

import pytest

from game.saves.session import load_session
from tests.support.online import PASSWORD, Person, call, log_in
from tests.support.signed_in import Driven, registered

pytestmark = pytest.mark.league

NEW = "a new password"


class Outage:
    """`begin` comes before a tap, `last` after it, and `end` when the relay is back."""

    def __init__(self, world, kind):
        self.world, self.kind, self.arrives = world, kind, kind != "killed before"

    def begin(self, tab):
        self.network = tab.platform.network
        match self.kind:
            case "stalled":
                self.network.stall()
            case "killed before":
                self.world.kill()
            case "killed after":
                self.network.switch()
                self.network.loses_replies = True

    def last(self):
        if self.kind == "killed after":
            self.world.kill()
            self.network.loses_replies = False
        self.world.wait(16)

    def end(self):
        self.network.resume() if self.kind == "stalled" else self.world.restart()
        self.world.wait(16)


@pytest.fixture(params=["stalled", "killed before", "killed after"])
def outage(world, request):
    return Outage(world, request.param)


def submit_into(outage, tab, **fields):
    outage.begin(tab)
    tab.submit(**fields)
    outage.last()


def shows_a_code_that_works(world, tab):
    asked = {"username": "Ada", "code": tab.one("recovery-code").text}
    return call(world.relay, "recover", asked).status == 200 and not tab.all("notice")


@pytest.mark.parametrize("reloaded", [False, True])
def test_deleting(world, outage, reloaded):
    ada = registered(world, route="profile")
    ada.click("Delete account")
    outage.begin(ada)
    ada.tab.click("Delete")
    assert "One moment" in ada.text and not ada.controls("Cancel")
    world.settle()
    outage.last()
    if reloaded:
        world.reload(ada.tab)
    assert "may have been deleted" in ada.one("notice").text
    outage.end()
    assert ("Account deleted" if outage.arrives else "was not deleted") in ada.one("notice").text
    assert ada.route == ("" if outage.arrives else "profile") and "be reached" not in ada.text
    assert log_in(world.relay, "Ada").status == (403 if outage.arrives else 200)


def test_a_session_that_merely_ran_out_is_not_taken_for_a_deletion(world):
    ada = registered(world, route="profile")
    ada.click("Delete account")
    world.kill()
    ada.click("Delete")
    world.relay.clock.time += 31 * 86_400
    world.restart()
    world.wait(5)
    assert ada.platform.title.startswith("Session expired") and "deleted" not in ada.text


def test_renaming(world, outage):
    ada = registered(world, route="profile")
    ada.click("Change name")
    submit_into(outage, ada, name="Countess")
    assert "may have changed" in ada.one("notice").text
    outage.end()
    name = "Countess" if outage.arrives else "Ada"
    assert f"Your name is {name}." in ada.one("notice").text and ada.dom.all("h2")[0].text == name


def test_registering(world, outage):
    ada = Driven(world, "account/register/profile")
    submit_into(outage, ada, username="Ada", password=PASSWORD)
    assert "may have been made" in ada.text
    outage.end()
    assert shows_a_code_that_works(world, ada)


def test_logging_in(world, outage):
    Person(world.relay, "Ada")
    ada = Driven(world, "account/login/profile")
    submit_into(outage, ada, username="Ada", password=PASSWORD)
    assert "No answer came" in ada.text
    outage.end()
    assert "Username: Ada" in ada.text


def test_resetting_the_password(world, outage):
    code, ada = Person(world.relay, "Ada").recovery_code, Driven(world, "account/forgot")
    ada.submit(username="Ada", code=code)
    submit_into(outage, ada, password=NEW)
    assert "may have changed" in ada.text
    outage.end()
    assert shows_a_code_that_works(world, ada) and log_in(world.relay, "Ada", NEW).status == 200


@pytest.mark.parametrize(
    ("form", "password"), [("Change password", NEW), ("New recovery code", PASSWORD)]
)
def test_changing_a_secret(world, outage, form, password):
    ada = registered(world, route="profile")
    ada.click(form)
    submit_into(
        outage, ada, password=PASSWORD, **({"new_password": NEW} if password == NEW else {})
    )
    assert "may have" in ada.text
    outage.end()
    assert shows_a_code_that_works(world, ada)
    assert log_in(world.relay, "Ada", password).status == 200


def test_a_secret_left_in_doubt_is_told_of_until_there_is_a_new_code(world):
    ada = registered(world, route="profile")
    ada.click("Change password")
    ada.platform.network.loses_replies = True
    ada.submit(password=PASSWORD, new_password=NEW)
    ada.platform.network.loses_replies = False
    ada.go("profile")
    assert "get a new recovery code" in ada.one("notice").text
    world.reload(ada.tab)
    assert "get a new recovery code" in ada.one("notice").text
    ada.click("New recovery code")
    ada.submit(password=NEW)
    assert shows_a_code_that_works(world, ada)


def test_signing_out(world, outage):
    ada = registered(world, route="profile")
    token = load_session(ada.page.device).token
    ada.click("Switch league")
    ada.click("Sign out")
    outage.begin(ada)
    ada.click("Sign out")
    outage.last()
    outage.end()
    assert token not in str(ada.storage.texts)
    assert call(world.relay, "profile", token=token).status == 401


def test_a_browser_that_has_signed_in_before_logs_in_while_others_guess(world):
    ada, stranger = registered(world, route="profile"), Driven(world, "account/login")
    for name in "Switch league", "Sign out", "Sign out":
        ada.click(name)
    for _ in range(30):
        log_in(world.relay, "Ada", "a guess")
    ada.go("account/login/profile")
    for tab in stranger, ada:
        tab.submit(username="Ada", password=PASSWORD)
    assert "Too many tries" in stranger.text and "Username: Ada" in ada.text

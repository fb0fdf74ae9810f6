"""The online league in real browsers, on a real relay whose clock the test moves."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.support.online import PASSWORD, Person, league_relay, secret
from tests.support.player import DESKTOP
from tests.support.provider import google_relay, running_provider
from tools.site.build import build_site
from tools.static_host import StaticHost

GOOGLES_LIGHT_BUTTON = {
    "background-color": "rgb(255, 255, 255)",
    "border-color": "rgb(116, 119, 117)",
    "color": "rgb(31, 31, 31)",
}


def link(player, name):
    return player.page.get_by_role("link", name=name)


def heading(player, name):
    return player.page.get_by_role("heading", name=name)


def send_credentials(player, name):
    player.page.get_by_label("Username").fill(name)
    player.page.get_by_label("Password").fill(PASSWORD)
    player.page.keyboard.press("Enter")


def register(player, name):
    """From the gate."""
    link(player, "Register").click()
    send_credentials(player, name)
    expect(player.find("recovery-code")).to_be_visible()
    player.button("I have saved it").click()


def queue(player):
    player.go("play")
    player.page.get_by_role("radio", name="Ranked").check()
    player.button("Find match").click()


def take_round(relay, winner, loser):
    for player in winner, loser:
        expect(player.find("draft")).to_be_visible()
    if loser.find("your-turn").count():
        loser.guess(secret(relay)[::-1])
    expect(winner.find("your-turn")).to_be_visible()
    winner.guess(secret(relay))
    for player in winner, loser:
        expect(player.find("draft")).to_have_count(0)


def expect_standings(player, rating, opponent):
    player.go("leaderboards")
    expect(player.page.locator(".podium")).to_contain_text("Ada")
    player.standings = player.page.locator(".podium").inner_text().replace("you", "").split()
    player.go("history")
    expect(player.page.locator(".entry")).to_contain_text(f"vs {opponent}")
    expect(player.page.locator(".entry")).to_contain_text(f"{rating} Rating")


def test_two_people_meet_in_ranked_and_their_records_outlast_the_relay(
    built_site, new_player, tmp_path
):
    database = tmp_path / "league.db"
    with league_relay(database, site=built_site) as relay:
        ada, bob = new_player(relay.url), new_player(relay.url, viewport=DESKTOP)
        for player, name in (ada, "Ada"), (bob, "<b>Bob</b>"):
            register(player.open("play"), name)
            expect(heading(player, "Select Match")).to_contain_text("Online league")
            queue(player)
        take_round(relay, ada, bob)
        relay.advance(5)
        take_round(relay, ada, bob)
        for player, outcome, change in (ada, "won", "+16"), (bob, "lost", "-16"):
            expect(player.find("outcome")).to_have_attribute("data-outcome", outcome)
            expect(player.page.locator("main")).to_contain_text(change)
        expect_standings(ada, "+16", "<b>Bob</b>")
        expect_standings(bob, "-16", "Ada")
        before = ada.standings
        assert before == bob.standings and {"16", "-16"} < set(before)
        relay.until(lambda: relay.core.health()["league_players"] == 2)  # no socket is half open

    with league_relay(database, site=built_site, port=relay.port) as relay:
        ada.reload()
        expect_standings(ada, "+16", "<b>Bob</b>")
        expect_standings(bob, "-16", "Ada")
        assert before == ada.standings == bob.standings

        bob.go("profile")
        bob.button("Delete account").click()
        bob.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
        expect(bob.page).to_have_url(f"{relay.url}#/")
        expect_standings(ada, "+16", "Deleted player")
        assert "<b>Bob</b>" not in ada.standings
        ada.page.locator(".entry").click()
        expect(heading(ada, "Match details")).to_be_visible()
        expect(ada.page.locator("main")).to_contain_text("Deleted player")
        ada.page.close()  # before its relay does


def test_a_second_sign_in_ends_the_first_and_forfeits_its_match(built_site, new_player, tmp_path):
    with league_relay(tmp_path / "league.db", site=built_site) as relay:
        phone, laptop = new_player(relay.url), new_player(relay.url, viewport=DESKTOP)
        expect(link(phone.open("play"), "Register")).to_be_visible()
        phone.assert_accessible()
        register(phone, "Ada")
        bob = Person(relay, "Bob")
        bob.queue()
        queue(phone)
        expect(phone.find("draft")).to_be_visible()

        link(laptop.open("history"), "Log in").click()
        expect(heading(laptop, "Log in")).to_be_visible()
        expect(laptop.button("Google")).to_have_count(0)
        laptop.assert_accessible()
        send_credentials(laptop, "ada")
        expect(heading(phone, "Signed in elsewhere").first).to_be_visible()
        phone.assert_accessible()
        assert '"token":null' in phone.stored("session")
        assert bob.verdict()["outcome"] == "won"
        expect(heading(laptop, "History")).to_be_visible()
        laptop.go("profile")
        laptop.go("history")
        expect(laptop.page.locator(".entry")).to_contain_text("Forfeited")
        laptop.page.close()


def test_a_site_on_another_origin_signs_in_with_google_and_plays(new_player, tmp_path):
    with ExitStack() as stack:
        host = stack.enter_context(StaticHost(tmp_path / "site", "/game/"))
        client = stack.enter_context(running_provider())
        origins = [host.url.removesuffix("/game/")]
        relay = stack.enter_context(google_relay(tmp_path / "league.db", client, origins=origins))
        (tmp_path / "site.toml").write_text(f'relay = "{relay.url}"')
        build_site(tmp_path / "site", tmp_path / "site.toml")

        ada = new_player(host.url).open("play")
        link(ada, "Log in").click()
        google = ada.button("Continue with Google")
        for part, colour in GOOGLES_LIGHT_BUTTON.items():
            expect(google).to_have_css(part, colour)
        expect(google.locator("svg")).to_be_visible()
        google.click()
        ada.page.get_by_label("Account").fill("subject-1")
        ada.button("Allow").click()
        ada.page.get_by_role("textbox", name="Name").fill("Ada")
        ada.page.keyboard.press("Enter")
        expect(ada.page).to_have_url(f"{host.url}#/play")
        expect(heading(ada, "Select Match")).to_contain_text("Online league")

        bob = Person(relay, "Bob")
        bob.queue()
        queue(ada)
        expect(ada.find("draft")).to_be_visible()
        bob.news()
        bob.call("logout", {})
        expect(ada.find("outcome")).to_have_attribute("data-outcome", "won")
        link(ada, "Match details").click()
        expect(heading(ada, "Match details")).to_be_visible()
        expect(ada.page.locator("main")).to_contain_text("+16")
        ada.page.close()

"""Languages, through the real build and loader. The pseudo-language stands in for German."""

import re

import pytest
from babel.messages.pofile import write_po
from playwright.sync_api import expect

from game.site import Site
from tests.browser.test_platform import TRY_TO_UPDATE, wait_until_installed
from tests.support.matches import NOON
from tests.support.player import PATIENCE_MS
from tests.support.pseudo import bypassed, pseudo, pseudo_catalogue
from tests.support.stills import HOLD_PYTHON, hand_over_unnoticed
from tools.languages.translations import translations
from tools.site.build import assemble, hashed_files
from tools.static_host import StaticHost

FRENCH = 'msgid "Settings"\nmsgstr "Réglages"\n'
UNTIL_GERMAN_IS_KEPT = """async patience => {
    const giveUp = AbortSignal.timeout(patience);
    while (!(await caches.match(loader.release.languages.de.path))) giveUp.throwIfAborted();
}"""


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    with (folder / "de.po").open("wb") as file:
        write_po(file, pseudo_catalogue())
    (folder / "fr.po").write_text(FRENCH, encoding="utf-8")
    return folder


def languages_fetched(host):
    return {*re.findall(r"/language-(\w+)-", " ".join(host.requested))}


def test_the_browsers_language_decides_until_the_player_picks(new_player, languages, tmp_path):
    assemble(Site(), hashed_files(), translations(languages)).write(tmp_path)
    with StaticHost(tmp_path, "/game/") as host:
        player = new_player(host.url, locale="de-AT")
        page = player.page
        page.add_init_script(HOLD_PYTHON)
        page.clock.set_fixed_time(NOON)
        page.goto(f"{host.url}#/daily")
        expect(page.get_by_role("status")).to_have_text(pseudo("Loading the game…"))
        expect(page.locator("html")).to_have_attribute("lang", "de")
        assert "10. März" in page.title()
        assert not bypassed(page.locator("meta[name=description]").get_attribute("content"))
        hand_over_unnoticed(player)
        assert languages_fetched(host) == {"de"}

        player.go("settings")
        host.failing.append("fr.json")
        page.get_by_role("radio", name="Français").click()
        expect(page.locator("#toast")).to_be_visible()
        expect(page.get_by_role("radio", name="Deutsch")).to_be_checked()
        host.failing.clear()
        player.errors.clear()
        page.get_by_role("radio", name="Français").click()
        expect(page.get_by_role("heading", name="Réglages")).to_be_visible()
        expect(page.get_by_text("model-translated")).to_be_visible()
        page.goto("about:blank")
        page.goto(host.url)
        expect(page.get_by_role("link", name="Réglages")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", "fr")


def test_a_language_stays_offline_across_an_update(new_player, languages, tmp_path):
    assemble(Site(), hashed_files(), translations(languages)).write(tmp_path / "site")
    with StaticHost(tmp_path / "site", "/game/") as host:
        player = new_player(host.url, locale="de", service_workers="allow").open("settings")
        wait_until_installed(player)
        player.page.evaluate(UNTIL_GERMAN_IS_KEPT, PATIENCE_MS)
        (tmp_path / "de.po").write_text(FRENCH.replace("Réglages", "Neu"), encoding="utf-8")
        (tmp_path / "fr.po").write_text(FRENCH, encoding="utf-8")
        assemble(Site(), hashed_files(), translations(tmp_path)).write(tmp_path / "site")
        assert player.page.evaluate(TRY_TO_UPDATE) == "installed"
        assert "fr" not in languages_fetched(host)
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.button(pseudo("Update")).click()
    expect(player.page.get_by_role("heading", name="Neu")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "date", "first_day", "codes"),
    [("en-US", "Mar 10", "Sunday", "1,296"), ("es-MX", "10 mar", "domingo", "1,296")],
)
def test_the_browsers_region_decides_numbers_dates_and_weeks(
    new_player, locale, date, first_day, codes
):
    player = new_player(locale=locale)
    player.page.clock.set_fixed_time(NOON)
    assert date in player.open("daily").page.title()
    player.button(re.compile("Lens|Lupa")).click()
    expect(player.find("lens-count")).to_have_text(codes)
    player.go("archive")
    expect(player.page.locator("th abbr").first).to_have_attribute("title", first_day)

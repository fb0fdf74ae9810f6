"""Working offline, updating, and recovering from a bad upload."""

import json
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from game.site import Site
from tests.support.player import PATIENCE_MS
from tools.bench.harness import run_python
from tools.site.build import assemble, hashed_files
from tools.static_host import StaticHost

GAME = "solo/standard"
UNTIL_KEPT = """async ([path, patience]) => {
    const giveUp = AbortSignal.timeout(patience);
    while (!(await caches.match(path))) {
        giveUp.throwIfAborted();
        await new Promise(requestAnimationFrame);
    }
}"""
NEVER_IDLE = "requestIdleCallback = (run, { timeout } = {}) => timeout && setTimeout(run)"
TRY_TO_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise(changed => installing.addEventListener("statechange", changed));
    return installing.state;
}"""
WATCH_WAITING_WORKER = """async scope => {
    window.worker = (await navigator.serviceWorker.getRegistration(scope)).waiting;
}"""
CUT_THE_KEPT_GAME_IN_HALF = """async () => {
    const cache = await caches.open((await caches.keys())[0]), path = loader.release.binaries[2];
    const whole = await (await cache.match(path)).blob();
    await cache.put(path, new Response(whole.slice(0, whole.size / 2)));
}"""


def wait_until_installed(player):
    player.page.wait_for_function("navigator.serviceWorker.controller !== null")


@pytest.mark.parametrize("prefix", ["/", "/games/code-breaker/"])
def test_after_one_visit_it_starts_cold_with_the_server_stopped(new_player, built_site, prefix):
    with StaticHost(built_site, prefix) as host:
        player = new_player(host.url, service_workers="allow").open()
        wait_until_installed(player)
        devtools = player.page.context.new_cdp_session(player.page)
        app = devtools.send("Page.getAppManifest")
        assert (app["errors"], app["manifest"]["id"]) == ([], host.url)
        devtools.send("Network.clearBrowserCache")
    offline = player.another_tab()
    offline.page.add_init_script(NEVER_IDLE)
    player.page.close()
    offline.page.goto(f"{host.url}index.html?from=home#/solo/expert")
    offline.ready().button("Hint").click()
    expect(offline.find("assisted")).to_be_visible()
    for route in "puzzles", "puzzles/today":
        offline.go(route)
        offline.button("Skip").click()
        offline.button(re.compile("^Solution")).click()
        expect(offline.find("step")).to_be_visible()
    offline.go("practice")
    expect(offline.page.get_by_role("heading", name="Match for two")).to_be_visible()
    assert offline.page.evaluate(
        "document.fonts.load('700 1em JetBrains Mono').then(f => f.length)"
    )
    offline.go("settings")
    with offline.page.expect_popup() as licences:
        offline.page.get_by_role("link", name="Licences").click()
    expect(licences.value.locator("body")).to_contain_text("Mozilla Public License")


def test_an_update_is_offered_in_mid_game_and_downloads_only_what_changed(new_player, tmp_path):
    assemble(Site(), hashed_files(), {}).write(tmp_path)
    with StaticHost(tmp_path, "/game/") as host:
        player = new_player(host.url, service_workers="allow").open(GAME)
        wait_until_installed(player)
        player.guess(player.secret(GAME))
        player.button("New code").click()
        player.miss(GAME)
        before = player.secret(GAME), player.rows()

        release = hashed_files()
        old_script = release.files.pop(release.paths["interpreter.js"])
        script = release.add("interpreter.js", old_script + b";window.second=true")
        assemble(Site(), release, {}).write(tmp_path)
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        host.requested.clear()
        player.set_hidden(False)
        expect(player.button("Update")).to_be_visible()
        assert [path for path in host.requested if "/static/" in path] == [f"/game/{script}"]

        player.reload()
        assert not player.page.evaluate("window.second")
        with player.page.expect_event("load"):
            player.button("Update").click()
        player.ready()
        assert player.page.evaluate("window.second")
        assert (player.secret(GAME), player.rows()) == before
        assert len(player.page.evaluate("caches.keys()")) == 1
        player.go("records")
        expect(player.find("records-standard")).to_have_attribute("data-wins", "1")


def test_a_cache_that_another_site_on_the_origin_deleted_is_filled_again(new_player, built_site):
    with StaticHost(built_site, "/game/") as host:
        player = new_player(host.url, service_workers="allow").open()
        wait_until_installed(player)
        player.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
        player.reload()
        player.page.evaluate(UNTIL_KEPT, [".", PATIENCE_MS])
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    expect(player.page.get_by_role("link", name="Daily")).to_be_visible()


def test_an_update_that_was_seen_half_uploaded_installs_once_it_is_whole(new_player, tmp_path):
    assemble(Site(), hashed_files(), {}).write(tmp_path)
    with StaticHost(tmp_path, "/game/") as host:
        player = new_player(host.url, service_workers="allow").open()
        wait_until_installed(player)
        release = hashed_files()
        late = release.add("late.css", b":root{--release:2}")
        assemble(Site(), release, {}).write(tmp_path)
        (tmp_path / late).unlink()
        assert player.page.evaluate(TRY_TO_UPDATE) == "redundant"
        (tmp_path / late).write_bytes(b":root{")
        assert player.page.evaluate(TRY_TO_UPDATE) == "redundant"
        release.write(tmp_path)
        assert player.page.evaluate(TRY_TO_UPDATE) == "installed"
        expect(player.button("Update")).to_be_visible()

        # Nobody accepts it, and it applies all the same once the game has been closed.
        later = player.another_tab()
        later.page.goto(host.url.replace("/game/", "/elsewhere"))
        later.page.evaluate(WATCH_WAITING_WORKER, host.url)
        player.page.close()
        later.page.wait_for_function("worker.state === 'activated'")
        assert (
            later.open().page.evaluate("loader.release.id") in release.files["index.html"].decode()
        )
        later.errors.clear()  # the host has nothing elsewhere


def test_half_a_file_in_the_offline_cache_is_replaced(new_player, host):
    player = new_player(service_workers="allow").open(GAME)
    wait_until_installed(player)
    player.miss(GAME)
    player.page.evaluate(CUT_THE_KEPT_GAME_IN_HALF)
    player.reload()
    assert len(player.rows()) == 1
    player.errors.clear()


@pytest.mark.parametrize("name", ["app-*.wasm", "python-*.js"])
def test_half_a_file_on_a_first_visit_is_not_kept(new_player, built_site, tmp_path, name):
    shutil.copytree(built_site, tmp_path, dirs_exist_ok=True)
    [file] = tmp_path.glob(f"static/{name}")
    whole = file.read_bytes()
    file.write_bytes(whole[: len(whole) // 2])
    with StaticHost(tmp_path) as host:
        player = new_player(host.url)
        player.page.goto(host.url)
        expect(player.page.get_by_role("status")).to_contain_text("could not be downloaded")
        file.write_bytes(whole)
        player.button("Retry").click()
        player.ready()
    player.errors.clear()


def test_with_a_storage_name_the_saves_follow_the_site_to_a_new_path(new_player, tmp_path):
    assemble(Site(), hashed_files(), {}).write(tmp_path / "1")
    with StaticHost(tmp_path) as host:
        player = new_player(f"{host.url}1/").open(GAME)
        player.miss(GAME)
        rows = player.rows()
        for upload in "1", "2":
            assemble(Site(storage_name="mine"), hashed_files(), {}).write(tmp_path / upload)
            player.page.goto(f"{host.url}{upload}/?again#/{GAME}")
            assert player.ready().rows() == rows


def test_the_page_asks_nothing_of_another_origin(player, host):
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open().go(GAME)
    assert [url for url in asked if not url.startswith(host.url)] == []
    assert len(asked) == len(set(asked))

    with StaticHost(Path(os.devnull)) as other:
        assert player.page.evaluate("url => fetch(url).then(() => false, () => true)", other.url)
        assert other.requested == []
    assert all("Content Security Policy" in error for error in player.errors)
    player.errors.clear()


def test_solo_starts_without_the_code_that_it_does_not_need(player):
    player.open().go(GAME)
    listing = "import json, sys; json.dumps([m for m in sys.modules if m.startswith('game.')])"
    loaded = json.loads(run_python(player.page, listing))
    unneeded = "game.host", "game.league"
    assert "game.ui.solo.solo" in loaded
    assert [m for m in loaded if m.startswith(unneeded)] == []

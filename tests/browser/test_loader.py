"""What happens before Python runs, above all when it goes wrong."""

import re

import pytest
from playwright.sync_api import expect

from tools.paths import ROOT

PROGRESS = "document.querySelector('progress').position"
HOLD_WASM_ONCE = """if (!sessionStorage.held) {
    sessionStorage.held = true;
    const real = fetch;
    window.fetch = (url, how) => /asm.wasm$/.test(url) ? new Promise(() => {}) : real(url, how);
}"""
NO_MEMORY = """const real = WebAssembly.instantiate;
WebAssembly.instantiate = (module, imports) =>
    imports?.env ? Promise.reject(new RangeError("Out of memory")) : real(module, imports);"""
FAULT_AFTER_IMPORTS = "addEventListener('py:ready', () => document.getElementById('site').remove())"
WATCH_WASM_GC = """window.compiled = [];
WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(real, [module, imports]) {
    compiled.push(...WebAssembly.Module.exports(module).map(({ name }) => name));
    return new real(module, imports);
} });"""


def test_the_first_screen_works_before_python_and_a_stall_can_be_retried(player, host):
    # Held by the page, so that the browser counts the network as idle without it.
    player.page.add_init_script(HOLD_WASM_ONCE)
    player.page.clock.install()
    player.page.goto(host.url, wait_until="networkidle")
    player.page.get_by_role("link", name="Play alone").click()
    player.page.get_by_role("link", name="Easy").click()
    # The missing file is most of the game, and the bar must not say otherwise.
    assert 0.1 < player.page.evaluate(PROGRESS) < 0.5
    expect(player.button("Retry")).to_be_hidden()
    player.page.clock.fast_forward(15_000)
    expect(player.page.get_by_role("status")).to_contain_text("Nothing has arrived for 15 seconds")
    player.assert_accessible()
    player.button("Retry").click()
    expect(player.find("draft")).to_be_visible()
    expect(player.page).to_have_title("Solo · Easy · Code Breaker")


@pytest.mark.parametrize("file", ["stdlib-", "app-", "error-"])
def test_a_file_that_fails_can_be_retried(player, host, file):
    host.failing.append(file)
    player.page.goto(host.url)
    expect(player.page.get_by_role("status")).to_contain_text("could not be downloaded")
    host.failing.clear()
    player.button("Retry").click()
    player.ready()
    player.errors.clear()


def test_retry_reloads_even_if_the_search_for_a_release_hangs(player, host):
    host.failing.append("python-")
    player.page.add_init_script(
        "navigator.serviceWorker.getRegistration = () => new Promise(_ => _)"
    )
    player.page.clock.install()
    player.page.goto(host.url)
    player.button("Retry").click()
    with player.page.expect_event("load"):
        player.page.clock.fast_forward(5000)
    player.page.close()
    player.errors.clear()


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("delete window.WebAssembly", "needs WebAssembly"),
        ("delete WebAssembly.Tag", "too old"),
        ("delete window.WeakRef; delete Object.entries", "could not start"),
        (NO_MEMORY, "could not start"),
        (FAULT_AFTER_IMPORTS, "could not start"),
    ],
    ids=["webassembly", "exceptions", "javascript", "memory", "python"],
)
def test_a_browser_that_cannot_run_it_is_told_which_can(player, host, lack, told):
    player.page.add_init_script(lack)
    player.page.goto(host.url)
    status = player.page.get_by_role("status")
    expect(status).to_contain_text(told)
    browsers = re.findall(r"[A-Z][a-z]+ \d[\d.]*\d", status.inner_text())
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert len(browsers) == 3 and all(browser in readme for browser in browsers)
    player.page.close()
    player.errors.clear()


@pytest.mark.parametrize(("device", "uses_it"), [("iPhone", False), ("Android", True)])
def test_ios_is_kept_off_wasm_gc(new_player, device, uses_it):
    player = new_player(user_agent=f"Mozilla/5.0 ({device}) AppleWebKit/605.1.15")
    player.page.add_init_script(WATCH_WASM_GC)
    player.open("solo/easy").miss("solo/easy")
    assert len(player.rows()) == 1
    assert ("trampoline_call" in player.page.evaluate("compiled")) == uses_it


def test_automatic_dark_mode_leaves_the_light_theme_alone(new_player, host):
    player = new_player(color_scheme="dark")
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    player.page.evaluate("loader.setTheme('light'); document.getElementById('loader').remove()")
    player.page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})")
    before = player.page.screenshot(animations="disabled")
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.page.screenshot(animations="disabled") == before
    player.page.evaluate("document.documentElement.style.colorScheme = 'light'")
    assert player.page.screenshot(animations="disabled") != before  # so the mode was really on


@pytest.mark.parametrize(
    ("path", "route"),
    [("%23/room/ABCDE", "room/ABCDE"), ("daily?from=chat", "daily"), ("a/b/c.php", "a/b/c.php")],
)
def test_a_path_that_the_host_lacks_leads_into_the_game(player, host, path, route):
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url + path, wait_until="commit")
    player.page.wait_for_url(f"{host.url}#/{route}")
    assert all("404" in error for error in player.errors)
    player.errors.clear()

"""Plays the built site, and takes the pictures for the README, the manifest and link previews.

Run `python -m tools.screenshot`.
"""

from base64 import b64encode
from collections.abc import Iterator

from playwright.sync_api import Browser, Page

from tools.bench.harness import site_in_chromium
from tools.chromium import UNHURRIED
from tools.paths import ASSETS, ROOT

WIDTH, HEIGHT, GAP = 360, 680, 16
PICTURES = ASSETS / "pictures"
# Python seeds itself from here, so the same games are played every time.
SAME_LUCK = "crypto.getRandomValues = bytes => bytes.fill(7)"


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name).first.click()


def go(page: Page, route: str) -> None:
    page.evaluate("route => location.hash = `#/${route}`", route)


def ask_the_coach(page: Page) -> None:
    go(page, "solo/standard")
    page.get_by_test_id("draft").wait_for()
    page.keyboard.type("1122\n1134\n5536\n")
    press(page, "Nudge")
    page.locator(".row.lit").first.wait_for()
    press(page, "Nudge")


def follow_the_hints(page: Page) -> None:
    while not page.get_by_test_id("outcome").count():
        press(page, "Hint")
        page.locator(".send.primary").wait_for()
        press(page, "Submit")


def scenes(page: Page) -> Iterator[str]:
    ask_the_coach(page)
    yield "nudge"
    go(page, "")
    page.get_by_role("link", name="Play alone").wait_for()
    yield "home"
    go(page, "solo/standard")
    follow_the_hints(page)
    page.get_by_role("link", name="Review").click()
    page.get_by_test_id("beside-solver").wait_for()
    yield "review"
    go(page, "puzzles/today")
    page.get_by_test_id("draft").wait_for()
    yield "puzzle"


def opened(browser: Browser, url: str, width: int, height: int, scale: float) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": height},
        device_scale_factor=scale,
        reduced_motion="reduce",
    )
    page.clock.set_fixed_time("2026-12-23T12:00:00Z")
    page.add_init_script(f"{SAME_LUCK};{UNHURRIED}")
    page.goto(url)
    page.wait_for_selector("html[data-ready]")
    return page


def picture(page: Page) -> bytes:
    page.mouse.move(0, 0)
    return page.screenshot()


def main() -> None:
    with site_in_chromium() as (browser, host):
        wide = opened(browser, host.url, 1200, 630, 1)
        ask_the_coach(wide)
        (PICTURES / "wide.png").write_bytes(picture(wide))

        page = opened(browser, host.url, WIDTH, HEIGHT, 1.5)
        taken = {name: picture(page) for name in scenes(page)}
        for name in "home", "nudge", "review":
            (PICTURES / f"{name}.png").write_bytes(taken[name])

        images = (
            f'<img width="{WIDTH}" src="data:image/png;base64,{b64encode(taken[name]).decode()}">'
            for name in ("home", "nudge", "review", "puzzle")
        )
        page.goto("about:blank")
        page.set_viewport_size({"width": len(taken) * (WIDTH + GAP) - GAP, "height": HEIGHT})
        style = f"body {{ display: flex; gap: {GAP}px; margin: 0 }} img {{ border-radius: 14px }}"
        page.set_content(f"<style>{style}</style>{''.join(images)}")
        page.screenshot(path=ROOT / "docs/screenshot.png", omit_background=True)


if __name__ == "__main__":
    main()

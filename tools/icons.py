"""Draws the PNG icons from assets/icons/icon.svg. Run `python -m tools.icons` after changing it."""

from playwright.sync_api import sync_playwright

from tools.chromium import launch
from tools.paths import ASSETS

# Size, and the share of it that the picture takes. Systems crop the last two, so they are opaque.
ICONS = {
    "icon-192": (192, 1, False),
    "icon-512": (512, 1, False),
    "maskable-512": (512, 0.8, True),
    "apple-touch-icon": (180, 1, True),
}


def main() -> None:
    picture = (ASSETS / "icons/icon.svg").read_text()
    with sync_playwright() as playwright:
        page = launch(playwright).new_page()
        for name, (size, share, opaque) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            style = (
                f"margin:0;scale:{share};line-height:0;background:{'#000' if opaque else 'none'}"
            )
            page.set_content(f'<body style="{style}">{picture}')
            page.screenshot(path=ASSETS / f"icons/{name}.png", omit_background=not opaque)


if __name__ == "__main__":
    main()

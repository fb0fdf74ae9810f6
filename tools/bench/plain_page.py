"""The baseline for starting and drawing: the same board as a static file, with only the styles that
it uses and a few lines of script, from a service worker's cache."""

import shutil
from pathlib import Path

from playwright.sync_api import Browser

from tools.bench.harness import open_game

USED_STYLES = """() => {
    const used = rule => {
        if (rule.selectorText) {
            const selector = rule.selectorText.replace(/::?(before|after)/g, "");
            try { return document.querySelector(selector) ? rule.cssText : ""; } catch {}
        }
        if (!rule.conditionText) return rule instanceof CSSFontFaceRule ? rule.cssText : "";
        const inside = [...rule.cssRules].map(used).join("");
        return inside && `${rule.cssText.split("{")[0]}{${inside}}`;
    };
    return [...document.styleSheets].flatMap(sheet => [...sheet.cssRules]).map(used).join("");
}"""
PAGE = """<!doctype html>
<html lang="en" data-theme="black">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<style>%s</style>
<script>
addEventListener("click", ({ target }) => {
  const key = target.closest(".key"), row = document.getElementById("draft");
  const slot = key && row.querySelector(".slot:not(.filled)");
  if (!slot) return;
  slot.innerHTML = key.innerHTML;
  slot.classList.add("filled");
  row.dataset.guess += key.ariaLabel[0];
});
navigator.serviceWorker.register("worker.js");
</script>
<div id="app">%s</div>
"""
WORKER = """addEventListener("activate", event => event.waitUntil(clients.claim()));
addEventListener("fetch", event => event.respondWith(caches.open("plain").then(async cache => {
    if (!(await cache.match(event.request))) await cache.add(event.request);
    return cache.match(event.request);
})));"""


def write_plain_page(browser: Browser, board_url: str, site: Path, folder: Path) -> None:
    """`site` is the folder that the board is served from."""
    with open_game(browser, board_url) as page:
        markup = page.inner_html("#app")
        page.keyboard.type("1")
        styles = page.evaluate(USED_STYLES)
    (folder / "static").mkdir(parents=True)
    for font in site.glob("static/*.woff2"):
        shutil.copy(font, folder / "static")
    (folder / "index.html").write_text(PAGE % (styles, markup), encoding="utf-8")
    (folder / "worker.js").write_text(WORKER, encoding="utf-8")

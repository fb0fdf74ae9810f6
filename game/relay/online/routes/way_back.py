"""The page for a browser that returns from Google when the relay no longer waits for it."""

from html import escape

from aiohttp import web

from game.host.league.messages import STALE_SIGN_IN

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sign-in did not finish · Code Breaker</title>
<style>
  :root {{ color-scheme: only dark; background: #000; color: #e2f3e7; font: 1rem/1.5 monospace }}
  main {{ max-width: 26rem; margin: 20vh auto 0; padding: 0 1rem; text-align: center }}
  a {{ display: block; padding: .75rem; border-radius: .5rem; background: #39ff6e; color: #000;
      font-weight: bold; text-decoration: none }}
</style>
<main>
  <h1>Sign-in did not finish</h1>
  <p>{reason} Nothing has changed.</p>
  <a href="{address}">Back to the game</a>
</main>
</html>
"""


def way_back(site: str) -> web.Response:
    text = PAGE.format(reason=STALE_SIGN_IN.message, address=escape(f"{site}#/account/login"))
    headers = {
        "Cache-Control": "no-store",
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
        "Referrer-Policy": "no-referrer",
    }
    return web.Response(status=400, text=text, content_type="text/html", headers=headers)

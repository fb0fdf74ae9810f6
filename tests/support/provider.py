"""The OpenID Connect provider that stands in for Google."""

import subprocess
import time
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, HTTPRedirectHandler, ProxyHandler, build_opener

from game.relay.settings import OpenIdClient
from tests.support.online import league_relay
from tests.support.relay import PATIENCE, ManualClock

ID, SECRET = "code-breaker", "the-client-secret"


@contextmanager
def running_provider():
    """Gives the OpenIdClient that is registered with it."""
    command = ["node", Path(__file__).with_suffix(".mjs"), ID, SECRET]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        issuer = next(line for line in node.stdout if line.startswith("http://127.0.0.1:"))
        try:
            yield OpenIdClient(ID, SECRET, issuer.strip())
        finally:
            node.kill()


def google_relay(database, client, **options):
    """Its clock starts at the real time, which the provider goes by."""
    return league_relay(database, client, clock=ManualClock(time.time()), **options)


class _Stay(HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


def visit(url, account, until):
    """Signs in as a browser would, and stops before an address that starts with `until`."""
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor(CookieJar()), _Stay)
    while not url.startswith(until):
        assert url.startswith("http://127.0.0.1:")
        form = urlencode({"account": account}).encode() if "/interaction/" in url else None
        try:
            browser.open(url, form, PATIENCE).close()
        except HTTPError as redirect:
            with redirect:
                assert redirect.code == 303, redirect.read()
                url = urljoin(url, redirect.headers["Location"])
        else:
            raise AssertionError(f"{url} led nowhere")
    return url

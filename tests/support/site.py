"""A small built site, and a client that shows a response exactly as it was sent."""

from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

SCRIPT = "static/game-0123456789.js"


def small_site(parent):
    site = parent / "site"
    (site / "static").mkdir(parents=True)
    pages = "index.html", "with-relay.html", "404.html"
    for name in *pages, "service-worker.js", SCRIPT, f"{SCRIPT}.br", f"{SCRIPT}.gz":
        (site / name).write_text(name)
    return site


def served(url, accepted="identity", known='"none"', tls=None):
    request = Request(url, headers={"Accept-Encoding": accepted, "If-None-Match": known})
    try:
        response = build_opener(ProxyHandler({}), HTTPSHandler(context=tls)).open(request)
    except HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()

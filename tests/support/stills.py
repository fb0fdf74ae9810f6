"""A page whose Python comes only when the test lets it."""

from playwright.sync_api import expect

# The page's Python is kept back until the test calls `start_python`.
HOLD_PYTHON = """{
    const real = fetch, allowed = new Promise(done => window.letPythonIn = done);
    window.fetch = (url, how) =>
        /stdlib-/.test(url) ? allowed.then(() => real(url, how)) : real(url, how);
}"""


WATCH_CHANGES = """() => {
    window.changes = [];
    const note = ({ type, attributeName, target }) =>
        target.closest("[role=timer]") || !target.checkVisibility() ||
        changes.push(`${attributeName ?? type} ${target.outerHTML}`);
    const all = { subtree: true, childList: true, attributes: true };
    new MutationObserver(found => found.forEach(note)).observe(app, all);
}"""


def arrive(player, route):
    """A new load of the page."""
    player.page.goto("about:blank")
    player.page.goto(f"{player.url}#/{route}")
    expect(player.page.locator("html")).not_to_have_attribute("data-blank", "")


def start_python(player):
    player.page.evaluate("letPythonIn()")
    player.ready()


def hand_over_unnoticed(player):
    title = player.page.title()
    player.page.evaluate(WATCH_CHANGES)
    start_python(player)
    changes = player.page.evaluate("changes")
    seen = [change for change in changes if not change.startswith("data-follow")]
    assert not seen, seen
    assert player.page.title() == title

"""A player at a real browser page."""

from playwright.sync_api import expect

from game.saves.games import GAME
from game.ui.board.symbols import numbers
from tests.support.positions import fresh_miss
from tools.chromium import UNHURRIED
from tools.paths import NODE_MODULES

PHONE = {"width": 360, "height": 560}
LANDSCAPE = {"width": 740, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
# Generous, for a busy machine. Nothing waits this long unless it is failing.
PATIENCE_MS = 45_000
AXE = NODE_MODULES / "axe-core/axe.min.js"
# axe-core waits on timeouts, which never come once a test has stopped the page's clock.
LOAD_AXE = """() => {
    const setTimeout = (then, delay) => delay ? 0 : queueMicrotask(then);
    %s
}"""
RUN_AXE = """async options => {
    options = { ...options, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(node => `${id}: ${node.html} ${node.failureSummary}`));
}"""

expect.set_options(timeout=PATIENCE_MS)


class Player:
    """`errors` collects console errors. Any that is left there at the end fails the test."""

    def __init__(self, page, url, errors):
        self.page, self.url, self.errors = page, url, errors
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(UNHURRIED)
        page.on("console", lambda m: m.type == "error" and errors.append(m.text))
        page.on("pageerror", lambda error: errors.append(str(error)))

    def open(self, route=""):
        self.page.goto(f"{self.url}#/{route}")
        return self.ready()

    def ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached")
        return self

    def reload(self):
        self.page.reload()
        self.ready()

    def another_tab(self):
        return Player(self.page.context.new_page(), self.url, self.errors)

    def go(self, route):
        """Returns once the page has drawn the route."""
        self.page.evaluate(
            """hash => location.hash === hash || new Promise(done => {
                addEventListener("hashchange", () => done(), { once: true });
                location.hash = hash;
            })""",
            f"#/{route}",
        )

    def find(self, testid):
        return self.page.get_by_test_id(testid)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def guess(self, digits):
        self.page.keyboard.type(digits)
        self.page.keyboard.press("Enter")

    def rows(self):
        return self.find("row").evaluate_all("rows => rows.map(row => row.dataset.guess)")

    def set_hidden(self, hidden):
        """A headless page is always visible, so this says otherwise."""
        self.page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", { value, configurable: true });
                document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )

    def stored(self, key):
        return self.page.evaluate("key => localStorage.getItem(loader.storagePrefix + key)", key)

    def store(self, key, text):
        self.page.evaluate(
            "([key, text]) => localStorage.setItem(loader.storagePrefix + key, text)", [key, text]
        )

    def secret(self, key):
        return numbers(GAME.loads(self.stored(key)).secret)

    def miss(self, key):
        self.guess(fresh_miss(self.secret(key), self.rows()))

    def violations(self, rules=None):
        """What axe-core finds, by all of its usual rules or by only these."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(LOAD_AXE % AXE.read_text(encoding="utf-8"))
        return self.page.evaluate(RUN_AXE, {"runOnly": rules} if rules else {})

    def assert_accessible(self):
        assert self.violations() == []

"""Tabs with an account, on a real relay."""

from tests.support.online import PASSWORD, Person


class Driven:
    """A Tab whose network settles after everything that is done to it."""

    def __init__(self, world, route="", **options):
        self.world, self.tab = world, world.tab(route, **options)

    def __getattr__(self, name):
        found = getattr(self.tab, name)
        if name not in ("go", "back", "click", "submit", "guess"):
            return found
        return lambda *args, **kwargs: (found(*args, **kwargs), self.world.settle())

    def until(self, testid):
        """A result is sent only once the store has it."""
        self.world.relay.until(lambda: not self.world.relay.core.services[-1].live)
        self.world.settle()
        return self.one(testid)


def registered(world, name="Ada", route="play"):
    tab = Driven(world, route)
    tab.click("Register")
    tab.submit(username=name, password=PASSWORD)
    tab.code = tab.one("recovery-code").text
    tab.click("I have saved it")
    return tab


def in_a_match(world):
    ada, bob = registered(world), Person(world.relay, "Bob")
    bob.queue()
    ada.click("Ranked")
    ada.click("Find match")
    assert ada.all("draft") and bob.news()
    return ada, bob

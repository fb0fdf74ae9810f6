"""Playing matches on the device, in a real browser."""

from playwright.sync_api import expect

from tests.support.matches import secret

# Python seeds itself from here, so every run deals the same codes and simulated guesses.
SAME_LUCK = """{
    let state = 1;
    crypto.getRandomValues = bytes => {
        bytes.forEach((_, n) => bytes[n] = state = state * 16807 % 2147483647);
        return bytes;
    };
}"""


def opened(player):
    player.page.add_init_script(SAME_LUCK)
    return player.open()


def choose(player, *names):
    for name in names:
        player.page.get_by_role("radio", name=name, exact=True).check()


def stop_the_clock(player):
    """Simulated players then move only when they are told to, however slow the machine."""
    player.page.clock.install(time=0)
    player.page.clock.pause_at("2027-03-10T12:00:00Z")


def to_turn(player):
    while not player.find("your-turn").count():
        if player.button("Continue").count():
            player.button("Continue").click()
        elif player.button("Skip wait").count():
            player.button("Skip wait").click()
        else:
            player.page.clock.run_for(5000)


def win(player):
    while not player.find("outcome").count():
        to_turn(player)
        player.guess(secret(player.stored))
    expect(player.find("outcome")).to_have_attribute("data-outcome", "won")

"""Nudge's speed in Chromium, on Expert.

Seeded games of random guesses are stopped after two to six rows. In each, Nudge is followed
until it has no further step. Every first tap, which does the reasoning, is timed from the click to
the painted panel. The page's very first, which also imports the reasoner, is given by itself.

Target: 150 ms for the first, and at the 99th percentile.
"""

from datetime import date
from random import Random
from statistics import median

from game.rules import DIFFICULTIES
from game.rules.solo import Game, Moment
from game.saves.games import GAME
from tools.bench.harness import open_game, percentile, report, site_in_chromium

GAMES = 20

_FOLLOW = """async saved => {
    const painted = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    const said = () => document.querySelector("[data-testid=nudge]")?.textContent;
    const tap = async () => {
        const before = said(), start = performance.now();
        document.querySelector(".aid-buttons button").click();
        do await painted(); while (said() === before);
        return performance.now() - start;
    };
    const go = hash => new Promise(done => {
        addEventListener("hashchange", () => painted().then(done), { once: true });
        location.hash = hash;
    });
    await go("#/");
    localStorage.setItem(loader.storagePrefix + "solo/expert", saved);
    await go("#/solo/expert");
    const times = [];
    for (;;) {
        times.push(await tap());
        while (!said().includes("in your notes now")) {
            if (!document.getElementById("nudge-on")) return times;
            await tap();
        }
    }
}"""


def run() -> None:
    random, times = Random(1), []
    with site_in_chromium() as (browser, host):
        page = open_game(browser, f"{host.url}#/solo/expert")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for number in range(GAMES):
            times += page.evaluate(_FOLLOW, GAME.dumps(_game(2 + number % 5, random)))
    first, *later = times
    report("First Nudge, tap to painted panel", f"{first:.0f} ms")
    figure = f"{median(later):.0f} / {percentile(later, 99):.0f} / {max(later):.0f} ms"
    report(f"{len(later)} more, median / 99th / slowest", figure)


def _game(rows: int, random: Random) -> Game:
    expert = DIFFICULTIES["expert"]
    game = Game.new(expert, str(random.random()))
    for _ in range(rows):
        guess = tuple(random.choices(range(expert.symbols), k=expert.slots))
        game = game.guessed(guess, Moment(0, date(2027, 1, 1)))
    return game

"""Every feature, in the order of imports: each may use those above it."""

from functools import partial

from game.rules import DIFFICULTIES
from game.ui.app.feature import Feature, screen_for
from game.ui.app.page import Page
from game.ui.app.platform import Platform

WAYS = "alone", "friends", "study"
FEATURES = (
    Feature("loop", {}),
    Feature(
        "solo",
        {name: name for name in ("solo", "custom", "daily", "archive", "replay")},
        stills=("daily", *(f"solo/{name}" for name in (*DIFFICULTIES, "custom"))),
    ),
    Feature("review", {"review": "review"}),
    Feature(
        "puzzles",
        {"puzzles": "routes", "learn": "lessons.routes"},
        stills=("learn/1", "puzzles/today"),
    ),
    Feature("analysis", {"analysis": "routes"}),
    Feature("train", {"train": "routes", "games": "games"}),
    Feature(
        "challenges",
        {"challenge": "routes", "challenges": "making.routes"},
        stills=("challenge/welcome",),
    ),
    Feature("crack", {"crack": "setup"}),
    Feature("match", {"practice": "practice"}),
    Feature("account", {"account": "routes"}),
    Feature(
        "league",
        {
            "play": "play.screen",
            "history": "records.history",
            "match": "records.details",
            "leaderboards": "records.leaderboards",
            "profile": "profile.screen",
        },
    ),
    Feature("room", {"room": "setup"}),
    Feature("backup", {"backup": "screen"}),
    Feature("home", {"": "home"} | dict.fromkeys(WAYS, "ways"), stills=("", *WAYS)),
    Feature("pages", {name: name for name in ("help", "settings", "records", "support")}),
)
STILL_ROUTES = tuple(route for feature in FEATURES for route in feature.stills)


def new_page(platform: Platform) -> Page:
    return Page(platform, partial(screen_for, FEATURES))

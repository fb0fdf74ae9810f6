"""Profile."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from htpy import Element, Node, bdi, button, div, form, h2, li, p, section, small, span, ul

from game.league.profile import Profile, RatingPoint
from game.league.standing import Standing
from game.ui.account.ways_in import account_route
from game.ui.kit.actions import Action
from game.ui.kit.charts import rating_line
from game.ui.kit.controls import (
    card_text,
    empty,
    figures,
    frame,
    group,
    link,
    loading,
    modal,
    name_field,
    press,
    problem,
)
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.kit.words import rich, sentences
from game.ui.league.venue import Venue, league_top
from game.ui.match.achievements import ACHIEVEMENTS
from game.ui.match.names import shown_name
from game.ui.net.remote import Remote, when_ready
from game.words import Phrase, number, t, tc

ProfileQuestion = Literal["rename", "delete"]


class ProfileWords(NamedTuple):
    """The device has a profile, and the online league an account."""

    delete: Phrase
    question: Phrase
    erased: Phrase
    renaming: Phrase | None = None


PROFILE_WORDS: dict[Venue, ProfileWords] = {
    "device": ProfileWords(
        Phrase("Delete profile"),
        Phrase("Delete your profile?"),
        Phrase(
            "This erases your name, Rating, Points, achievements and history on this device, "
            "and the leaderboards start again. Solo and Daily records stay."
        ),
    ),
    "online": ProfileWords(
        Phrase("Delete account"),
        Phrase("Delete your account?"),
        Phrase(
            "This erases your account: its names, its password or Google identity, and its place "
            "on the leaderboards. A match in play is forfeited. Opponents keep their history, with "
            "your seat shown as a deleted player."
        ),
        Phrase("This is the name that players see. A username for logging in stays as it is."),
    ),
}


class AskAboutProfile(Action):
    question: ProfileQuestion | None


class Rename(Action):
    name: str = ""


class DeleteProfile(Action): ...


def profile(
    remote: Remote[Profile], venue: Venue, controls: Node, date_at: Callable[[float], date]
) -> Element:
    def content(profile: Profile) -> Node:
        standing, rank = profile.standing, profile.rating_rank
        return [
            section(".headline.player")[
                face(profile.name),
                h2[bdi[shown_name(profile.name)]],
                profile.top_ten and span(".badge.rank")[t("Top 10")],
            ],
            figures(
                [
                    (t("Rating"), number(standing.rating)),
                    (t("Rank"), t("#{rank}", rank=rank) if rank else tc("rank", "None")),
                    (t("Points"), number(standing.points)),
                ]
            ),
            group(t("Rating over time"), rating_chart(profile.ratings, date_at)),
            group(t("Statistics"), _statistics(standing)),
            group(t("Achievements"), _achievements(standing)),
            profile.username and _account(profile.username),
            div(".buttons")[
                press(t("Change name"), AskAboutProfile("rename")),
                press(PROFILE_WORDS[venue].delete(), AskAboutProfile("delete"), "danger"),
            ],
        ]

    return frame(
        league_top("profile", venue), [when_ready(remote, content), controls], kind="tally"
    )


def question(
    asked: ProfileQuestion, name: str, venue: Venue, trouble: str, *, busy: bool
) -> Element:
    words = PROFILE_WORDS[venue]
    # What has been sent cannot be called back, so there is no Cancel then.
    waiting = busy and loading(t("One moment…"))
    cancel = press(t("Cancel"), AskAboutProfile(None))
    if asked == "rename":
        save = button(".button.primary", type="submit")[t("Save")]
        fields = form(".stack", data_action=Rename().wire)[
            name_field(name, trouble),
            words.renaming and p(".note")[words.renaming()],
            waiting or div(".buttons")[cancel, save],
        ]
        return modal(t("Change name"), AskAboutProfile(None), fields)
    return modal(
        words.question(),
        AskAboutProfile(None),
        p[sentences(words.erased(), t("It cannot be undone."))],
        problem(trouble),
        waiting or div(".buttons")[cancel, press(t("Delete"), DeleteProfile(), "danger")],
    )


def _account(username: str) -> Element:
    return group(
        t("Account"),
        p[rich("Username: {name}", name=bdi(translate="no")[username])],
        div(".buttons")[
            link(t("Change password"), account_route("password", "profile")),
            link(t("New recovery code"), account_route("new-code", "profile")),
        ],
    )


def _statistics(s: Standing) -> Node:
    matches = (
        (tc("how many matches", "Played"), s.played),
        (tc("how many matches", "Won"), s.won),
        (tc("how many matches", "Lost"), s.lost),
        (tc("how many matches", "Drawn"), s.drawn),
    )
    rest = (
        (t("Rounds won"), s.rounds_won),
        (tc("how many matches", "Disconnected"), s.disconnects),
        (tc("how many matches", "Cancelled"), s.cancelled),
    )
    return [figures((name, number(count)) for name, count in row) for row in (matches, rest)]


def _achievements(standing: Standing) -> Element:
    def line(name: Phrase, how: Phrase, count: int, goal: int) -> Element:
        earned, so_far = count >= goal, f"{number(count)}/{number(goal)}"
        return li(class_=[earned and "earned-it"])[
            icon("trophy" if earned else "lock"),
            card_text(name(), how()),
            small(".progress")[t("Unlocked") if earned else [t("Locked"), span[so_far]]],
        ]

    progress = standing.progress
    return ul(".listing.achievements")[
        (line(*ACHIEVEMENTS[key], *progress[key]) for key in progress)
    ]


def rating_chart(points: Sequence[RatingPoint], date_at: Callable[[float], date]) -> Element:
    if not points:
        return empty(t("Your first Ranked match starts this chart."))
    ratings = [0, *(point.rating for point in points)]
    return rating_line(ratings, date_at(points[0].at), date_at(points[-1].at))

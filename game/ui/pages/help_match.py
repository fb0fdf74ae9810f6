"""How to Play: matches and the league. Every worked tile comes from the rules themselves."""

from htpy import Element, Node, div, h3, li, p, span, strong, table, tbody, td, th, thead, tr, ul

from game.league.farming import MOST_FORFEITS, MOST_MATCHES
from game.league.settlement import DRAW_POINTS, IDLE_RATING_PENALTY, WIN_POINTS
from game.rules import Code
from game.rules.feedback import Level, feedback
from game.rules.match import DIGITS_FOR_SEATS, SHAPES
from game.saves.league.history import KEPT_MATCHES
from game.ui.kit.words import rich, sentences
from game.ui.match.achievements import ACHIEVEMENTS
from game.ui.match.digits import tile_row
from game.ui.match.levels import LEVELS
from game.ui.room.party.words import how_a_party_goes
from game.words import listed, t, tc, tn

SECRET = (0, 4, 7, 3)
GUESS = (0, 7, 1, 2)


def sections() -> list[tuple[str, str, Node]]:
    """Each has a slug, a title and a body."""
    return [
        ("matches", t("Matches"), _matches()),
        ("tiles", t("Tiles"), _tiles()),
        ("clocks", t("Clocks and forfeits"), _clocks()),
        ("parties", t("Rooms and parties"), _parties()),
        ("league", t("The league"), _league()),
    ]


def _matches() -> Node:
    headings = t("Players"), t("Digits"), t("Guesses a round")
    sizes = ((n, digits, SHAPES[digits].guesses) for n, digits in DIGITS_FOR_SEATS.items())
    return [
        p[
            t(
                "Two to four players take turns on the same hidden code. It is made of different "
                "digits, and 0 may come first. The player who finds it wins the round. All "
                "players share the guesses. If none are left, nobody wins the round."
            )
        ],
        table[
            thead[tr[(th(scope="col")[name] for name in headings)]],
            tbody[(tr[(td[number] for number in size)] for size in sizes)],
        ],
        p[
            t(
                "If one player leads after two rounds, that player wins the match. If not, a third "
                "round is played. If several players lead after that, they draw. Each round, the "
                "next player starts."
            )
        ],
        p[
            t(
                "You see everyone’s digits, but only your own tiles. The digits that others "
                "repeat may be right. You can type your next guess while you wait."
            )
        ],
        p[
            rich(
                "A <b>match for two</b> has any of the three lengths, no clocks and no "
                "record. Play against the computer, or pass the device to a friend; in "
                "Pass & Play you both see every tile.",
                b=strong,
            )
        ],
        p[
            rich(
                "<b>A private room</b> is for friends on their own devices, and leaves no record. "
                "Create one, send its link or code, and start when every seat is filled.",
                b=strong,
            )
        ],
        p[
            rich(
                "<b>Simulated players</b> are always labelled. They know only what you would in "
                "their seat, and have four strengths. A Novice forgets old tiles, and a Regular "
                "does not. A Sharp player and a Master also read your guesses. After a match, "
                "its review shows how.",
                b=strong,
            )
        ],
    ]


def _row(label: str, digits: Code, level: Level | None = None) -> Element:
    told = feedback(level, SECRET, digits) if level else None
    return div(".match-row")[span(".who")[label], tile_row(digits, told)]


def _tiles() -> Node:
    return [
        _row(t("Code"), SECRET),
        h3[LEVELS["standard"].name()],
        _row(tc("noun", "Guess"), GUESS, "standard"),
        ul[
            li[rich("0 is <b>correct</b>: green, with a dot. It is in this place.", b=strong)],
            li[rich("7 is <b>present</b>: yellow, with a ring. It is in another place.", b=strong)],
            li[
                rich(
                    "1 and 2 are <b>wrong</b>: gray, with a cross. They are not in the code.",
                    b=strong,
                )
            ],
        ],
        h3[LEVELS["hardcore"].name()],
        _row(tc("noun", "Guess"), GUESS, "hardcore"),
        p[
            t(
                "No tile is ever green. 0 is in its place and 7 is not, yet they look the same. "
                "Tiles never tell you the order, so in most rounds nobody finds the code."
            )
        ],
        h3[LEVELS["counted"].name()],
        div(".counted")[_row(tc("noun", "Guess"), GUESS, "counted")],
        p[t("Hardcore’s tiles, and how many digits are in place. Here one of 0 and 7 is.")],
        p[t("The keypad marks each digit with the best tile that it has had this round.")],
    ]


def _clocks() -> Node:
    return ul[
        li[
            t(
                "In the league a turn lasts 15 seconds; a room may have 30 or 60. When the time "
                "ends, your turn is skipped. That uses no guess, and what you typed is kept."
            )
        ],
        li[
            t(
                "If every player is skipped, one after another, all get a warning. If every player "
                "is then skipped again, the match is cancelled."
            )
        ],
        li[
            t(
                "If you lose your connection for 5 seconds, your turns are skipped. You have 60 "
                "seconds to come back before you forfeit."
            )
        ],
        li[t("The league on this device pauses while the page is hidden or closed.")],
        li[
            t(
                "To forfeit is to give up. You forfeit if you tap the flag, or leave a match in "
                "the league or a room. You get last place, and the others continue. The last "
                "player left wins."
            )
        ],
    ]


def _parties() -> Node:
    return [
        p[how_a_party_goes()],
        ul[
            li[
                t(
                    "Cracking the code earns 1 point, and 1 more for each guess that you did not "
                    "need. The player with the most points after the last round wins."
                )
            ],
            li[t("During a round the others see your markers, but not your symbols.")],
            li[t("You can join at any time. If you leave and come back, you keep your points.")],
            li[
                t(
                    "A room holds 40 players, and 10 more who only watch. If the seats of a match "
                    "are taken, you watch it, and then take a seat."
                )
            ],
            li[
                t(
                    "The host can change the game, remove a player and lock the room. During a "
                    "game, tap the room’s code at the top to invite more friends."
                )
            ],
            li[
                t(
                    "To show a party on a television, open the invitation there and choose Only "
                    "watch. The host can also choose Big screen in the lobby."
                )
            ],
        ],
    ]


def _league() -> Node:
    wins = listed(
        (
            # Translators: the Points for a win at a level, such as “10 in Standard”.
            t("{points} in {level}", points=points, level=LEVELS[level].name())
            for level, points in WIN_POINTS.items()
        ),
        "comma",
    )
    return [
        p[
            t(
                "A name opens the league on this device, against simulated players, with no "
                "network. Where the site offers one, an account opens the online league. Their "
                "records are separate. Online, a simulated player joins for every 5 seconds "
                "of waiting."
            )
        ],
        ul[
            li[
                rich(
                    "<b>Points</b> come from every match. A win gives {wins}; a draw {draw}.",
                    b=strong,
                    wins=wins,
                    draw=DRAW_POINTS,
                )
            ],
            li[
                rich(
                    "<b>Rating</b> starts at 0 and moves in Ranked matches, by your place against "
                    "each opponent. Beating an equal gives +16, and beating someone 200 above you "
                    "+24.",
                    b=strong,
                )
            ],
            li[
                rich(
                    "<b>A cancelled match</b> costs everyone still in it {penalty} Rating and a "
                    "tenth of their Points, in Casual too.",
                    b=strong,
                    penalty=IDLE_RATING_PENALTY,
                )
            ],
            li[
                rich(
                    "<b>Not scored:</b> online, once the same players have finished "
                    "{matches} matches together in 24 hours, or {forfeits} by forfeit, further "
                    "ones earn and cost nothing. You are told so before the first turn.",
                    b=strong,
                    matches=MOST_MATCHES,
                    forfeits=MOST_FORFEITS,
                )
            ],
            li[
                rich(
                    "<b>Top 10</b> shows on your profile while your Rating ranks tenth or better.",
                    b=strong,
                )
            ],
        ],
        p[
            sentences(
                tn(
                    "History on this device keeps your latest {count} match.",
                    "History on this device keeps your latest {count} matches.",
                    KEPT_MATCHES,
                ),
                t("Statistics, Points and Rating count them all."),
            )
        ],
        h3[t("Achievements")],
        ul[
            (
                li[rich("<b>{name}</b>: {how}", b=strong, name=name(), how=how())]
                for name, how in ACHIEVEMENTS.values()
            )
        ],
    ]

"""The board of a match in play, with Round Result between its rounds."""

from dataclasses import dataclass
from math import ceil

from htpy import Element, Node, bdi, div, h2, li, ol, p, section, small, span, strong
from markupsafe import Markup

from game.host.match.messages import SeatView, SeenRow
from game.host.match.terms import Terms
from game.rules import Code
from game.rules.draft import Draft
from game.rules.match import Seat
from game.ui.board.frame import side_panel
from game.ui.board.message import Message, message_line
from game.ui.board.shortcuts import TYPING, filling, shortcuts
from game.ui.board.sound import sound_button
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dock, frame, group, icon_button, modal, press
from game.ui.kit.icons import icon
from game.ui.kit.words import rich, sentences
from game.ui.match.board.keys_view import draft_row, keypad, learnt
from game.ui.match.board.status_view import seat_cards, turn_line
from game.ui.match.digits import digit_text, tile_row
from game.ui.match.kinds import match_kind
from game.ui.match.levels import LEVELS
from game.ui.match.summary_view import rounds_played
from game.ui.match.words import (
    IDLE_WARNING,
    called,
    how_it_goes,
    is_you,
    match_title,
    round_taken,
    starts_next,
    tally,
    whose_turn,
)
from game.words import Phrase, cached_words, facts, t, tn

HURRY_SECONDS = 5


class MoveOn(Action):
    """Continue, in Practice's Round Result; Skip, in a simulated player's pause."""


class AskResign(Action): ...


class ConfirmResign(Action):
    seat: Seat


class KeepPlaying(Action): ...


@dataclass(frozen=True)
class MatchInPlay:
    seen: SeatView
    age: float  # seconds since `seen` arrived
    draft: Draft
    sent: Code | None  # a guess that the host has not answered yet
    message: Message
    ran_out: Seat | None  # whose turn has lately run out of time
    resigning: bool
    newest_first: bool
    sound: bool
    doubt: str | None = None  # while the table cannot be reached: what a forfeit may cost

    @property
    def your_turn(self) -> bool:
        return self.seen.your_turn and not self.sent

    @property
    def seconds_left(self) -> int | None:
        left = self.seen.seconds_left
        return None if left is None else max(ceil(left - (0 if self.seen.paused else self.age)), 0)


def board(play: MatchInPlay, back: str, banner: Node, onward: Node, badge: Node) -> Node:
    """`onward` stands in for the keypad once the player has left a match that goes on."""
    seen = play.seen
    flag = icon_button("flag", t("Resign"), AskResign())
    top = [
        bar(
            heading(seen),
            back=back,
            end=[badge, seen.playing and flag, sound_button(play.sound)],
        ),
        section(".match-status", aria_label=t("Match"))[
            banner, _seats(play), _turn(play), _earlier_rounds(seen)
        ],
    ]
    if not seen.playing:
        controls: Node = [p(".note")[t("You forfeited. The others continue.")], onward]
    elif seen.phase == "round_result":
        controls = _round_result(play)
    else:
        controls = [
            message_line(play.message, _tip(seen)),
            keypad(learnt(seen.rows), play.draft, your_turn=play.your_turn),
        ]
    kind = f"match seats-{len(seen.seats)} digits-{seen.terms.digits} {seen.terms.level}"
    return [
        frame(top, _rows(play), [dock(controls), _side(seen.terms)], kind=kind, stage="board"),
        play.resigning and _question(seen, play.doubt),
    ]


@cached_words(1)
def _side(terms: Terms) -> Markup:
    skipping = [(("S",), Phrase("Skip wait"))] * (terms.on_device and terms.kind != "pass_and_play")
    return Markup(
        side_panel(
            group(t("Reading a row"), p(".note")[LEVELS[terms.level].legend()]),
            shortcuts([filling(0, 9), *TYPING, *skipping]),
        )
    )


def heading(seen: SeatView) -> Node:
    where, level = match_kind(seen.terms).where, LEVELS[seen.terms.level].name()
    return [match_title(seen), small[facts(level, where() if where else None)]]


def sent_rows(seen: SeatView, *, newest_first: bool = False) -> Element:
    """In the order played, whichever way up they are shown."""
    last, winner = len(seen.rows) - 1, seen.rounds[-1].winner
    return ol(class_=["match-rows", newest_first and "upward"], aria_label=t("Guesses"))[
        (
            _row(
                n,
                row,
                called(seen, row.seat),
                is_you(seen, row.seat),
                n == last and winner is not None,
            )
            for n, row in enumerate(seen.rows)
        )
    ]


@cached_words(64)
def _row(index: int, row: SeenRow, name: str, own: bool, cracked: bool) -> Markup:
    told = row.feedback
    return Markup(
        li(
            class_=["match-row", own and "own", cracked and "cracked"],
            id=f"row-{index}",
            data_testid="row",
            data_guess=digit_text(row.digits),
            data_tiles="".join(tile[0] for tile in told.tiles) if told else None,
            data_exact=None if not told or told.exact is None else str(told.exact),
        )[bdi(".who")[name], tile_row(row.digits, told)]
    )


def _rows(play: MatchInPlay) -> Node:
    seen = play.seen
    rows = sent_rows(seen, newest_first=play.newest_first)
    ahead: list[Node] = [_time_out(play), _awaited(play)]
    if seen.playing and seen.phase == "turn":
        refusals = play.message.refusals
        name = called(seen, seen.you)
        ahead.append(draft_row(play.draft, name, active=play.your_turn, refusals=refusals))
    follow = f"{seen.turn} {seen.phase} {digit_text(play.draft.symbols)} {play.message.refusals}"
    live = div("#ahead.match-ahead", data_follow=follow)[ahead]
    return [[live, rows] if play.newest_first else [rows, live], _primer(seen)]


def _primer(seen: SeatView) -> Node:
    """Fills the empty board of a new match, until the player's first guess."""
    opening = seen.playing and seen.phase == "turn" and len(seen.rounds) == 1
    guessed = any(row.feedback for row in seen.rows)
    caution = match_kind(seen.terms).caution
    return (
        opening
        and not guessed
        and p("#primer.note")[(caution and strong[caution()]) or how_it_goes(seen.terms)]
    )


def _tip(seen: SeatView) -> str:
    if any(row.feedback for row in seen.rows):
        return LEVELS[seen.terms.level].legend()
    task = tn("Guess {count} digit.", "Guess {count} different digits.", seen.terms.digits)
    return sentences(task, None if seen.your_turn else t("You can type ahead."))


def _time_out(play: MatchInPlay) -> Node:
    seen, seat = play.seen, play.ran_out
    if seat is None:
        return None
    if is_you(seen, seat):
        text = t("Time ran out, so your last turn was skipped.")
    else:
        text = t("Time ran out, so {name}’s turn was skipped.", name=called(seen, seat))
    return p("#timed-out", data_testid="timed-out")[icon("warning"), span[text]]


def _awaited(play: MatchInPlay) -> Node:
    """The row of whoever is about to guess."""
    seen, mover = play.seen, play.seen.mover
    if play.sent:
        return div("#awaited.match-row.awaited")[span(".who")[t("Sending")], tile_row(play.sent)]
    if seen.phase != "turn" or mover is None or seen.your_turn:
        return None
    may_skip = match_kind(seen.terms).skips_waits and seen.seats[mover].simulated
    return div("#awaited.match-row.awaited")[
        bdi(".who")[called(seen, mover)],
        span(".thinking")[t("thinking")],
        may_skip and press(t("Skip wait"), MoveOn(), "solver"),
    ]


def _seats(play: MatchInPlay) -> Element:
    seen = play.seen
    names = [called(seen, n) for n in range(len(seen.seats))]
    return seat_cards(seen, names, play.age)


@cached_words(1)
def _earlier_rounds(seen: SeatView) -> Node:
    names = [called(seen, n) for n in range(len(seen.seats))]
    return len(seen.rounds) > 1 and Markup(div(".history")[rounds_played(seen.rounds[:-1], names)])


def _turn(play: MatchInPlay) -> Node:
    seen, seconds = play.seen, play.seconds_left
    if play.doubt and not seconds:
        seconds = None  # the page's own clock has run out, and the table's is not known
    turn = seen.phase == "turn"
    words = whose_turn(seen, seen.mover) if turn and seen.mover is not None else t("Round over")
    hurry = play.your_turn and seconds is not None and seconds <= HURRY_SECONDS
    return div(class_=["match-turn", play.your_turn and "yours", hurry and "hurry"])[
        turn_line(seen, strong(data_testid=play.your_turn and "your-turn")[words], seconds),
        seen.idle_warning and p(".idle")[icon("warning"), span[IDLE_WARNING()]],
    ]


def _round_result(play: MatchInPlay) -> Node:
    seen, summary = play.seen, play.seen.rounds[-1]
    yours = summary.winner is not None and match_kind(seen.terms).shared_screen
    seconds = play.seconds_left
    return div(class_=["round-result", (yours or summary.winner == seen.you) and "yours"])[
        h2[round_taken(seen)],
        tile_row(summary.code, style="secret")
        if summary.code
        else p(".note")[t("The guesses ran out. The code is shown after the match.")],
        p[tally(seen)],
        seen.mover is not None and p(".note")[_next_round(seen, seen.mover, seconds)],
        seconds is None and press(t("Continue"), MoveOn(), "primary"),
    ]


def _next_round(seen: SeatView, starter: Seat, seconds: int | None) -> Node:
    if seconds is None:
        return starts_next(seen, starter)
    parts: dict[str, Node] = {
        "number": len(seen.rounds) + 1,
        "timer": span(role="timer"),
        "seconds": seconds,
    }
    if is_you(seen, starter):
        return rich("You start round {number}<timer> in {seconds}s</timer>", **parts)
    name = called(seen, starter)
    return rich("{name} starts round {number}<timer> in {seconds}s</timer>", name=name, **parts)


def _question(seen: SeatView, doubt: str | None) -> Element:
    kind = match_kind(seen.terms)
    cost = doubt or kind.resigning_costs(name=called(seen, seen.you))
    ways = {seen.you: t("Forfeit")}
    if kind.shared_screen and seen.phase == "round_result":  # either may be holding the phone
        cost = t("Whoever gives up loses, and the other player wins.")
        ways = {n: t("Forfeit: {name}", name=called(seen, n)) for n in range(len(seen.seats))}
    return modal(
        t("Forfeit the match?"),
        KeepPlaying(),
        p[cost],
        div(".buttons")[
            press(t("Keep playing"), KeepPlaying()),
            (press(name, ConfirmResign(seat), "danger") for seat, name in ways.items()),
        ],
    )

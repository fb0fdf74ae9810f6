"""Who is in a room, and what its host can do about it."""

from dataclasses import replace

from htpy import Element, Node, bdi, div, li, ol, span

from game.host.room.messages import Member, RoomRules, RoomView
from game.rules.match import DIGITS_FOR_SEATS
from game.ui.kit.actions import Action
from game.ui.kit.controls import card_text, group, icon_button, press, switch
from game.ui.kit.faces import face
from game.ui.match.characters import simulated_label
from game.ui.room.games import offer_of
from game.words import facts, t, tn


class AskToRemove(Action):
    member: int


class RemoveMember(Action):
    member: int
    for_good: bool


class SeatSimulated(Action): ...


class SaveRules(Action):
    rules: RoomRules


class LockRoom(Action):
    locked: bool


class ChooseToWatch(Action):
    watching: bool


def people(room: RoomView) -> Node:
    def listing(title: str, members: tuple[Member, ...], *more: Node) -> Element:
        return group(title, ol(".listing.queue.people")[(_member(room, m) for m in members), more])

    seated, seats = len(room.members), room.rules.seats
    if not room.rules.fixed_seats:
        playing = listing(tn("{count} player", "{count} players", seated), room.members)
    else:
        title = tn("{count} of {seats} seated", "{count} of {seats} seated", seated, seats=seats)
        playing = listing(title, room.members, [_free_seat(room, n) for n in range(seated, seats)])
    return [
        playing,
        bool(room.line) and listing(t("Waiting for a seat"), room.line),
        bool(room.watchers) and listing(t("Watching"), room.watchers),
    ]


def door(room: RoomView) -> Node:
    return room.hosting and switch(
        t("Lock the room"), t("Nobody new can join"), room.locked, LockRoom(not room.locked)
    )


def watch_button(room: RoomView) -> Node:
    if room.watching:
        offered = room.hosting or not room.locked
        return offered and press(t("Play on this device"), ChooseToWatch(False))
    if room.playing and room.rules.fixed_seats and room.member(room.you) in room.members:
        return None
    name = offer_of(room.rules).host_watches() if room.hosting else t("Only watch")
    return press(name, ChooseToWatch(True))


def _free_seat(room: RoomView, n: int) -> Element:
    fewer = room.rules.seats - 1
    offers = room.hosting and not room.playing and n == len(room.members)
    return li(".free", id=f"free-{n}")[
        span[t("Free seat")] if room.locked else span(".thinking")[t("Waiting for a friend")],
        offers
        and div(".buttons")[
            press(t("Add a simulated player"), SeatSimulated()),
            fewer in DIGITS_FOR_SEATS
            and press(t("Remove this seat"), SaveRules(replace(room.rules, seats=fewer))),
        ],
    ]


def _member(room: RoomView, member: Member) -> Element:
    own = member.id == room.you
    reading = member.at_table and not (member.away or room.playing or member in room.watchers)
    notes = facts(
        t("you") if own else None,
        t("host") if member.id == room.host else None,
        simulated_label(member.name) if member.simulated else None,
        t("reading the results") if reading else None,
    )
    only_a_seat = member.simulated or (member.away and not room.playing)
    removal = RemoveMember(member.id, for_good=False) if only_a_seat else AskToRemove(member.id)

    return li(class_=[own and "own"], id=f"member-{member.id}", data_testid="member")[
        face(member.name),
        card_text(bdi[member.name], notes),
        member.wins > 0 and span(".badge.rank")[tn("{count} win", "{count} wins", member.wins)],
        member.away and span(".badge.caution")[t("away")],
        room.hosting
        and not own
        and not (member.simulated and room.playing)
        and icon_button("close", t("Remove {name}", name=member.name), removal),
    ]

"""A room in words, to be shown or spoken."""

from game.host.room.messages import RoomView
from game.ui.kit.words import sentences
from game.words import t, tn

# In a larger room, a screen reader would never stop telling who came and went.
MOST_NAMED = 8


def room_name(code: str) -> str:
    return t("Room {code}", code=code)


def status(room: RoomView) -> str:
    if place := next((n for n, member in enumerate(room.line, 1) if member.id == room.you), None):
        return t("You are number {place} in the line for a seat.", place=place)
    if room.playing:
        return t("You are watching.")
    if not room.rules.fixed_seats and not room.ready:
        return t("A party needs at least two players.")
    if not room.rules.fixed_seats and room.hosting:
        later = None if room.locked else t("Friends can join later too.")
        return sentences(t("Start when you like."), later)
    if free := room.free_seats:
        return tn("Waiting for {count} more player.", "Waiting for {count} more players.", free)
    if not room.ready:
        return t("Waiting for everyone to be connected.")
    if room.you != room.host:
        return t("Waiting for the host to start.")
    reading = any(member.at_table for member in room.members)
    return t("Not everyone has left the results yet.") if reading else t("Everyone is here.")


def game_is_now(summary: str) -> str:
    return t("The game is now: {rules}.", rules=summary)


def changes(before: RoomView, after: RoomView, rules_summary: str) -> list[str]:
    """What happened between two views, in sentences to be spoken."""
    old, new = ({member.id: member for member in view.everyone} for view in (before, after))
    said = [t("{name} left.", name=member.name) for id, member in old.items() if id not in new]
    for id, member in new.items():
        if id not in old:
            said.append(t("{name} joined.", name=member.name))
        elif member.away != old[id].away and id != after.you:
            said.append(
                t("{name} is away.", name=member.name)
                if member.away
                else t("{name} is back.", name=member.name)
            )
        elif old[id].at_table and not member.at_table and id != after.you:
            said.append(t("{name} wants a rematch.", name=member.name))
    if len(new) > MOST_NAMED:
        said = []
    if before.rules != after.rules:
        said.append(game_is_now(rules_summary))
    if before.host != after.host:
        you = after.host == after.you
        said.append(
            t("You are now the host.")
            if you
            else t("{name} is now the host.", name=new[after.host].name)
        )
    return said

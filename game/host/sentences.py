"""The one sentence for each Error and Goodbye. The relay sends its English; a page translates it.

A key is a notice's `reason`, or else its `code`. What only a faulty program can provoke is not
here: it has its English where it is raised.
"""

from game.words import Phrase, Plural

SENTENCES: dict[str, Phrase] = {
    "already_playing": Phrase("You are in a match already."),
    "already_seated": Phrase("You already have a seat in this room."),
    "bad_code": Phrase("A room code has six capitals and digits, without I, O, 0 and 1."),
    "barred": Phrase("The host has removed you from this room, and you cannot join it again."),
    "busy": Phrase("The league is busy, and nothing was changed. Try again shortly."),
    "changed": Phrase("The account has just changed. Try again."),
    "code_taken": Phrase("Another room has this code."),
    "elsewhere": Phrase("Your seat is now in another tab or window."),
    "foreign_origin": Phrase("This relay does not serve pages from that origin."),
    "forfeited": Phrase("You have left this match."),
    "league_unreachable": Phrase(
        "The online league cannot be reached. The league on this device still works."
    ),
    "left": Phrase("You have left the room."),
    "maintenance": Phrase("The relay is down for maintenance. Try again shortly."),
    "match_ended": Phrase("Your match ended while you were away. It is in your History."),
    "match_lost": Phrase("Your match was cut short. It cost nobody anything."),
    "match_over": Phrase("That match is over."),
    "moved_on": Phrase("This match has moved on in another tab."),
    "name_needed": Phrase("Choose the name that other players will see."),
    "no_connection": Phrase(
        "The relay cannot be reached. Check your network. The game keeps trying by itself, and "
        "Solo, the Daily and puzzles need no connection."
    ),
    "no_free_seat": Phrase("There are not enough seats for that."),
    "no_new_matches": Phrase("The relay is about to stop, and starts no new match."),
    "no_password": Phrase("This account signs in with Google, and has no password."),
    "no_such_match": Phrase("That match is not in your History."),
    "not_allowed": Phrase("This match cannot be hurried."),
    "not_away": Phrase("That player is no longer in the room."),
    "not_host": Phrase("Only the host can do that."),
    "not_now": Phrase("Wait until this game is over."),
    "not_ready": Phrase("Every seat must be filled and connected."),
    "not_your_password": Phrase("That is not your current password."),
    "not_your_turn": Phrase("It is not your turn."),
    "only_watching": Phrase("This window only watches. Open the room’s own link to play."),
    "players_full": Plural(
        "This room is full: it has {count} player.",
        "This room is full: it has {count} players.",
    ),
    "playing_elsewhere": Phrase("You are playing in another tab now."),
    "provider_down": Phrase("Google Sign-In is not answering. Try again shortly."),
    "queue_lapsed": Phrase("The connection was lost, so you are no longer in the queue."),
    "relay_full": Phrase("The relay has no space for another room. Try again later."),
    "removed": Phrase("The host has removed you from the room."),
    "request_too_large": Phrase("That request is too large."),
    "restarting": Phrase("The relay is about to restart, and starts no match until it has."),
    "relay_stopped": Phrase(
        "The relay stopped, and this room ended with it. It cost nobody anything. "
        "You can create another."
    ),
    "room_closed": Phrase("The room closed while you were away."),
    "room_idle": Phrase("The room has closed, because nothing happened in it for a long time."),
    "room_locked": Phrase("The host has locked this room. Ask them to open it."),
    "room_not_found": Phrase("No room has this code. It may be mistyped, or have closed."),
    "round_over": Phrase("That round was over before your guess arrived."),
    "server_error": Phrase("Something went wrong on the relay."),
    "session_expired": Phrase("Your session has ended. Log in again to go on."),
    "signed_in_elsewhere": Phrase(
        "Your account was signed in on another device, so this one is signed out."
    ),
    "silent": Phrase("The first message did not arrive in time."),
    "stale_sign_in": Phrase("That sign-in is too old, or began in another browser."),
    "too_fast": Phrase("Too many messages at once."),
    "too_few": Phrase("A party needs at least two players."),
    "too_many_connections": Phrase("Too many devices on your network are connected."),
    "too_many_joins": Phrase("Too many wrong codes were tried. Wait a minute."),
    "too_many_rooms": Phrase("Your network has made too many rooms. Try again later."),
    "turn_over": Phrase("That turn was over before your guess arrived."),
    "unexpected": Phrase("That message does not belong on this connection now."),
    "unknown_version": Phrase("The relay does not know this version of the game."),
    "watchers_full": Plural(
        "No more people can watch this room: it has {count} watcher.",
        "No more people can watch this room: it has {count} watchers.",
    ),
    "wrong_code": Phrase("That username and recovery code do not match."),
    "wrong_password": Phrase("That username and password do not match."),
    "wrong_row": Phrase("That guess does not follow your last one."),
    "wait_minutes": Plural(
        "Too many tries. Wait {count} minute, then try again.",
        "Too many tries. Wait {count} minutes, then try again.",
    ),
    "wait_seconds": Plural(
        "Too many tries. Wait {count} second, then try again.",
        "Too many tries. Wait {count} seconds, then try again.",
    ),
}

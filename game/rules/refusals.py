"""What the rules refuse, and the one sentence that says each refusal in any language."""

from game.words import Phrase

REFUSALS = {
    "already_in_row": Phrase("No repeats in this game: that one is already in the row."),
    "answer_not_full": Phrase("Choose a number for Exact and one for Color, even if it is 0."),
    "board_full": Phrase("The board is full at {rows} rows. Remove one, or start over."),
    "digit_twice": Phrase("A guess has no digit twice."),
    "game_over": Phrase("This game is over."),
    "link_damaged": Phrase("This link is damaged or incomplete. Ask your friend to send it again."),
    "link_long": Phrase("This link is too long to be one of the game’s."),
    "link_newer": Phrase("This link was made by a newer version of the game. Update to play it."),
    "match_over": Phrase("The match is over."),
    "name_blank": Phrase("A name needs a letter, a digit or a symbol."),
    "name_invisible": Phrase("A name cannot hold control or invisible characters."),
    "name_is_you": Phrase("That is the game's own word for whoever is playing. Choose another."),
    "name_length": Phrase("A name has {shortest} to {longest} characters."),
    "name_mixed": Phrase("A word in a name cannot mix alphabets."),
    "name_reserved": Phrase("The game keeps that name for its own players. Choose another."),
    "name_taken": Phrase("That name is taken. Choose another."),
    "no_repeats": Phrase("No repeats in this game."),
    "no_such_digit": Phrase("A guess uses the digits 0 to 9."),
    "no_such_symbol": Phrase("This game has only {symbols} symbols."),
    "not_now": Phrase("That cannot be done now."),
    "nothing_to_hold": Phrase("Fill a slot before you hold it."),
    "nothing_to_undo": Phrase("There is no row to undo."),
    "one_color_left": Phrase("If all the others are Exact, the last symbol cannot be a Color."),
    "password_length": Phrase("A password has {shortest} to {longest} characters."),
    "paste_long": Phrase("That text is too long. Paste at most {characters} characters at a time."),
    "room_code_characters": Phrase(
        "A room code has only letters and digits, and never I, O, 0 or 1."
    ),
    "room_code_length": Phrase("A room code has {length} characters."),
    "row_full": Phrase("The row is full. Submit it, or pick a slot to change."),
    "row_not_full": Phrase("Fill all {slots} slots first."),
    "ruled_out": Phrase("Strict: this guess does not fit row {row}."),
    "sent_before": Phrase("This was already sent, in row {row}. Try another."),
    "table_full": Phrase("The table is full: it holds {replies} replies."),
    "too_many_markers": Phrase("Exact and Color add up to {slots} at most."),
    "wrong_digit_count": Phrase("A guess has {digits} digits."),
    "wrong_length": Phrase("A code has {slots} slots."),
}


class Refused(ValueError):
    """A move that the rules do not allow. `code` is a key of REFUSALS, and `facts` fill it in.

    >>> str(Refused(code="row_not_full", slots=4))
    'Fill all 4 slots first.'

    A screen's own refusal has no code, and a `message` that is worded already.
    """

    def __init__(self, message: str = "", *, code: str = "", **facts: int) -> None:
        super().__init__(message or (code and REFUSALS[code].english(**facts)))
        self.code, self.facts = code, facts

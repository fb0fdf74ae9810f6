"""A match's review: the chance that mattered most, then each round with everyone's tiles."""

from collections.abc import Iterator, Sequence

from htpy import Element, Node, bdi, div, h2, li, ol, p, section, small, span, strong

from game.rules import Code
from game.rules.feedback import Level
from game.rules.match import Round
from game.solver.grading.match import ReviewedRounds, ReviewedRow, Tell, key_moment
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, empty
from game.ui.kit.faces import face
from game.ui.kit.words import sentences
from game.ui.match.digits import digit_text, tile_row
from game.ui.match.words import round_name
from game.words import listed, number, t, tn


class ShowRound(Action):
    index: int


def player_label(name: str, known_as: str, *, simulated: bool) -> Node:
    return [face(known_as), strong[bdi[name]], simulated and small[t("simulated")]]


def review_content(
    rounds: Sequence[Round],
    review: ReviewedRounds,
    shown: int,
    level: Level,
    players: Sequence[Node],
) -> Node:
    if not rounds:
        return empty(t("Nobody made a guess, so there is nothing to review."))
    moment, code = key_moment(review), rounds[shown].code
    options = ((round_name(n + 1), ShowRound(n), n == shown) for n in range(len(rounds)))
    rows = (
        _row(review[shown], n, code, players[row.seat], lit=moment == (shown, n))
        for n, row in enumerate(review[shown])
    )
    has_opponents = any(not row.own for rows in review for row in rows)
    return [
        _lesson(rounds, review, moment),
        div(class_=f"stack review-round digits-{len(code)} {level}")[
            len(rounds) > 1 and choice(t("Rounds"), options),
            p(".review-code")[t("The code"), tile_row(code, style="secret")],
            has_opponents
            and p(".caption")[
                t("The codes left after each row are those that fit your own tiles.")
            ],
            ol(".stack", aria_label=t("Guesses"))[rows],
        ],
        has_opponents and _trick(level),
    ]


def _lesson(
    rounds: Sequence[Round], review: ReviewedRounds, moment: tuple[int, int] | None
) -> Element:
    if not any(row.own for rows in review for row in rows):
        title, text = t("You made no guess"), t("These are the other players’ rows.")
    elif not moment:
        title = t("No chance was missed")
        text = t("No guess was ruled out by what could be known before it.")
    else:
        round, n = moment
        row = review[round][n]
        if row.missed_certain or row.missed_reading:
            title = t("Round {round} could have been won in row {row}", round=round + 1, row=n + 1)
        else:
            title = t("Look at round {round}, row {row}", round=round + 1, row=n + 1)
        text = sentences(*_own_notes(review[round], row, rounds[round].code))
    return section(".panel.stack.review-lesson", data_testid="lesson")[
        h2(tabindex="-1", data_focus="review")[title], p[text]
    ]


def _trick(level: Level) -> Element:
    return section(".group.review-trick")[
        h2(".label")[t("How to read an opponent")],
        p(".note")[
            sentences(
                t("Most players guess a code that fits their own tiles."),
                t("So a digit that they keep is in the code, and a digit that they drop is not."),
                t("A digit that they do not move is in place.") if level == "standard" else None,
                t("Others can read your guesses in the same way."),
            )
        ],
    ]


def _row(rows: Sequence[ReviewedRow], n: int, code: Code, player: Node, *, lit: bool) -> Element:
    row = rows[n]
    notes = [*_own_notes(rows, row, code), *(_tell_notes(row, row.tell) if row.tell else ())]
    left = tn("{count} code left", "{count} codes left", row.after.by_tiles)
    return li(
        class_=["review-row", row.own and "own", row.won and "cracked", lit and "lit"],
        data_testid="review-row",
        data_guess=digit_text(row.guess),
    )[
        p(".review-who")[span[number(n + 1)], player, small[t("Cracked") if row.won else left]],
        tile_row(row.guess, row.told),
        bool(notes) and div(".review-notes")[(p[note] for note in notes)],
    ]


def _own_notes(rows: Sequence[ReviewedRow], row: ReviewedRow, code: Code) -> Iterator[str]:
    if (by := row.ruled_out_by) is not None:
        if rows[by].guess == row.guess:
            yield t("This guess had already been tried in row {row}.", row=by + 1)
        else:
            yield t("This guess could not win: it does not fit the tiles of row {row}.", row=by + 1)
    if row.missed_certain:
        yield t("Only one code was left: {code}.", code=digit_text(code))
    elif row.unread:
        left = row.before
        yield tn(
            "Before this guess, your tiles left {count} code.",
            "Before this guess, your tiles left {count} codes.",
            left.by_tiles,
        )
        if row.missed_reading:
            yield t("The other guesses showed which one: {code}.", code=digit_text(code))
        else:
            yield tn(
                "Reading the other guesses left {count}, and yours was not it.",
                "Reading the other guesses left {count}, and yours was not among them.",
                left.by_reading,
            )


def _tell_notes(row: ReviewedRow, tell: Tell) -> Iterator[str]:
    def digits(some: Code) -> str:
        return listed(map(str, some), "comma")

    if row.won:
        return
    if not tell.fits:
        yield t("This guess did not fit its player’s own tiles. Reading it would mislead you.")
    elif row.after.by_reading < min(row.before.by_reading, row.after.by_tiles):
        since = tell.since + 1
        if tell.unmoved:
            yield t(
                "Not moved since row {row}, so in place: {digits}.",
                row=since,
                digits=digits(tell.unmoved),
            )
        if tell.kept:
            yield t(
                "Kept from row {row}, so in the code: {digits}.",
                row=since,
                digits=digits(tell.kept),
            )
        if tell.dropped:
            yield t(
                "Dropped from row {row}, so not in the code: {digits}.",
                row=since,
                digits=digits(tell.dropped),
            )
        yield tn(
            "Reading the guesses so far leaves {count} code.",
            "Reading the guesses so far leaves {count} codes.",
            row.after.by_reading,
        )

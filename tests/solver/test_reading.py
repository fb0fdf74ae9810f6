import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.solver.analysis.reading import Unreadable, read_rows


def shown(text, *given, **named):
    """The rows as the board would show them, and its lowest and highest digit."""
    position = read_rows(text, *given, **named).position
    rows = [
        f"{''.join(str(position.digit(s)) for s in guess)} {exact} {color}"
        for guess, (exact, color) in position.clues
    ]
    return rows, (position.digit(0), position.digit(position.difficulty.symbols - 1))


@pytest.mark.parametrize(
    "text",
    [
        "1122 1 0\n3345 0 2",
        "1 1 2 2: 1,0\n3 3 4 5: 0,2",
        "1122;1;0;;\r\n;;;;\r\n3345;0;2;;\r\n",
        '\ufeff"1122","1","0"\r"3345","0","2"',
        "Guess\tExact\tColor\n1\t1\t2\t2\t1\t0\n3\t3\t4\t5\t0\t2",
        "#\tSlot 1\tSlot 2\tSlot 3\tSlot 4\tBlack\tWhite\n1\t1\t1\t2\t2\t1\t0\n2\t3\t3\t4\t5\t0\t2",
        "guess,white,black\n1122,0,1\n3345,2,0",
        "１１２２　１　０\n３３４５：０、２",
        "Homework 3, for 12 March 2027\n\n1. 1122 1 0\n\n2) 3345 0 2\n\nGood luck!",
        "Guess 1: 1122 -> (1, 0)\nGuess 2: 3345 -> (0, 2)",
        "1,1122,1,0\n2,3345,0,2",
        "① 1122 1 0\n② 3345 0 2",
        "1: 1 1 2 2 1 0\n2: 3 3 4 5 0 2",
        "| guess | exact | color |\n|---|---|---|\n| 1122 | 1 | 0 |\n| 3345 | 0 | 2 |",
        "[1, 1, 2, 2] 1/0\n[3, 3, 4, 5] 0/2",
        "#,1,2,3,4,Black,White\n1,1,1,2,2,1,0\n2,3,3,4,5,0,2",
        "1122,1,0,checked\n3345 0 2 (not sure)",
        "1122 10\n3345 02",
        "1122 +1 -0\n3345 +0 -2",
        "1122 1B 0W\n3345 2 white and 0 black",
        "1122 exact=1 color=0\n3 3 4 5 2 cows",
        "1122 1ヒット0ブロー\n3345 0H2B",
    ],
)
def test_rows_read_the_same_however_they_are_written(text):
    assert shown(text) == (["1122 1 0", "3345 0 2"], (1, 6))


@pytest.mark.parametrize(
    ("text", "row", "digits"),
    [
        ("1 1 2 2: 1,0", "1122 1 0", (1, 6)),
        ("1 1 2 2 1 0", "1122 1 0", (1, 6)),
        ("0011 1 0", "0011 1 0", (0, 5)),
        ("682;1;0", "682 1 0", (0, 9)),
        ("0481 1A2B", "0481 1 2", (0, 9)),
        ("1234 2b1a", "1234 1 2", (0, 9)),
        ("12838 0 1", "12838 0 1", (1, 8)),
        ("1239 0 1", "1239 0 1", (0, 9)),
        ("6 8 2 - One number is correct and well placed", "682 1 0", (0, 9)),
        ("206: Two numbers are correct, but wrongly placed.", "206 0 2", (0, 9)),
        ("738 Nothing is correct", "738 0 0", (0, 9)),
    ],
)
def test_digits_stay_the_digits_that_they_were_and_the_size_is_inferred(text, row, digits):
    assert shown(text) == ([row], digits)


def test_the_size_can_be_given():
    assert shown("1122 1 0", 8)[1] == (1, 8)
    assert shown("1120 1 0", 8)[1] == (0, 7)
    assert shown("1122 1 0", 10) == (["1122 1 0"], (0, 9))
    with pytest.raises(Unreadable, match=r"Line 1.*digits 1 to 4"):
        read_rows("1125 1 0", 4)
    with pytest.raises(Unreadable, match=r"Line 1.*No repeats"):
        read_rows("1122 1 0", repeats=False)


def test_lines_that_were_taken_for_no_row_are_told():
    assert read_rows("Friday\n\n1122 1 0\nred red blue blue").left_out == (1, 4)


@pytest.mark.parametrize(
    ("text", "line", "reason"),
    [
        ("1122 1 0\n\n3345 1", 3, "A row is a guess"),
        ("112210", 1, "A row is a guess"),
        ("1 1 2 2 1: 0", 1, "A row is a guess"),
        ("1l22 1 0\n3345 0 2", 1, "A row is a guess"),
        ("1122 one is fine\n3345 0 2", 1, "A row is a guess"),
        ("1122 1 0\nRGBY 1 0", 2, "A row is a guess"),
        ("1122 1 0\n3345 0 2 7", 2, "A row is a guess"),
        ("NaN,1,0\n3345,0,2", 1, "A row is a guess"),
        ("1122 -1 0", 1, "less than 0"),
        ("1122 2B", 1, "could mean"),
        ("1 1 1 2 2 1 0\n2 3 3 4 5 0 2", 1, "first number part of the guess"),
        ("1,122 1 0\n1,345 0 2", 1, "first number part of the guess"),
        ("481 1 2\n1234 0 1\n5678 0 1", 1, "other guesses have 4"),
        ("1234567 1 0", 1, "3 to 6 digits"),
        ("1122 3 2", 1, "add up to 4"),
        ("1122 3 1", 1, "cannot be a Color"),
    ],
)
def test_a_line_that_cannot_be_read_is_named_with_the_reason(text, line, reason):
    with pytest.raises(
        Unreadable, match=f"^Line {line}, “{text.splitlines()[line - 1]}”.*{reason}"
    ):
        read_rows(text)


def test_the_limits():
    assert len(read_rows("1122 1 0\n" * 30).position.clues) == 30
    for text, reason in ("1122 1 0\n" * 31, "30 rows"), (" " * 10_001, "10,000"), ("", "no rows"):
        with pytest.raises(Unreadable, match=reason):
            read_rows(text)


@given(st.text("0123456789  \n\t.,;:-()#abe²٣①"))
def test_any_text_is_read_or_refused(text):
    try:
        assert read_rows(text).position.clues
    except Unreadable as fault:
        assert str(fault)

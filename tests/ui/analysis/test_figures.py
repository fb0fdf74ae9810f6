"""What the board shows, against the plain `score`."""

from collections import Counter
from math import log2

from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import Difficulty, score
from game.rules.analysis import analysis_route
from tests.support.tab import Tab

SHAPES = (3, 2, True), (3, 10, True), (3, 5, False), (4, 5, True), (4, 6, False), (6, 3, True)


def opened(route):
    tab = Tab(route)
    tab.wait(0.1)
    return tab


def figures(row):
    cells = [cell for cell in row.all("span") if cell.get("data-figure")]
    return {cell["data-figure"]: cell.text.split()[-1] for cell in cells}


def test_standards_openings_are_those_that_kooi_published():
    table = {row["data-guess"]: figures(row) for row in opened("analysis").all("weighed")}
    assert {g: (f["parts"], f["largest"], f["expected"]) for g, f in table.items()} == {
        "1111": ("5", "625", "512.0"),
        "1112": ("11", "317", "235.9"),
        "1122": ("13", "256", "204.5"),
        "1123": ("14", "276", "185.3"),
        "1234": ("14", "312", "188.2"),
    }


def least_total(codes, left, guess=None):
    """By trying every guess at every turn."""
    if guess is None:
        if len(left) <= 2:
            return 2 * len(left) - 1
        useful = {tuple((score(code, g), code == g) for code in left): g for g in codes}
        return min(least_total(codes, left, g) for key, g in useful.items() if len({*key}) > 1)
    answers = {score(code, guess) for code in left if code != guess}
    parts = ([code for code in left if score(code, guess) == answer] for answer in answers)
    return len(left) + sum(least_total(codes, part) for part in parts)


@settings(max_examples=12)
@given(st.sampled_from(SHAPES), st.sampled_from([None, 0, 1]), st.data())
def test_every_figure_agrees_with_plain_scoring(shape, lowest, data):
    board = Difficulty(*shape, 10)
    codes = list(board.codes())
    secret, own, *played = data.draw(st.lists(st.sampled_from(codes), min_size=3, max_size=5))
    clues = tuple((guess, score(secret, guess)) for guess in played)
    left = [code for code in codes if all(score(code, guess) == got for guess, got in clues)]
    shown = {code: "".join(str((s + (lowest != 0)) % 10) for s in code) for code in codes}
    tab = opened(analysis_route(board, clues, own, lowest))

    assert tab.one("lens-count").text == f"{len(left):,}"
    assert [row["data-guess"] for row in tab.all("row")] == [shown[guess] for guess in played]
    if len(left) > 1:
        cells = [cell for cell in tab.one("shares").all("td") if cell.get("data-codes")]
        places = [(slot, s) for s in range(board.symbols) for slot in range(board.slots)]
        for cell, (slot, symbol) in zip(cells, places, strict=True):
            having = sum(code[slot] == symbol for code in left)
            percent = int(cell.text.strip("<>%").replace("–", "0"))
            assert int(cell["data-codes"]) == having and abs(percent - 100 * having / len(left)) < 1

    bars = {
        (int(part["data-exact"]), int(part["data-color"])): int(part.all("span")[-1].text)
        for part in tab.all("part")
    }
    assert bars == Counter(score(code, own) for code in left)
    table = {row["data-guess"]: figures(row) for row in tab.all("weighed")}
    for guess in (code for code in codes if shown[code] in table):
        sizes, told = Counter(score(code, guess) for code in left).values(), table[shown[guess]]
        bits = sum(size / len(left) * log2(len(left) / size) for size in sizes)
        assert (int(told["parts"]), int(told["largest"])) == (len(sizes), max(sizes))
        assert told["expected"] == f"{sum(size * size for size in sizes) / len(left):.1f}"
        assert abs(float(told["bits"]) - bits) < 0.0051
        assert told["needs"].startswith("≈") == (len(left) > 12)
        if len(left) <= 5:
            assert told["needs"] == f"{least_total(codes, left, guess) / len(left):.2f}"
    if len(left) <= 30:
        least = min(max(Counter(score(code, g) for code in left).values()) for g in codes)
        assert min(int(told["largest"]) for told in table.values()) == least

    listed = [code["data-guess"] for code in tab.all("code-left")]
    while len(listed) < len(left):
        tab.click("Next page")
        listed += [code["data-guess"] for code in tab.all("code-left")]
    assert listed == [shown[code] for code in left]


def test_guesses_that_were_picked_on_a_sample_say_so():
    tab = opened(analysis_route(Difficulty(5, 8, True, 8), (((0, 1, 1, 2, 2), (0, 1)),)))
    assert tab.one("lens-count").text == "7,105"
    assert "sample of 500 codes" in tab.one("method").text

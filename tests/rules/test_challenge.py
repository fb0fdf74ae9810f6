from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import DIFFICULTIES, Difficulty, Refused, challenge
from game.rules.challenge import Attempt, Challenge, NewerLink
from tests.solver.games import games

SAMPLE = Challenge(DIFFICULTIES["standard"], (0, 1, 2, 3), Attempt(True, 5, False, 112))
attempts = st.builds(
    Attempt, st.booleans(), st.integers(1, 10), st.booleans(), st.integers(0, 65535)
)


@given(games(), st.none() | attempts, st.binary(min_size=3, max_size=3))
def test_a_link_carries_its_challenge(game, sender, salt):
    sent = Challenge(game[0], game[1], sender)
    assert Challenge.read(sent.token(salt)) == sent


def test_the_largest_game_fits_a_short_link():
    sent = Challenge(Difficulty(6, 10, True, 20), (9,) * 6, Attempt(False, 20, True, 65535))
    assert Challenge.read(token := sent.token(b"xyz")) == sent
    assert len(token) < 30


def test_two_links_to_one_code_look_unrelated():
    one, other = SAMPLE.token(b"abc"), SAMPLE.token(b"abd")
    assert sum(a == b for a, b in zip(one[6:], other[6:], strict=True)) < 4


def test_any_cut_or_changed_character_is_noticed():
    token = SAMPLE.token(b"abc")
    damaged = [token[:n] for n in range(len(token))] + [token + "A", token.lower()]
    damaged += [token[:n] + c + token[n + 1 :] for n in range(len(token)) for c in "A_z9é "]
    for text in set(damaged) - {token}:
        with pytest.raises(Refused, match="damaged"):
            Challenge.read(text)


def test_a_link_from_a_later_release_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(challenge, "VERSION", 2)
        token = SAMPLE.token(b"abc")
    with pytest.raises(NewerLink):
        Challenge.read(token)


@given(st.text(st.characters()))
def test_any_text_is_refused_with_a_reason(text):
    with pytest.raises(Refused, match="damaged"):
        Challenge.read(text)


@given(st.binary(max_size=20))
def test_a_right_checksum_cannot_smuggle_in_an_impossible_game(body):
    data = b"\x01" + body
    opened = None
    with suppress(Refused):
        opened = Challenge.read(challenge._text(data + challenge._checksum(data)))
    assert opened is None or max(opened.code) < opened.difficulty.symbols

import textwrap
from base64 import urlsafe_b64decode
from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import DIFFICULTIES, Difficulty, Refused
from game.rules.challenges import link
from game.rules.challenges.challenge import MARKS, Challenge, Person, Reply, one_line
from game.rules.challenges.digits import ALPHABET
from game.rules.challenges.items import MOST_TRIES, Attempt, Secret
from game.rules.challenges.kept import MOST_REPLIES, KeptChallenge
from game.rules.challenges.link import ChallengeLink, Misfit
from game.rules.challenges.pasted import LONGEST_PASTE, tokens_in
from game.rules.challenges.table import table_of
from game.rules.puzzle import Puzzle
from tests.support.challenges import ADA, BO, SECRET, address_of, challenge_of, reply_to, won_in

PUZZLE = Puzzle.parse("46r-315512-152521-050102")
SET = challenge_of(SECRET, PUZZLE, guesses=3, title="Week 3", aids=False)
REPLY = reply_to(SET, BO, 4, 1)
FRESH = replace(SECRET, salt=8)
DUEL = ChallengeLink(SET, REPLY, SET.sent_back(REPLY, FRESH, won_in(2, FRESH)))
LOST = Attempt.replayed(SECRET, ((5, 5, 5, 5),) * 10, assisted=False)

names = st.text(max_size=12).map(one_line).filter(lambda name: len(name) <= 20)


@given(names, names, names, st.integers(0, MARKS - 1), st.integers(1, 10))
def test_a_link_is_letters_and_digits_and_carries_everything(ada, bo, title, mark, guesses):
    challenge = replace(SET, sender=Person(mark, ada), title=title)
    reply = reply_to(challenge, Person(5, bo), guesses, 2)
    back = challenge.sent_back(reply, FRESH, won_in(guesses, FRESH))
    for parts in (challenge,), (challenge, reply), (challenge, reply, back), (back,):
        sent = ChallengeLink(*parts)
        assert set(sent.token) <= set(ALPHABET)
        assert ChallengeLink.read(sent.token) == sent


def test_the_largest_link_leaves_room_for_an_address_within_2000_characters():
    board, person = Difficulty(6, 10, True, 20), Person(MARKS - 1, "😀" * 20)
    rows = [(((n,) * 6, (0, 0)),) * 20 for n in range(10)]
    puzzles = tuple(Puzzle.on(board, clues) for clues in rows)
    missed = tuple(
        Attempt.replayed(p, (p.clues[0][0],) * MOST_TRIES, assisted=True) for p in puzzles
    )
    challenge, reply = Challenge(person, puzzles, missed, "😀" * 40), Reply(person, missed)
    secret = Secret(DIFFICULTIES["hard"], (6,) * 5, 0)
    back = challenge.sent_back(reply, secret, won_in(10, secret))
    assert len(ChallengeLink(challenge, reply, back).token) < 1850


def test_any_cut_or_changed_character_is_noticed():
    token = DUEL.token
    damaged = [token[:n] for n in range(len(token))] + [token.lower()]
    damaged += [token[:n] + c + token[n + 1 :] for n in range(len(token)) for c in "A_é"]
    for text in set(damaged) - {token}:
        with pytest.raises(Refused, match="damaged"):
            ChallengeLink.read(text)


def test_an_oversized_link_is_refused():
    with pytest.raises(Refused, match="too long"):
        ChallengeLink.read("Agzz" * 1_000_000)


@given(st.text(ALPHABET, max_size=150))
def test_a_right_checksum_cannot_smuggle_in_nonsense(body):
    with pytest.raises(Refused, match="damaged"):
        ChallengeLink.read(link._sealed(body))


def test_the_envelope_tells_each_release_that_a_link_is_newer(monkeypatch):
    assert urlsafe_b64decode(DUEL.token)[0] == 2
    monkeypatch.setattr(link, "STARTS", ("Aw", "Ax", "Ay", "Az"))
    with pytest.raises(Refused, match="newer"):
        ChallengeLink.read(DUEL.token)


@pytest.mark.parametrize(
    "moves",
    [(), ((5, 5, 5, 5),), (SECRET.code, SECRET.code), ((5, 5, 5, 5),) * 10 + (SECRET.code,)],
    ids=["none", "unfinished", "after the win", "too many"],
)
def test_a_reply_whose_moves_do_not_fit_is_refused_by_name(moves):
    forged = Reply(BO, (Attempt(True, 1, False, 0, moves),))
    with pytest.raises(Misfit) as refusal:
        ChallengeLink.read(ChallengeLink(challenge_of(), forged).token)
    assert refusal.value.name == "Bo"


def test_a_result_is_replayed_and_not_believed():
    boast = Reply(BO, (replace(LOST, won=True, guesses=1),))
    read = ChallengeLink.read(ChallengeLink(challenge_of(), boast).token)
    assert read.reply.attempts == (LOST,)


def test_a_name_cannot_break_a_line_or_turn_it_backwards():
    sent = replace(SET, sender=Person(1, "A\nda\u202e\ud800"))
    assert ChallengeLink.read(ChallengeLink(sent).token).challenge.sender.name == "A da"


@pytest.mark.parametrize(
    ("senders", "rivals", "score"),
    [
        (won_in(3), won_in(4), (1, 0)),
        (won_in(4), won_in(4), (0, 0)),
        (won_in(2, assisted=True), won_in(9), (0, 1)),
        (won_in(9, assisted=True), LOST, (1, 0)),
        (LOST, LOST, (0, 0)),
        (None, won_in(1), (0, 0)),
    ],
)
def test_fewer_guesses_take_a_code_and_clean_beats_assisted(senders, rivals, score):
    assert Challenge(ADA, (SECRET,), (senders,)).score(BO, (rivals,)) == score


def test_a_duels_score_runs_on_only_between_its_two_people():
    win = (won_in(1, FRESH),)
    assert DUEL.back.score(ADA, win) == DUEL.back.score(Person(9, "ada"), win) == (1, 2)
    assert DUEL.back.score(Person(9, "Cy"), win) == (0, 1)


def test_a_reply_counts_once_and_two_people_with_one_name_stay_two():
    kept = KeptChallenge(SET, "sent", 0)
    for by in BO, BO, Person(3, "Bo"), Person(BO.mark, "Bob"):
        kept = kept.answered(replace(REPLY, by=by))
    lines = table_of(kept, ADA, (None, None))
    assert [(line.person.name, line.other_names) for line in lines] == [
        ("Ada", ()),
        ("Bob", ("Bo",)),
        ("Bo", ()),
    ]


def test_a_full_table_says_so():
    replies = tuple(replace(REPLY, by=Person(n, "A")) for n in range(MOST_REPLIES))
    with pytest.raises(Refused, match="full"):
        KeptChallenge(SET, "sent", 0, replies).answered(REPLY)


@pytest.mark.parametrize(
    "treated",
    [
        "Done! {}".format,
        "[my reply]({}), _really_ *{}*".format,
        "<{}>.Thanks".format,
        "{}?fbclid=x and {}-".format,
        "{}\nBo wrote".format,
        "宿題です{}よろしく".format,
        lambda url, _: "https://safe.example/?url=" + quote(url, safe="") + "&data=05",
        lambda url, _: "\r\n".join("> > " + line for line in textwrap.wrap(url, 40)),
        lambda url, _: "=\r\n".join(textwrap.wrap(url, 75)),
        lambda url, _: "\u200b".join(textwrap.wrap(url, 10)),
    ],
)
def test_a_link_survives_chat_apps_and_mail(treated):
    address = address_of(*DUEL)
    assert {ChallengeLink.read(token) for token in tokens_in(treated(address, address))} == {DUEL}


def test_too_much_pasted_text_is_refused():
    with pytest.raises(Refused, match="too long"):
        tokens_in("x" * (LONGEST_PASTE + 1))

from random import Random

import pytest

from game import codec
from game.host.match.messages import Guess, Resign, SeatView
from game.host.match.table import Table, TableSave
from game.host.match.terms import Terms
from game.host.notice import Error
from game.rules.feedback import Feedback
from tests.host.sitting import Sitting, player


def test_everyone_sees_the_digits_and_only_the_guesser_the_tiles():
    table = Sitting()
    table.guess("ada", (0, 7, 1, 2))
    own, other = table.seen_by("ada").rows[0], table.seen_by("bob").rows[0]
    assert own.feedback == Feedback(("correct", "present", "wrong", "wrong"))
    assert (other.digits, other.feedback) == ((0, 7, 1, 2), None)


def test_pass_and_play_shows_both_seats_all_tiles():
    table = Sitting(kind="pass_and_play")
    table.miss()
    assert table.seen_by("bob").rows == table.seen_by("ada").rows
    assert table.seen_by("bob").rows[0].feedback


def test_an_uncracked_code_is_shown_only_when_the_match_is_over():
    table = Sitting()
    for _ in range(10):
        table.miss()
    assert table.seen_by("ada").rounds[0].code is None
    table.wait(5)
    table.crack("bob")
    assert [round.code for round in table.seen_by("ada").rounds] == list(table.codes[:2])


@pytest.mark.parametrize("digits", [(1, 2, 3), (1, 2, 3, 3), (1, 2, 3, 10), (1, 2, 3, -1), ()])
def test_a_bad_guess_is_turned_back_and_costs_nothing(digits):
    table = Sitting()
    table.wait(4)
    assert table.guess("ada", digits).code == "bad_guess"
    view = table.table.view(0)
    assert (view.your_turn, view.guesses_left, view.seconds_left) == (True, 10, 11)
    assert len(table.inbox["bob"]) == 1


def test_a_guess_out_of_turn_is_refused():
    table = Sitting()
    assert table.guess("bob", (1, 2, 3, 4)).code == "not_your_turn"
    assert table.send("ada", Guess("m1", 5, (1, 2, 3, 4))).code == "not_your_turn"
    assert table.send("ada", Guess("m0", 0, (1, 2, 3, 4))).code == "match_over"
    assert table.send("ada", Resign("m0")).code == "match_over"


def test_a_guess_sent_twice_counts_once_even_when_the_turn_has_come_round():
    table = Sitting()
    guess = Guess("m1", 0, (1, 2, 3, 4))
    table.send("ada", guess)
    table.miss()
    answer = table.send("ada", guess)
    assert (answer.your_turn, len(answer.rows)) == (True, 2)


def test_a_guess_that_arrives_after_its_turn_is_not_played():
    table = Sitting()
    table.now += 15
    assert table.send("ada", Guess("m1", 0, (1, 2, 3, 4))).code == "turn_over"
    assert table.seen_by("bob").your_turn


@pytest.mark.parametrize("seconds", [15, 30, 60])
def test_a_turn_that_runs_out_is_skipped_and_uses_no_guess(seconds):
    table = Sitting(turn=seconds)
    table.wait(seconds - 0.5)
    assert table.mover == "ada"
    table.wait(0.5)
    view = table.seen_by("bob")
    assert (view.your_turn, view.guesses_left, view.seconds_left) == (True, 10, seconds)


def test_round_result_lasts_five_seconds_and_no_turn_clock_runs():
    table = Sitting()
    view = table.crack("ada")
    assert (view.phase, view.mover, view.seconds_left) == ("round_result", 1, 5)
    assert table.guess("bob", (1, 2, 3, 4)).code == "not_your_turn"
    table.wait(5)
    view = table.seen_by("bob")
    assert (view.your_turn, view.seconds_left, view.rows) == (True, 15, ())


def test_practice_has_no_clock_and_waits_for_continue():
    table = Sitting(kind="pass_and_play")
    assert table.table.deadline is None
    assert table.crack("ada").seconds_left is None
    table.wait(1000)
    assert table.seen_by("ada").phase == "round_result"
    assert table.proceed("ada").phase == "turn"


def test_second_idle_rotation_cancels_the_match():
    table = Sitting(kind="casual")
    table.wait(29)
    assert not table.seen_by("ada").idle_warning
    table.wait(1)
    assert table.seen_by("ada").idle_warning and table.seen_by("bob").idle_warning
    table.wait(30)
    assert table.outcomes() == ["cancelled", "cancelled"]
    assert table.seen_by("ada").verdict.award.rating_change == -30


def test_any_valid_guess_clears_the_idle_count():
    table = Sitting()
    table.wait(45)
    table.miss()
    assert not table.seen_by("ada").idle_warning
    table.wait(59)
    assert not table.table.over


def test_a_table_with_a_simulated_player_is_never_cancelled():
    table = Sitting("ada", "Cipher", kind="ranked")
    table.wait(3600)
    assert table.seen_by("ada").verdict.ending == "decided"
    assert not any(view.idle_warning for view in table.inbox["ada"])


def test_a_reload_costs_no_turn():
    table = Sitting()
    table.drop("ada")
    table.wait(4.5)
    table.rejoin("ada")
    view = table.seen_by("ada")
    assert (view.your_turn, view.seconds_left) == (True, 10.5)
    assert len(table.inbox["bob"]) == 1


def test_a_disconnected_seat_is_skipped_at_once_and_returns_into_the_match():
    table = Sitting(kind="casual")
    table.drop("ada")
    table.wait(5)
    assert table.seen_by("bob").seats[0].seconds_to_return == 55
    assert table.miss().your_turn
    table.rejoin("ada")
    assert table.seen_by("bob").seats[0].seconds_to_return is None
    table.miss()
    assert table.seen_by("ada").your_turn
    table.resign("bob")
    assert [seat.disconnects for seat in table.records[0].result.seats] == [1, 0]


def test_sixty_seconds_from_the_drop_is_a_forfeit():
    table = Sitting(turn=60)
    table.drop("ada")
    table.wait(59.5)
    assert not table.table.over
    table.wait(0.5)
    assert table.outcomes() == ["lost", "won"]


def test_turns_stand_still_while_no_person_is_connected():
    table = Sitting("ada", "Cipher", kind="ranked")
    table.wait(3)
    table.drop("ada")
    table.wait(50)
    table.rejoin("ada")
    view = table.seen_by("ada")
    assert (view.your_turn, view.seconds_left, view.rows) == (True, 12, ())
    table.resign("ada")
    assert table.records[0].result.seconds == 3


def test_a_leaver_who_still_watches_sees_the_clock_stop_and_start():
    table = Sitting("ada", "bob", "cy")
    table.resign("cy")
    table.drop("ada")
    table.drop("bob")
    assert table.seen_by("cy").paused
    table.wait(4)
    table.rejoin("ada")
    assert (table.seen_by("cy").paused, table.seen_by("cy").seconds_left) == (False, 15)


@pytest.mark.parametrize("apart", [0, 0.25, 2, 15])
@pytest.mark.parametrize("names", [("ada", "bob"), ("ada", "Cipher", "bob")])
def test_the_match_is_void_when_the_last_people_drop_together(names, apart):
    table = Sitting(*names, kind="ranked")
    table.drop("ada")
    table.wait(apart)
    table.drop("bob")
    table.wait(60)
    table.rejoin("ada")
    assert table.seen_by("ada").verdict.ending == "void"
    assert table.records == []


def test_the_later_of_two_seats_that_drop_far_apart_wins():
    table = Sitting(kind="ranked")
    table.drop("ada")
    table.wait(15.5)
    table.drop("bob")
    table.wait(60)
    assert table.outcomes() == ["lost", "won"]


def test_one_person_cannot_void_a_match_by_leaving_simulated_players():
    table = Sitting("ada", "Cipher", kind="ranked")
    table.drop("ada")
    table.wait(60)
    assert table.outcomes() == ["lost", "won"]


@pytest.mark.parametrize(("bob_returns", "ending"), [(True, "walkover"), (False, "void")])
def test_of_two_who_drop_together_each_has_their_own_sixty_seconds(bob_returns, ending):
    table = Sitting(kind="ranked")
    table.drop("ada")
    table.wait(10)
    table.drop("bob")
    table.wait(55)
    table.rejoin("ada")
    assert table.seen_by("ada").paused and not table.table.over
    assert table.guess("ada", (1, 2, 3, 4)).code == "turn_over"
    if bob_returns:
        table.rejoin("bob")
        assert table.outcomes() == ["lost", "won"]
    table.wait(5)
    assert table.seen_by("ada").verdict.ending == ending


def test_waiting_for_a_seat_that_may_return_is_not_idling():
    table = Sitting(kind="ranked")
    table.drop("ada")
    table.wait(59)
    assert not table.table.over and not table.seen_by("bob").idle_warning
    assert codec.loads(TableSave, codec.dumps(table.table.save())).replayed() == table.match
    table.wait(1)
    assert table.outcomes() == ["lost", "won"]


def test_rotations_count_again_once_everyone_is_back():
    table = Sitting()
    table.drop("ada")
    table.wait(50)
    table.rejoin("ada")
    table.wait(59)
    assert table.seen_by("ada").idle_warning
    table.wait(1)
    assert table.outcomes() == ["cancelled", "cancelled"]


def test_a_resignation_completes_no_idle_rotation_while_a_seat_may_return():
    table = Sitting("ada", "bob", "cy")
    table.wait(5 * 15)
    table.drop("bob")
    table.resign("cy")
    assert not table.table.over


def test_play_goes_on_without_a_leaver_and_the_mover_keeps_their_clock():
    table = Sitting("ada", "bob", "cy")
    table.wait(6)
    left = table.resign("cy")
    assert (left.playing, left.verdict, left.seconds_left) == (False, None, 9)
    assert table.guess("cy", (1, 2, 3, 4, 5)).code == "forfeited"
    table.resign("ada")
    assert table.outcomes() == ["lost", "won", "lost"]


def test_simulated_players_left_alone_finish_without_their_pauses():
    table = Sitting("ada", "Cipher", "Rotor", "Nonce", kind="ranked")
    view = table.resign("ada")
    assert (view.verdict.ending, view.verdict.outcome, view.seats[0].place) == (
        "decided",
        "lost",
        4,
    )
    assert table.records[0].result.seconds == 0


def test_simulated_players_pause_for_2_to_15_seconds():
    tables = [Sitting("Cipher", "ada", kind="casual", seed=seed) for seed in range(200)]
    pauses = [table.table.deadline - table.now for table in tables]
    assert 2 <= min(pauses) < 3 and 13 < max(pauses) <= 15


def test_a_tap_skips_a_pause_on_the_device_only():
    here = Sitting("Cipher", "ada", kind="casual", on_device=True)
    assert here.proceed("ada").your_turn
    assert here.proceed("ada").your_turn, "a second tap does not skip the person"
    assert Sitting("Cipher", "ada", kind="casual").proceed("ada").code == "not_allowed"


def test_a_league_result_is_shown_to_nobody_until_it_is_stored():
    table = Sitting(kind="ranked", stores=False)
    table.resign("ada")
    table.rejoin("bob")
    assert not any(view.verdict for inbox in table.inbox.values() for view in inbox)
    table.stores = True
    table.deliver([])
    assert table.seen_by("bob").verdict.award.rating_change == 16
    assert table.table.unsettled is None


def test_an_abandoned_match_costs_nobody_anything_but_a_stored_one_stands():
    live, done = Sitting(kind="ranked"), Sitting(kind="ranked")
    done.resign("ada")
    for table in live, done:
        table.deliver(table.table.abandon(table.now))
    assert (live.seen_by("ada").verdict.ending, live.records) == ("void", [])
    assert done.seen_by("ada").verdict.ending == "walkover"


def test_an_erased_player_forfeits_and_loses_their_name():
    table = Sitting(kind="ranked")
    table.deliver(table.table.erase(0, table.now))
    assert table.seen_by("bob").seats[0].name == "Deleted player"
    assert "ada" not in codec.dumps(table.records[0])


def test_a_result_counts_rounds_won_with_the_players_own_first_guess():
    table = Sitting(kind="casual")
    table.crack("bob")
    table.wait(5)
    table.miss()
    table.crack("bob")
    result = table.records[0].result
    assert (result.seats[1].rounds_won, result.seats[1].first_guess_wins) == (2, 1)
    assert [round.guesses for round in result.rounds] == [2, 3]


def test_a_saved_table_goes_on_where_it_stood():
    table = Sitting("ada", "Cipher", kind="ranked", on_device=True)
    table.miss()
    table.proceed("ada")
    table.table.advance(table.now + 4)
    saved = codec.loads(TableSave, codec.dumps(table.table.save()))
    assert Table(saved, Random(2), 77).view(0) == table.table.view(0)


def test_a_save_cannot_describe_an_impossible_match():
    data = codec.encode(Sitting().table.save()) | {"moves": [{"type": "continued"}]}
    with pytest.raises(codec.Malformed):
        codec.decode(TableSave, data)


def test_dealt_codes_have_distinct_digits_and_zero_may_come_first():
    terms, players = Terms("room", "standard", 6, 15), [player("ada"), player("bob")]
    rng = Random(3)
    codes = [code for _ in range(40) for code in Table.deal(terms, players, rng, 0).save().codes]
    assert all(len(set(code)) == 6 for code in codes)
    assert {code[0] for code in codes} == set(range(10))


def test_every_message_survives_the_wire():
    table = Sitting("ada", "bob", "Cipher", kind="ranked", level="counted")
    table.guess("bob", ())
    table.miss()
    table.drop("bob")
    table.wait(3600)
    for message in table.inbox["ada"] + table.inbox["bob"]:
        assert codec.loads(SeatView | Error, codec.dumps(message, SeatView | Error)) == message

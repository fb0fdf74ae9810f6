from game.relay.sockets.rates import RateLimiter
from tests.support.relay import ManualClock


def test_each_key_gets_a_burst_and_then_a_steady_rate():
    clock = ManualClock()
    limiter = RateLimiter(clock, 3, 60)
    assert [limiter.take("ada") for _ in range(4)] == [True, True, True, False]
    assert limiter.take("bob")
    assert limiter.wait("ada") == 20
    clock.advance(20)
    assert [limiter.take("ada") for _ in range(2)] == [True, False]


def test_keys_that_have_rested_are_forgotten():
    clock = ManualClock()
    limiter = RateLimiter(clock, 3, 60)
    for key in range(1000):
        limiter.take(key)
        clock.advance(1)
    assert len(limiter) <= 21

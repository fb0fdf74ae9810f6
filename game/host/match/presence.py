"""Which seats have a connection, and how long the others have to come back."""

from game.rules.match import Seat

GRACE_SECONDS = 5
RETURN_SECONDS = 60
# One outage reaches the host as several drops, as each silent socket is given up on.
TOGETHER_SECONDS = 15


class Presence:
    __slots__ = ("disconnected", "disconnects", "dropped_at", "too_late")

    def __init__(self, seats: int) -> None:
        self.dropped_at: dict[Seat, float] = {}
        self.disconnected: set[Seat] = set()  # dropped for longer than the grace
        self.disconnects = [0] * seats
        # Connected again after their time. They count as away, and only watch.
        self.too_late: set[Seat] = set()

    def drop(self, seat: Seat, now: float) -> None:
        self.dropped_at.setdefault(seat, now)
        self.too_late.discard(seat)

    def rejoin(self, seat: Seat) -> None:
        self.dropped_at.pop(seat, None)
        self.disconnected.discard(seat)
        self.too_late.discard(seat)

    def listening(self, seat: Seat) -> bool:
        return seat not in self.dropped_at or seat in self.too_late

    def count_as_disconnected(self, seat: Seat) -> None:
        self.disconnected.add(seat)
        self.disconnects[seat] += 1

    def together(self, seats: list[Seat]) -> bool:
        """Whether these are several seats that one outage seems to have cut off."""
        drops = [self.dropped_at[seat] for seat in seats if seat in self.dropped_at]
        return len(drops) == len(seats) > 1 and max(drops) - min(drops) <= TOGETHER_SECONDS

    def next_due(self, seats: list[Seat]) -> tuple[float, Seat] | None:
        """When the first of these seats runs out of grace or, after that, of time to return.

        If they dropped together, nothing is decided until the last of them has had its time.
        """
        drops = [(at, seat) for seat, at in self.dropped_at.items() if seat in seats]
        due = [(at + GRACE_SECONDS, seat) for at, seat in drops if seat not in self.disconnected]
        if self.together(seats):
            drops = [max(drops)]
        return min(due + [(at + RETURN_SECONDS, seat) for at, seat in drops], default=None)

    def seconds_to_return(self, seat: Seat, now: float) -> float | None:
        if seat not in self.disconnected:
            return None
        return max(self.dropped_at[seat] + RETURN_SECONDS - now, 0)

    def all_run_out(self, seats: list[Seat], now: float) -> bool:
        return self.together(seats) and all(
            self.dropped_at[seat] + RETURN_SECONDS <= now for seat in seats
        )

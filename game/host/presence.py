"""Which seats have a connection, and how long the others have to come back."""

from game.rules.match import Seat

GRACE_SECONDS = 5
RETURN_SECONDS = 60
# One outage reaches the host as several drops, a moment apart.
TOGETHER_SECONDS = 1


class Presence:
    __slots__ = ("disconnected", "disconnects", "dropped_at")

    def __init__(self, seats: int) -> None:
        self.dropped_at: dict[Seat, float] = {}
        self.disconnected: set[Seat] = set()  # dropped for longer than the grace
        self.disconnects = [0] * seats

    def drop(self, seat: Seat, now: float) -> None:
        self.dropped_at.setdefault(seat, now)

    def rejoin(self, seat: Seat) -> None:
        self.dropped_at.pop(seat, None)
        self.disconnected.discard(seat)

    def count_as_disconnected(self, seat: Seat) -> None:
        self.disconnected.add(seat)
        self.disconnects[seat] += 1

    def next_due(self, seats: list[Seat]) -> tuple[float, Seat] | None:
        """When the first of these seats runs out of grace or, after that, of time to return."""
        due = [
            (at + (RETURN_SECONDS if seat in self.disconnected else GRACE_SECONDS), seat)
            for seat, at in self.dropped_at.items()
            if seat in seats
        ]
        return min(due, default=None)

    def seconds_to_return(self, seat: Seat, now: float) -> float | None:
        return self.dropped_at[seat] + RETURN_SECONDS - now if seat in self.disconnected else None

    def all_run_out(self, seats: list[Seat], now: float) -> bool:
        left = [self.seconds_to_return(seat, now) for seat in seats]
        return all(seconds is not None and seconds <= TOGETHER_SECONDS for seconds in left)

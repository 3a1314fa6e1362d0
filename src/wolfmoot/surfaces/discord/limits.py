"""The waits that keep logins, connections and requests within Discord's limits."""

from collections import deque

from wolfmoot.host.backoff import backoff
from wolfmoot.host.rate_limit import SlidingWindow


class RetrySchedule:
    """Spaces attempts by a pause that doubles with each one made in the last half hour."""

    def __init__(self, first: float, longest: float) -> None:
        self.shards = 1
        """How many shards share this schedule. Each may make its own attempts."""
        self._first = first
        self._longest = longest
        self._attempts: deque[float] = deque()

    def delay(self, now: float) -> float:
        """Book the next attempt, and return the seconds to wait for it."""
        while self._attempts and self._attempts[0] < now - 1_800 * self.shards:
            self._attempts.popleft()
        if self._attempts and self._attempts[-1] > now:
            # Whoever booked this attempt gave up waiting for it.
            return self._attempts[-1] - now
        rounds = len(self._attempts) // self.shards
        pause = backoff(rounds, self._first, self._longest)
        self._attempts.append(max(now, self._attempts[-1] + pause) if rounds else now)
        return self._attempts[-1] - now


class RateLimits:
    """The limits that all clients share, so that a new login does not reset them."""

    FIRST_PAUSE = 1.0
    # Discord resets a token that identifies 1,000 times in a day. This allows 720.
    LONGEST_PAUSE = 120.0
    BETWEEN_IDENTIFIES = 5.0

    def __init__(self, time_scale: float) -> None:
        self.logins = RetrySchedule(self.FIRST_PAUSE, self.LONGEST_PAUSE)
        self.dials = RetrySchedule(self.FIRST_PAUSE, self.LONGEST_PAUSE)
        self.registrations = RetrySchedule(self.FIRST_PAUSE, self.LONGEST_PAUSE)
        self.identifies = SlidingWindow(1, self.BETWEEN_IDENTIFIES)
        # Discord allows 50 a second; the rest is room for requests that bunch up on the way.
        self.requests = SlidingWindow(40, time_scale)


def rationed(remaining: int, total: int, resets_in: float, shards: int) -> float:
    """Seconds to wait before connecting, so that the day's identifies last.

    Once half are spent, the rest are spread over what is left of the day. This rests on Discord's
    own count, so it also holds back a server that keeps being restarted.
    """
    if remaining * 2 >= total:
        return 0
    return resets_in / max(remaining // shards - 10, 1)

"""Slack's rate limits, at the least that it promises."""

from collections import defaultdict, deque

PER_MINUTE = {
    "chat.postMessage": 300,
    "chat.update": 50,
    "chat.delete": 50,
    "conversations.open": 50,
    "apps.connections.open": 50,
    "chat.postEphemeral": 100,
    "users.info": 100,
    "views.open": 100,
}
PER_CHANNEL = (5, 4)
"""Posts in so many seconds: about one a second, with a short burst."""


class Limits:
    def __init__(self, clock, time_scale):
        self._clock = clock
        self._scale = time_scale
        self._calls = defaultdict(deque)

    def wait(self, method, channel):
        """Count a call and return 0, or return the seconds until it would be allowed."""
        windows = {method: (PER_MINUTE[method], 60)} if method in PER_MINUTE else {}
        if method == "chat.postMessage":
            windows[channel] = PER_CHANNEL
        now, wait = self._clock(), 0
        for key, (most, seconds) in windows.items():
            calls = self._calls[key]
            while calls and calls[0] <= now - seconds * self._scale:
                calls.popleft()
            if len(calls) >= most:
                wait = max(wait, calls[0] + seconds * self._scale - now)
        if not wait:
            for key in windows:
                self._calls[key].append(now)
        return wait

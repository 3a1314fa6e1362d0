"""Trouble that a test asks for."""

import random
from dataclasses import dataclass

HTTP_FAULTS = ("429", "500", "html", "garbage", "timeout", "dropped")
"""`dropped` carries the request out and then cuts the connection. `timeout` never answers."""


@dataclass
class Fault:
    method: str
    kind: str
    times: float
    conversation: object
    chance: float
    retry_after: float


class Faults:
    def __init__(self):
        self.repeat_events = False
        """Deliver every envelope twice."""
        self.refuse_handshakes = 0
        """How many of the next sockets to refuse."""
        self.revoked = set()
        """Tokens that no longer work."""
        self.struck = []
        """(method, kind) for each fault that has met a request."""
        self.random = random.Random(0)
        self._planned = []

    def fail(self, method, kind, *, times=1, conversation=None, chance=1.0, retry_after=1):
        """Fail calls of a method, of "response_url", or of "*" for all.

        `kind` is one of HTTP_FAULTS or any of Slack's error codes. `times` may be `math.inf`.
        """
        self._planned.append(Fault(method, kind, times, conversation, chance, retry_after))

    def clear(self):
        self._planned.clear()
        self.revoked.clear()
        self.repeat_events, self.refuse_handshakes = False, 0

    def take(self, method, channel):
        for fault in self._planned:
            here = fault.conversation is None or fault.conversation.id == channel
            due = fault.times > 0 and fault.method in (method, "*") and here
            if due and self.random.random() < fault.chance:
                fault.times -= 1
                self.struck.append((method, fault.kind))
                return fault
        return None

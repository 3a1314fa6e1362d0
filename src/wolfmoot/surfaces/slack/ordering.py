"""Keeps related events in order while the rest run side by side."""

import asyncio


class KeyedQueues:
    def __init__(self) -> None:
        self._last: dict[str, asyncio.Event] = {}

    def join(self, *keys: str) -> "Ticket":
        """Take the last place in each key's queue, without waiting."""
        return Ticket(self._last, keys)


class Ticket:
    """A place in one or more queues. Its holder must `leave`, or those behind wait for ever."""

    def __init__(self, last: dict[str, asyncio.Event], keys: tuple[str, ...]) -> None:
        self._last = last
        self._keys = keys
        self._ahead = [last[key] for key in keys if key in last]
        self.left = asyncio.Event()
        last.update(dict.fromkeys(keys, self.left))

    async def reach_front(self) -> None:
        for ahead in self._ahead:
            await ahead.wait()

    def leave(self) -> None:
        self.left.set()
        for key in self._keys:
            if self._last.get(key) is self.left:
                del self._last[key]

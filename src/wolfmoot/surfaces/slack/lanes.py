"""Keeps related events in order while the rest run side by side."""

import asyncio


class Lanes:
    def __init__(self) -> None:
        self._last: dict[str, asyncio.Event] = {}

    def join(self, *lanes: str) -> "Place":
        """Take the last place in each lane, at once."""
        return Place(self._last, lanes)


class Place:
    def __init__(self, last: dict[str, asyncio.Event], lanes: tuple[str, ...]) -> None:
        self._last = last
        self._lanes = lanes
        self._ahead = [last[lane] for lane in lanes if lane in last]
        self.left = asyncio.Event()
        last.update(dict.fromkeys(lanes, self.left))

    async def reach_front(self) -> None:
        for ahead in self._ahead:
            await ahead.wait()

    def leave(self) -> None:
        self.left.set()
        for lane in self._lanes:
            if self._last.get(lane) is self.left:
                del self._last[lane]

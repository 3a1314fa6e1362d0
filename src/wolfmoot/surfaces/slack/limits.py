"""Keeps each method within what Slack allows a whole workspace, whatever the number of games."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# So many calls in so many seconds. Edits come in small helpings, so that none waits for long;
# conversations and names in large ones, because a game needs a dozen at once.
SHARES = {
    "chat.postMessage": (50, 10.0),
    "chat.update": (4, 5.0),
    "chat.postEphemeral": (25, 15.0),
    "conversations.open": (25, 30.0),
    "users.info": (50, 30.0),
}


class Allowance:
    """A call holds one of a few places until a while after its answer.

    Counting from the answer means that no delay on the way can bunch the calls that Slack sees.
    """

    def __init__(self, calls: int, seconds: float) -> None:
        self._places = asyncio.Semaphore(calls)
        self._seconds = seconds

    @asynccontextmanager
    async def spend(self) -> AsyncIterator[None]:
        await self._places.acquire()
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(self._seconds, self._places.release)

"""People's names and locales, which Slack's events leave out."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from wolfmoot.host import Host
from wolfmoot.host.surface import SendFailed
from wolfmoot.surfaces.slack.api import Api

_MOST_KNOWN = 10_000
_FRESH_FOR = 1_800.0
_RETRY_AFTER = 60.0
# Short enough for the host to commit before the acknowledgement has to go.
PATIENCE = 1.0


class SlackProfile(NamedTuple):
    name: str = ""
    locale: str = ""
    """Slack gives none for a guest from another organisation."""
    stale_at: float = 0.0


class People:
    def __init__(self, host: Host, api: Api) -> None:
        self._clock = host.clock
        self._api = api
        self._known: LRUCache[str, SlackProfile] = LRUCache(_MOST_KNOWN)
        self._asking: dict[str, asyncio.Task[None]] = {}

    async def profile(self, account: str) -> SlackProfile:
        """Never fails and never takes long: at worst it is out of date, or empty."""
        if self._known.get(account, SlackProfile()).stale_at <= self._clock.now():
            if account not in self._asking:
                self._asking[account] = asyncio.create_task(self._ask(account))
            await asyncio.wait([self._asking[account]], timeout=PATIENCE)
        return self._known.get(account, SlackProfile())

    def close(self) -> None:
        for task in self._asking.values():
            task.cancel()

    async def _ask(self, account: str) -> None:
        now = self._clock.now()
        profile = self._known.get(account, SlackProfile())._replace(stale_at=now + _RETRY_AFTER)
        try:
            with suppress(SendFailed):
                response = await self._api.call("users.info", user=account, include_locale=True)
                user = response.get("user") or {}
                own = user.get("profile") or {}
                names = (own.get("display_name"), own.get("real_name"), user.get("real_name"))
                name = next(filter(None, names), user.get("name", ""))
                profile = SlackProfile(name, user.get("locale") or "", now + _FRESH_FOR)
        finally:
            self._known[account] = profile
            del self._asking[account]

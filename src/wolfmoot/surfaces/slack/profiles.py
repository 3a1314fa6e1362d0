"""Looks up and caches people's names and locales, which Slack's events leave out."""

import asyncio
from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from wolfmoot.host import Host
from wolfmoot.host.surface import SendFailed
from wolfmoot.host.tasks import Tasks
from wolfmoot.surfaces.slack.api import Api

_MOST_KNOWN = 10_000
_FRESH_FOR = 1_800.0
_RETRY_AFTER = 60.0
# Short enough for the host to commit before the acknowledgement has to go.
PATIENCE = 1.0


class SlackProfile(NamedTuple):
    name: str = ""
    locale: str = ""
    """Empty for a guest from another organisation, for whom Slack gives none."""
    stale_at: float = 0.0


class Profiles:
    def __init__(self, host: Host, api: Api) -> None:
        self._clock = host.clock
        self._api = api
        self._known: LRUCache[str, SlackProfile] = LRUCache(_MOST_KNOWN)
        self._tasks = Tasks()
        self._asking: dict[str, asyncio.Task[None]] = {}
        """The lookup in progress for each account, which all who want its profile share."""

    async def get(self, account: str) -> SlackProfile:
        """An account's profile. It never fails or takes long: at worst it is stale, or empty."""
        if self._known.get(account, SlackProfile()).stale_at <= self._clock.now():
            lookup = self._asking.get(account) or self._tasks.spawn(self._ask(account))
            if lookup:
                self._asking[account] = lookup
                await asyncio.wait([lookup], timeout=PATIENCE)
        return self._known.get(account, SlackProfile())

    async def close(self) -> None:
        await self._tasks.stop()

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

"""How many tables may be open: for one host, one network, the browser and the whole server."""

import math
from collections import Counter

import structlog

from wolfmoot.host.commands.context import Context
from wolfmoot.model.person import WEB, Person
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import servers, tables

log = structlog.get_logger()

MOST_HOSTED = 5
MOST_FROM_NETWORK = 100
LOG_EVERY = 60
_LOGGED = ("network-full", "browser-full", "server-full")


def hosts_too_many(ctx: Context, person: Person) -> bool:
    """Whether this person may host no further table. Only the browser has such a limit."""
    return person.surface == WEB and tables.count_open(ctx.tx, person) >= MOST_HOSTED


def check_room(ctx: Context, surface: str, host: Person) -> None:
    """Raise `Refused` unless the sender may open one more table for this host."""
    if hosts_too_many(ctx, host):
        reason = "too-many-own-tables" if host == ctx.person else "host-has-too-many-tables"
        raise Refused(reason, most=MOST_HOSTED)
    network = ctx.request.network
    if network and tables.count_from(ctx.tx, network) >= MOST_FROM_NETWORK:
        raise Refused("network-full", most=MOST_FROM_NETWORK)
    most, count = ctx.unit.config.most_tables, tables.count_open(ctx.tx)
    if count >= most:
        raise Refused("server-full")
    share = max(most * 4 // 5, 1)
    near_share = surface == WEB and count >= share
    if near_share and _chat_is_on(ctx) and tables.count_on(ctx.tx, WEB) >= share:
        raise Refused("browser-full")


def _chat_is_on(ctx: Context) -> bool:
    """Whether this process is set up for a chat, connected or not, or another is serving one."""
    return ctx.unit.config.chats or servers.any_online(ctx.tx)


class RefusalLog:
    """Tells the operator that tables are refused: at once, then at most once a minute a limit."""

    def __init__(self) -> None:
        self._unlogged: Counter[str] = Counter()
        self._logged_at: dict[str, float] = {}

    def note(self, reason: str, now: float) -> None:
        if reason not in _LOGGED:
            return
        self._unlogged[reason] += 1
        if abs(now - self._logged_at.get(reason, -math.inf)) >= LOG_EVERY:
            self._logged_at[reason] = now
            log.warning("tables are refused", limit=reason, count=self._unlogged.pop(reason))

"""Identifies a browser by its cookie, which is its only account, and picks its language."""

import hashlib
import re
import secrets
from typing import TypeVar

from aiohttp import web

from wolfmoot.host import Host
from wolfmoot.host.tables import visitors
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.model.table import Table
from wolfmoot.views.words import first_language, guest_name

COOKIE, LANGUAGE_COOKIE = "wolfmoot", "wolfmoot-lang"
_TICKET_COOKIE = "wolfmoot-ticket-"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_A_WEEK, _A_YEAR = 7 * 86_400, 365 * 86_400

R = TypeVar("R", bound=web.StreamResponse)


class Visitor:
    def __init__(
        self, request: web.Request, default_language: str | None, site: str, network: str
    ) -> None:
        token = request.cookies.get(COOKIE, "")
        if not _TOKEN.fullmatch(token):
            token = secrets.token_urlsafe(32)
        # Only the hash is kept, so a copy of the database holds nobody's seat.
        self.person = Person(WEB, "", hashlib.sha256(token.encode()).hexdigest()[:32])
        asked = request.query.get("lang", "")
        accepted = request.headers.get("Accept-Language", "").split(",")
        self.language = first_language(
            asked,
            request.cookies.get(LANGUAGE_COOKIE, ""),
            *(tag.partition(";")[0] for tag in accepted),
            default_language or "",
        )
        self.name = guest_name(self.language, self.person)
        self._cookies = {COOKIE: token}
        if asked and "Upgrade" not in request.headers:
            self._cookies[LANGUAGE_COOKIE] = self.language
        cookies = request.cookies.items()
        self._tickets = {value for name, value in cookies if name.startswith(_TICKET_COOKIE)}
        self.site = site
        self._secure = site.lower().startswith("https:")
        self._network = network
        self._guided = "guided" in request.query

    def request(self, code: str = "") -> Request:
        channel = Channel(WEB, "", code)
        return Request(
            self.person,
            self.name,
            channel,
            self.language,
            guided=self._guided,
            site=self.site,
            network=self._network,
            tickets=tuple(self._tickets),
        )

    def may_see(self, table: Table) -> bool:
        return visitors.admits(table, self.person, self._tickets)

    async def find(self, host: Host, code: str) -> Table | None:
        """The table at this address, if it or the newest of its evening lets this browser in."""
        if (table := await host.table(code) or await self._come_to(host, code)) is None:
            return None
        if self.may_see(table):
            return table
        newest = await host.table(await host.newest(table.code))
        return table if newest and self.may_see(newest) else None

    async def _come_to(self, host: Host, code: str) -> Table | None:
        """The table to which an invitation leads. One that is open gives its ticket."""
        table = await host.invited_to(code)
        if table and (invitation := table.evening.invitation).open and invitation.code == code:
            self._tickets.add(invitation.ticket)
            self._cookies[_TICKET_COOKIE + code[:6]] = invitation.ticket
        return table

    async def rename(self, host: Host, name: str) -> Reply | None:
        """Take the name, if one was given, as a nickname. Returns any refusal."""
        if not name.strip():
            return None
        reply = await host.command(self.request(), f"nick {name}")
        return reply if reply.refused else None

    def remembered(self, response: R) -> R:
        """Return the response with this visitor's cookies set on it."""
        for name, value in self._cookies.items():
            age = _A_WEEK if name.startswith(_TICKET_COOKIE) else _A_YEAR
            # Lax, because a player who follows a link from a chat must find their seat.
            response.set_cookie(
                name, value, max_age=age, httponly=True, samesite="Lax", secure=self._secure
            )
        return response

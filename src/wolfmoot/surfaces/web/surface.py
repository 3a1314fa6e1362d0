"""The HTTP server: its routes, and starting and stopping it."""

import asyncio
import errno
from pathlib import Path

from aiohttp import WSCloseCode, web
from aiohttp.typedefs import Handler

from wolfmoot.host import Host, StorageFailed
from wolfmoot.host.surface import CannotStart
from wolfmoot.model.request import Reply
from wolfmoot.surfaces.web.networks import Networks, Proxies
from wolfmoot.surfaces.web.pages import Pages
from wolfmoot.surfaces.web.security import SecurityPolicy
from wolfmoot.surfaces.web.table_socket import LARGEST_FRAME, TableSocket
from wolfmoot.surfaces.web.visitor import Visitor
from wolfmoot.views.live.updates import LiveTables
from wolfmoot.views.profile import FORGET
from wolfmoot.views.replay.replays import Replays

STATIC = Path(__file__).parent / "static"
_TABLE = "/t/{code:[A-Za-z0-9_-]{1,64}}"
_LINK = "/s/{token:[A-Za-z0-9_-]{1,64}}"
_LINK_REFUSALS = {"link-dead": ("link-dead", 404), "link-seated": ("link-seated", 409)}
_NO_REPLAY = "replay-missing"


class WebSurface:
    def __init__(
        self,
        host: Host,
        *,
        address: str,
        port: int,
        public_url: str | None = None,
        lan: bool = False,
        trusted_proxies: Proxies = (),
    ) -> None:
        self._host = host
        self._address, self._port = address, port
        self._security = SecurityPolicy(public_url, lan=lan)
        self._networks = Networks(trusted_proxies)
        self._pages = Pages()
        self._live = LiveTables(host.cache, host.clock)
        self._replays = Replays(host.cache)
        self._connections: set[TableSocket] = set()
        app = web.Application(
            client_max_size=LARGEST_FRAME, middlewares=[self._security.check_origin, self._outage]
        )
        app.on_response_prepare.append(self._security.add_headers)
        app.on_shutdown.append(self._hang_up)
        app.router.add_get("/", self._home)
        app.router.add_post("/", self._open_table)
        app.router.add_get(_TABLE, self._table)
        app.router.add_get(f"{_TABLE}/replay", self._replay)
        app.router.add_get(f"{_TABLE}/replay.json", self._download)
        app.router.add_get(_LINK, self._link)
        app.router.add_post(_LINK, self._follow_link)
        app.router.add_get("/profile", self._profile)
        app.router.add_post("/profile", self._change_profile)
        app.router.add_get("/healthz", self._health)
        app.router.add_static("/static", STATIC)
        # No access log: a table's address is its invitation.
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)

    @property
    def url(self) -> str:
        """Where this machine reaches the server, once it has started."""
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self._address, self._address)
        return f"http://{f'[{address}]' if ':' in address else address}:{self._port}"

    async def start(self) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self._address, self._port, backlog=1024).start()
        except OSError as error:
            await self._runner.cleanup()
            if error.errno == errno.EADDRINUSE:
                raise CannotStart(
                    f"Port {self._port} is already in use. "
                    "Stop the program that has it, or choose another with --port."
                ) from error
            raise CannotStart(
                f"Cannot listen on {self._address} port {self._port}: {error.strerror or error}. "
                "Check --host and --port."
            ) from error
        self._port = self._runner.addresses[0][1]

    async def stop(self) -> None:
        await self._runner.cleanup()

    async def _hang_up(self, _: web.Application) -> None:
        await asyncio.gather(*(one.close(WSCloseCode.GOING_AWAY) for one in self._connections))

    @web.middleware
    async def _outage(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except StorageFailed:
            return self._pages.sorry(self._visitor(request), "outage", status=503)

    async def _health(self, _: web.Request) -> web.Response:
        if self._host.healthy:
            return web.Response(text="ok\n")
        return web.Response(text="unavailable\n", status=503)

    async def _home(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        tables = await self._host.open_tables(visitor.person)
        name = await self._host.nickname(visitor.person)
        return visitor.remembered(self._pages.home(visitor, tables, name))

    async def _open_table(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        name, play, new = await _form(request, "name", "play", "new")
        if (play or new) not in self._pages.games:
            games = " or ".join(self._pages.games)
            raise web.HTTPBadRequest(text=f"Give the field `play` or `new` the value {games}.\n")
        reply = await visitor.rename(self._host, name) or await self._open(visitor, play, new)
        if reply.table and not reply.refused:
            opened = web.Response(status=303, headers={"Location": f"/t/{reply.table}"})
            return visitor.remembered(opened)
        tables = await self._host.open_tables(visitor.person)
        return visitor.remembered(self._pages.home(visitor, tables, name=name, refusal=reply))

    async def _open(self, visitor: Visitor, play: str, new: str) -> Reply:
        if play:
            return await self._host.play_now(visitor.request(), play)
        return await self._host.command(visitor.request(), f"new {new}")

    async def _table(self, request: web.Request) -> web.StreamResponse:
        visitor, code = self._visitor(request), request.match_info["code"]
        if "Upgrade" in request.headers:
            connection = TableSocket(self._host, self._live, visitor, code, request)
            self._connections.add(connection)
            try:
                return await connection.serve()
            finally:
                self._connections.discard(connection)
        if (table := await visitor.find(self._host, code)) is None:
            return self._pages.sorry(visitor, await self._why_not(visitor, code))
        if (newest := await self._host.newest(code)) != code:
            onward = request.rel_url.with_name(newest).with_query(request.query)
            return visitor.remembered(web.Response(status=303, headers={"Location": str(onward)}))
        name = await self._host.nickname(visitor.person)
        return visitor.remembered(self._pages.table(visitor, request, name, table))

    async def _why_not(self, visitor: Visitor, code: str) -> str:
        """Only a browser that once had a seat there learns that a table exists."""
        table = await self._host.table(code)
        lost = table and table.token(visitor.person) in table.evening.shut_out
        return "shut-out" if lost else "missing"

    async def _own_code(self, visitor: Visitor, request: web.Request) -> str:
        """The code of the table that an address names, which may be an invitation's."""
        table = await visitor.find(self._host, request.match_info["code"])
        return table.code if table else request.match_info["code"]

    async def _replay(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        code = await self._own_code(visitor, request)
        if (page := await self._replays.page(code, visitor.language)) is None:
            return self._pages.sorry(visitor, _NO_REPLAY)
        return visitor.remembered(self._pages.replay(visitor, *page))

    async def _download(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        code = await self._own_code(visitor, request)
        if (file := await self._replays.download(code, visitor.language)) is None:
            return self._pages.sorry(visitor, _NO_REPLAY)
        return self._pages.download(*file)

    async def _link(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        if not await self._host.link_is_good(request.match_info["token"]):
            return self._pages.sorry(visitor, "link-dead")
        if "qr" in request.query:
            return self._pages.qr(visitor, request.path)
        return visitor.remembered(self._pages.seat_link(visitor))

    async def _follow_link(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        reply = await self._host.follow_link(visitor.request(), request.match_info["token"])
        if reply.refused:
            return self._pages.sorry(visitor, *_LINK_REFUSALS.get(reply.refused, ("outage", 503)))
        seated = web.Response(status=303, headers={"Location": f"/t/{reply.table}"})
        return visitor.remembered(seated)

    async def _profile(self, request: web.Request) -> web.Response:
        return await self._show_profile(self._visitor(request))

    async def _change_profile(self, request: web.Request) -> web.Response:
        visitor = self._visitor(request)
        name, forget = await _form(request, "name", "forget")
        if forget == "yes":
            answer = await self._host.press(visitor.request(), FORGET)
        elif name.strip():
            answer = await self._host.command(visitor.request(), f"nick {name}")
        else:
            raise web.HTTPBadRequest(text="Give a `name`, or `forget` the value yes.\n")
        return await self._show_profile(visitor, answer)

    async def _show_profile(self, visitor: Visitor, answer: Reply | None = None) -> web.Response:
        profile = await self._host.profile(visitor.person)
        tables = await self._host.open_tables(visitor.person)
        return visitor.remembered(self._pages.profile(visitor, profile, tables, answer))

    def _visitor(self, request: web.Request) -> Visitor:
        site, network = self._security.site(request), self._networks.of(request)
        return Visitor(request, self._host.config.language, site, network)


async def _form(request: web.Request, *fields: str) -> list[str]:
    try:
        form = await request.post()
    except (ValueError, LookupError) as error:
        raise web.HTTPBadRequest(text="That is not a form.\n") from error
    return [str(form.get(field, "")) for field in fields]

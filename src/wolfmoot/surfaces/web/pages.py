"""Renders the HTML pages. A table's holds nothing of its game, which all comes over the socket."""

import io
from collections.abc import AsyncIterator

import segno
from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from wolfmoot.model.message import plain
from wolfmoot.model.person import LONGEST_NAME
from wolfmoot.model.record import Profile
from wolfmoot.model.replay import Download, Replay
from wolfmoot.model.request import LONGEST_TALK, Reply
from wolfmoot.model.table import Table
from wolfmoot.surfaces.web.security import THIS_MACHINE
from wolfmoot.surfaces.web.visitor import Visitor
from wolfmoot.views.profile import sheet, table_links
from wolfmoot.views.words import games_on_offer, language_names, page_words

_DATA = "<data>"
"""Marks where a page's JSON goes. No name can imitate it, since names are escaped."""
_TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, auto_reload=False
)


class Pages:
    @property
    def games(self) -> list[str]:
        return [card.id for card in games_on_offer("en")]

    def home(
        self, visitor: Visitor, tables: list[Table], name: str = "", refusal: Reply | None = None
    ) -> web.Response:
        return self._page(
            "home.html",
            visitor,
            status=_status(refusal),
            games=games_on_offer(visitor.language),
            tables=table_links(tables, visitor.language),
            name=name,
            trouble=_said(refusal),
        )

    def table(
        self, visitor: Visitor, request: web.Request, name: str, table: Table
    ) -> web.Response:
        invitation = table.evening.invitation
        link = f"{visitor.site}/t/{invitation.code if invitation.open else table.code}"
        return self._page(
            "table.html",
            visitor,
            shared="shared" in request.query,
            name=name,
            code=table.code,
            link=link,
            local=link.startswith(THIS_MACHINE),
            qr=Markup(_qr(link).svg_inline(omitsize=True, border=3)),
        )

    def seat_link(self, visitor: Visitor) -> web.Response:
        """The page of a link to a seat. It names nobody and no table, since chats fetch it."""
        return self._page("link.html", visitor)

    def qr(self, visitor: Visitor, path: str) -> web.Response:
        image = io.BytesIO()
        _qr(visitor.site + path).save(image, kind="svg", scale=5, light="#fff")
        return web.Response(body=image.getvalue(), content_type="image/svg+xml")

    def sorry(self, visitor: Visitor, why: str, status: int = 404) -> web.Response:
        """An error page, worded by the catalogue entries `web-<why>` and `web-<why>-about`."""
        return self._page("sorry.html", visitor, status=status, why=why)

    def replay(self, visitor: Visitor, replay: Replay, data: AsyncIterator[bytes]) -> web.Response:
        page = self._render("replay.html", visitor, replay=replay, data=Markup(_DATA))
        before, _, after = page.partition(_DATA)

        async def body() -> AsyncIterator[bytes]:
            yield before.encode()
            async for piece in data:
                # In a script, nothing else can end the element or start another.
                yield piece.replace(b"<", b"\\u003c")
            yield after.encode()

        return web.Response(body=body(), content_type="text/html", charset="utf-8")

    def download(self, game: Download, data: AsyncIterator[bytes]) -> web.Response:
        # Not named after its table: whoever is sent the file has not been given the link.
        name = f"wolfmoot-{game.game}-{int(game.ended)}.json"
        return web.Response(
            body=data,
            content_type="application/json",
            headers={"Content-Disposition": f'attachment; filename="{name}"'},
        )

    def profile(
        self, visitor: Visitor, profile: Profile, tables: list[Table], answer: Reply | None
    ) -> web.Response:
        return self._page(
            "profile.html",
            visitor,
            status=_status(answer),
            name=profile.name or visitor.name,
            sheet=sheet(profile, visitor.language),
            games=games_on_offer(visitor.language),
            tables=table_links(tables, visitor.language),
            answer=_said(answer),
            refused=bool(answer and answer.refused),
        )

    def _page(
        self, template: str, visitor: Visitor, status: int = 200, **values: object
    ) -> web.Response:
        text = self._render(template, visitor, **values)
        return web.Response(text=text, status=status, content_type="text/html")

    def _render(self, template: str, visitor: Visitor, **values: object) -> str:
        common = {
            "language": visitor.language,
            "languages": language_names(),
            "words": page_words(visitor.language),
            "guest": visitor.name,
            "shared": False,
            "longest_name": LONGEST_NAME,
            "longest_talk": LONGEST_TALK,
        }
        return _TEMPLATES.get_template(template).render(common | values)


def _qr(link: str) -> segno.QRCode:
    # Any mask scans, and weighing all eight would hold up every other table.
    return segno.make_qr(link, mask=2)


def _status(reply: Reply | None) -> int:
    if not (reply and reply.refused):
        return 200
    return 503 if reply.refused == "storage" else 400


def _said(reply: Reply | None) -> str:
    """A reply's sentences, without its links to tables, which the page lists anyway."""
    lines = (line for message in (reply.messages if reply else ()) for line in message.lines)
    return " ".join(plain(line) for line in lines if all(span.kind != "link" for span in line))

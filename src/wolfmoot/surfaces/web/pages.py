"""The pages. A table's holds nothing of its game: all of that comes over the socket."""

import segno
from aiohttp import web
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from wolfmoot.host.screen_words import game_cards, language_names, page_words
from wolfmoot.model.message import plain
from wolfmoot.model.person import LONGEST_NAME
from wolfmoot.model.request import LONGEST_TALK, Reply
from wolfmoot.surfaces.web.visitor import Visitor

_THIS_MACHINE = ("http://localhost:", "http://127.", "http://[::1]")


class Pages:
    def __init__(self, public_url: str | None) -> None:
        self._public_url = public_url.rstrip("/") if public_url else None
        self._templates = Environment(
            loader=PackageLoader(__package__),
            autoescape=True,
            undefined=StrictUndefined,
            auto_reload=False,
        )

    @property
    def games(self) -> list[str]:
        return [card.id for card in game_cards("en")]

    def home(self, visitor: Visitor, name: str = "", refusal: Reply | None = None) -> web.Response:
        lines = [line for message in refusal.messages for line in message.lines] if refusal else []
        return self._page(
            "home.html",
            visitor,
            status=400 if refusal else 200,
            games=game_cards(visitor.language),
            name=name,
            trouble=" ".join(map(plain, lines)),
        )

    def table(self, visitor: Visitor, request: web.Request) -> web.Response:
        link = (self._public_url or f"{request.scheme}://{request.host[:260]}") + request.path
        # Any mask scans, and weighing all eight would hold up every other table.
        code = segno.make_qr(link, mask=2)
        return self._page(
            "table.html",
            visitor,
            shared="shared" in request.query,
            link=link,
            local=link.startswith(_THIS_MACHINE),
            qr=Markup(code.svg_inline(omitsize=True, border=3)),
        )

    def missing(self, visitor: Visitor) -> web.Response:
        return self._page("missing.html", visitor, status=404)

    def _page(
        self, template: str, visitor: Visitor, status: int = 200, **values: object
    ) -> web.Response:
        common = {
            "language": visitor.language,
            "languages": language_names(),
            "words": page_words(visitor.language),
            "guest": visitor.name,
            "shared": False,
            "longest_name": LONGEST_NAME,
            "longest_talk": LONGEST_TALK,
        }
        text = self._templates.get_template(template).render(common | values)
        return web.Response(text=text, status=status, content_type="text/html")

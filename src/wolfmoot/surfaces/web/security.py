"""Keeps other sites from acting as a player, or putting anything into our pages."""

from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
THIS_MACHINE = ("http://localhost:", "http://127.", "http://[::1]")
_PROXIED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Proto")
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    # `no-referrer` would also blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
}


class SecurityPolicy:
    def __init__(self, public_url: str | None, *, lan: bool) -> None:
        public = urlsplit((public_url or "").lower())
        site = public.netloc.removesuffix(":443" if public.scheme == "https" else ":80")
        self._origin = f"{public.scheme}://{site}" if site else None
        self._public_url = (public_url or "").rstrip("/")
        self._public_hosts = (site, public.netloc)
        self._lan = lan

    def site(self, request: web.Request) -> str:
        """The server's address for this visitor, which their links and their cookie follow.

        It is the public one, except for a phone that came straight over the local network. That
        may have no way to the public address, and over plain http it drops a `Secure` cookie.
        """
        own = f"{request.scheme}://{request.host[:260]}"
        direct = self._lan and not (
            own.startswith(THIS_MACHINE)
            or request.host.lower() in self._public_hosts
            or any(header in request.headers for header in _PROXIED)
        )
        return own if direct else self._public_url or own

    @web.middleware
    async def check_origin(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse a post or a socket from another site's page.

        Browsers always send its `Origin`. A program need send none.
        """
        origin = request.headers.get("Origin")
        acts = request.method == "POST" or "Upgrade" in request.headers
        own = (self._origin, f"http://{request.host}", f"https://{request.host}")
        if acts and origin is not None and origin not in own:
            raise web.HTTPForbidden(
                text="This request comes from another site. If it is this server's own address, "
                "set WOLFMOOT_PUBLIC_URL to it.\n"
            )
        return await handler(request)

    async def add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(_HEADERS)
        static = request.path.startswith("/static/")
        response.headers["Cache-Control"] = "no-cache" if static else "no-store"

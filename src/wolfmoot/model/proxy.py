"""The forward proxy through which Slack and Discord are reached."""

import urllib.request
from urllib.parse import urlsplit

from msgspec import Struct


class Proxy(Struct, frozen=True):
    url: str | None = None
    exempt: str = ""
    """The hosts that are dialled directly, as NO_PROXY lists them."""

    def to(self, url: str) -> str | None:
        """The proxy's address for a call or a socket to this URL, or None to go directly."""
        bypass = urllib.request.proxy_bypass_environment  # type: ignore[attr-defined]
        return None if bypass(urlsplit(url).netloc, {"no": self.exempt}) else self.url

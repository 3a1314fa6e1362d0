"""Tells which network a request comes from, so that one visitor cannot open every table."""

import hashlib
import re
from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

import structlog
from aiohttp import web

log = structlog.get_logger()

HOME_PREFIX = 56
"""Providers give one home this much of IPv6, and it can use any address in it."""

_WITH_PORT = re.compile(r"\[(.*)\](?::\d+)?|([\d.]+):\d+")

Proxies = Sequence[IPv4Network | IPv6Network]


class Networks:
    def __init__(self, trusted_proxies: Proxies) -> None:
        self._proxies = trusted_proxies
        self._warned = False

    def of(self, request: web.Request) -> str:
        """A digest that names the sender's network. Empty for this machine, which has no limit."""
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        hops = [hop.strip() for hop in hops if hop.strip()]
        address = _address(request.remote or "")
        if hops and not (self._trusts(address) or self._warned):
            self._warned = True
            log.warning("X-Forwarded-For is ignored: its sender is not in WOLFMOOT_TRUSTED_PROXIES")
        # From the right: each proxy adds its own sender, and the visitor can forge the rest.
        while hops and self._trusts(address):
            address = _address(hops.pop())
        if address and address.is_loopback:
            return ""
        name = str(address)
        if isinstance(address, IPv6Address):
            name = str(IPv6Network((int(address), HOME_PREFIX), strict=False))
        return hashlib.sha256(name.encode()).hexdigest()[:16]

    def _trusts(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in proxy for proxy in self._proxies)


def _address(text: str) -> IPv4Address | IPv6Address | None:
    """Read an address, with or without a port. All that cannot be read count as one network."""
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2] or ""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address

"""Reads the proxy's variables, which other programs share, and so may be spelled their way."""

from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

import click

_NAMES = ("HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY")


def with_proxy_settled(*sources: Mapping[str, str]) -> dict[str, str]:
    """All the variables, with the proxy's under HTTPS_PROXY and NO_PROXY. A later source wins."""
    given = {k: v for source in sources for k, v in source.items() if k.upper() not in _NAMES}
    secure, plain, exempt = (_value(name, sources) for name in _NAMES)
    url = _address(secure or plain)
    chatting = given.get("SLACK_BOT_TOKEN") or given.get("DISCORD_TOKEN")
    if chatting and (secure or plain) and not url:
        # It may be meant for other programs, so it stops nothing. Its value may hold a password.
        name = "HTTPS_PROXY" if secure else "HTTP_PROXY"
        click.echo(f"Warning: {name} is not an HTTP or HTTPS proxy, and is ignored.", err=True)
    return given | {"HTTPS_PROXY": url, "NO_PROXY": exempt}


def _value(name: str, sources: tuple[Mapping[str, str], ...]) -> str:
    for source in reversed(sources):
        if name in source or name.lower() in source:
            return (source.get(name) or source.get(name.lower(), "")).strip()
    return ""


def _address(text: str) -> str:
    """The proxy's URL, or nothing if it cannot be used."""
    url = text if "://" in text else f"http://{text}"
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url
    return ""

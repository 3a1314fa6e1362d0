"""The server's settings: from the environment, then a `.env` file in the working directory."""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import click
from platformdirs import user_data_path

from wolfmoot.cli.dotenv import read_dotenv
from wolfmoot.cli.proxy import with_proxy_settled
from wolfmoot.languages import LANGUAGES, language_of
from wolfmoot.model.proxy import Proxy

PREFIX = "WOLFMOOT_"
_PASSWORD = r":/+[^:/]*:(.+)@|password *=([^&]+)"


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        parts = urlsplit(text)
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
            raise ValueError
        return text

    return read


def _language(text: str) -> str:
    if (code := language_of(text)) is None:
        raise ValueError
    return code


def _above_zero(kind: Callable[[str], float], most: float = math.inf) -> Callable[[str], float]:
    def read(text: str) -> float:
        if not 0 < (number := kind(text)) < most:
            raise ValueError
        return number

    return read


def _ranges(text: str) -> tuple[IPv4Network | IPv6Network, ...]:
    return tuple(map(ip_network, text.replace(",", " ").split()))


def _variable(
    name: str, read: Callable[[str], object] = str, wanted: str = "", default: object = None
) -> Any:
    return field(default=default, metadata={"name": name, "read": read, "wanted": wanted})


_WEB = _url("http", "https"), "an address that starts with http:// or https://"
_SOCKET = _url("ws", "wss"), "an address that starts with ws:// or wss://"

_RANGES = _ranges, "IP addresses or ranges such as 10.0.0.0/8, with commas between them"


@dataclass(frozen=True, repr=False)
class Settings:
    slack_bot_token: str | None = _variable("SLACK_BOT_TOKEN")
    slack_app_token: str | None = _variable("SLACK_APP_TOKEN")
    discord_token: str | None = _variable("DISCORD_TOKEN")
    database: str = _variable("WOLFMOOT_DATABASE", default="")
    language: str | None = _variable("WOLFMOOT_LANG", _language, f"one of {', '.join(LANGUAGES)}")
    public_url: str | None = _variable("WOLFMOOT_PUBLIC_URL", *_WEB)
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] | None = _variable(
        "WOLFMOOT_TRUSTED_PROXIES", *_RANGES
    )
    slack_api_url: str | None = _variable("WOLFMOOT_SLACK_API_URL", *_WEB)
    discord_api_url: str | None = _variable("WOLFMOOT_DISCORD_API_URL", *_WEB)
    discord_gateway_url: str | None = _variable("WOLFMOOT_DISCORD_GATEWAY_URL", *_SOCKET)
    time_scale: float = _variable("WOLFMOOT_TIME_SCALE", _above_zero(float), "a number above 0", 1)
    most_tables: int = _variable("WOLFMOOT_MAX_TABLES", _above_zero(int), "1 or more", 5_000)
    keep_days: float | None = _variable(
        "WOLFMOOT_KEEP_DAYS", _above_zero(float), "a number above 0"
    )
    metrics_port: int | None = _variable("WOLFMOOT_METRICS_PORT", _above_zero(int, 2**16), "a port")
    https_proxy: str | None = _variable("HTTPS_PROXY")
    no_proxy: str | None = _variable("NO_PROXY")

    @property
    def proxy(self) -> Proxy:
        return Proxy(self.https_proxy, self.no_proxy or "")

    @property
    def secrets(self) -> list[str]:
        """The tokens and passwords, which must never be shown or logged."""
        urls = (self.database, self.https_proxy or "")
        passwords = [p for url in urls for p in re.findall(_PASSWORD, url)]
        found = [self.slack_bot_token, self.slack_app_token, self.discord_token]
        found += [form(word) for pair in passwords for word in pair for form in (str, unquote)]
        return [secret for secret in found if secret]

    def shown(self) -> dict[str, str]:
        """Each variable and its value, with the secrets masked."""
        shown = {}
        for variable in fields(self):
            value = getattr(self, variable.name)
            if isinstance(value, tuple):
                value = ", ".join(map(str, value))
            text = "not set" if value is None else str(value)
            for secret in self.secrets:
                text = text.replace(secret, "***")
            shown[variable.metadata["name"]] = text
        return shown


def load_settings() -> Settings:
    """Read the settings. Raises `ClickException`, naming the variable, for a wrong one."""
    given = with_proxy_settled(read_dotenv(Path(".env")), os.environ)
    _check_names(given)
    values: dict[str, Any] = {"database": str(user_data_path("wolfmoot", False) / "wolfmoot.db")}
    for variable in fields(Settings):
        name, read, wanted = (variable.metadata[key] for key in ("name", "read", "wanted"))
        if text := given.get(name, "").strip():
            try:
                values[variable.name] = read(text)
            except ValueError:
                raise click.ClickException(f"{name} must be {wanted}, not {text!r}.") from None
    settings = Settings(**values)
    if bool(settings.slack_bot_token) != bool(settings.slack_app_token):
        missing = "SLACK_APP_TOKEN" if settings.slack_bot_token else "SLACK_BOT_TOKEN"
        raise click.ClickException(
            f"Slack needs two tokens, and {missing} is not set. `wolfmoot setup slack` says where "
            "to find it."
        )
    return settings


def _check_names(given: Mapping[str, str]) -> None:
    """Refuse a name that is nearly a setting's, and warn of any other with our prefix.

    To go on after a near miss could mean using the wrong database.
    """
    known = [variable.metadata["name"] for variable in fields(Settings)]
    stems = {name.removeprefix(PREFIX): name for name in known}
    for name in given:
        upper = name.upper()
        head, _, stem = upper.partition("_")
        if upper in known:
            stem = upper.removeprefix(PREFIX)
        elif not get_close_matches(f"{head}_", [PREFIX], cutoff=0.85):
            continue
        if name in known:
            continue
        near = get_close_matches(stem, stems, n=1, cutoff=0.75)
        for guess in near or [known for known in stems if stem.startswith(known)]:
            raise click.ClickException(f"{name} is not a setting. Did you mean {stems[guess]}?")
        click.echo(f"Warning: {name} is not a setting of Wolfmoot's, and is ignored.", err=True)

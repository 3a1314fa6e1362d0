"""The chat surfaces that the settings turn on."""

from typing import TYPE_CHECKING, Protocol

from wolfmoot.cli.settings import Settings
from wolfmoot.model.finding import Finding

if TYPE_CHECKING:
    from wolfmoot.host import Host


class Chat(Protocol):
    name: str

    async def start(self) -> None: ...

    async def stop(self) -> None: ...

    async def check(self) -> list[Finding]: ...


def chats(host: "Host", settings: Settings) -> list[Chat]:
    """Build the surfaces whose tokens are set. Their libraries are slow, so only those load."""
    found: list[Chat] = []
    if settings.slack_bot_token and settings.slack_app_token:
        from wolfmoot.surfaces.slack import SlackSurface

        tokens = {"bot_token": settings.slack_bot_token, "app_token": settings.slack_app_token}
        found.append(
            SlackSurface(host, **tokens, api_url=settings.slack_api_url, proxy=settings.proxy)
        )
    if settings.discord_token:
        from wolfmoot.surfaces.discord import DiscordSurface

        urls = {"api_url": settings.discord_api_url, "gateway_url": settings.discord_gateway_url}
        found.append(
            DiscordSurface(host, token=settings.discord_token, proxy=settings.proxy, **urls)
        )
    return found

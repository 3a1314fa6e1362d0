"""The operator's settings that the host needs."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

CHAT_ADVICE = """\
Two more settings are worth putting in .env:
  WOLFMOOT_LANG=zh-TW    The language of games: en, zh-TW, zh-CN or ko. Unset, a table
                         takes that of whoever opens it. `/werewolf lang ko` sets a channel's.
  WOLFMOOT_PUBLIC_URL=https://werewolf.example.org
                         The address at which players' browsers reach this server, if
                         they can. With it, players can open their seat in a browser,
                         and each ending links to the game's replay.
"""
"""What the set-up of every chat platform ends with."""


@dataclass(frozen=True)
class Config:
    language: str | None = None
    public_url: str | None = None
    time_scale: float = 1
    most_tables: int = 5_000
    chats: bool = False
    """Whether a chat surface is turned on, so that room must be left for its tables."""
    new_seed: Callable[[], str] = secrets.token_hex
    keep_days: float | None = None
    """After this many days a closed table loses its talk and replay. With None it never does."""
    lan_url: Callable[[], str | None] = lambda: None
    """The server's address on the local network, which is known only once it is listening."""

    @property
    def site(self) -> str:
        """The address that a chat gives its players to open. Empty if they could reach none."""
        return (self.public_url or self.lan_url() or "").rstrip("/")

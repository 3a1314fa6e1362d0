"""Internal. The moderator: lobbies, commands, the clock, computer players' turns, the outbox."""

from wolfmoot.host.config import Config
from wolfmoot.host.host import Host
from wolfmoot.store import StorageFailed

__all__ = ["Config", "Host", "StorageFailed"]

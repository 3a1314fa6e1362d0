"""Internal. The moderator: lobbies, commands, the clock, computer players' turns, the outbox."""

from wolfmoot.host.host import Host
from wolfmoot.host.transactions.unit_of_work import Config
from wolfmoot.store import StorageFailed

__all__ = ["Config", "Host", "StorageFailed"]

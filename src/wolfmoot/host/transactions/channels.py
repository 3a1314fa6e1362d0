"""Remembers which channels have a game in play, so that other channels' talk costs no query."""

from wolfmoot.host.transactions.notification import TableChanged
from wolfmoot.model.person import Channel
from wolfmoot.store import Database, tables


class BusyChannels:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._codes: dict[str, str] = {}
        """The code of the game in play, by its channel's key."""

    def __contains__(self, channel: Channel) -> bool:
        return channel.key in self._codes

    def note(self, changed: TableChanged) -> None:
        """Take in a commit, which may have started or ended a game."""
        if changed.playing:
            self._codes[changed.channel] = changed.code
        elif changed.playing is not None and self._codes.get(changed.channel) == changed.code:
            del self._codes[changed.channel]

    async def reload(self) -> None:
        before = set(self._codes.items())
        rows = await self._database.run(tables.all_open)
        found = {channel: code for code, status, _, _, channel in rows if status == "playing"}
        # Games that began while we asked are not in the answer.
        self._codes = found | dict(self._codes.items() - before)

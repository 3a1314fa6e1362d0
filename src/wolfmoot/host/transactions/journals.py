"""Keeps the reading of a long journal out of transactions, as `Parsing` does for long talk."""

from wolfmoot.host.tables.locked_table import LoadedTable
from wolfmoot.host.transactions.cache import PAGE, Snapshot, TableCache, same_talk
from wolfmoot.model.journal import Entry

LONG = 2 * PAGE


class NotFetched(Exception):
    """Undoes a transaction that needs `Journals.fetch` first."""

    def __init__(self, code: str) -> None:
        self.code = code


class Journals:
    """The journals that one request reads. It lasts across the tries at that request."""

    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._fetched: dict[str, Snapshot | None] = {}

    def read(self, loaded: LoadedTable) -> list[Entry]:
        """The whole journal. Raises `NotFetched` if it is long and still to be fetched."""
        table = loaded.table
        if table.journal.length > LONG and table.code not in self._fetched:
            raise NotFetched(table.code)
        snapshot = self._fetched.get(table.code)
        if snapshot is None or not same_talk(snapshot.table, table):
            return loaded.read_journal()
        known = snapshot.journal[: table.journal.length]
        return known + loaded.read_journal(len(known))

    async def fetch(self, code: str) -> None:
        self._fetched[code] = await self._cache.read(code)

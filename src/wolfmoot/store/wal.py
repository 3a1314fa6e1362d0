"""Compares SQLite's write-ahead log with its index, as sqlite.org/walformat.html lays them out.

SQLite trusts the index, so it goes on committing to a log that was overwritten or cut short.
"""

import struct
from pathlib import Path

_INDEX = struct.Struct("=8xI2xHI4xII16x")
"""The commits so far, the page size, the log's frames, and the last one's checksum."""
_LOG_HEADER, _FRAME_HEADER, _CHECKSUM = 32, 24, struct.Struct(">II")


class Wal:
    def __init__(self, database: Path) -> None:
        # Kept open: to close any handle on the index would drop all this process's locks on it.
        self._index = Path(f"{database}-shm").open("rb", buffering=0)  # noqa: SIM115
        self._log = Path(f"{database}-wal").open("rb", buffering=0)  # noqa: SIM115
        self._commits: int = _INDEX.unpack_from(self._header())[0]

    def is_whole(self) -> bool:
        """Whether the log ends as its index says, and neither has gone back to an earlier copy."""
        header = self._header()
        if len(header) < 2 * _INDEX.size:
            return False
        commits, page, frames, *checksum = _INDEX.unpack_from(header)
        # The count wraps at 32 bits.
        is_later = (commits - self._commits) % 2**32 < 2**31
        if is_later and (not frames or self._ends(frames, page, checksum)):
            self._commits = commits
            return True
        # Another program may be writing through SQLite just now. The header is stored twice.
        return header[: _INDEX.size] != header[_INDEX.size :] or header != self._header()

    def close(self) -> None:
        self._index.close()
        self._log.close()

    def _header(self) -> bytes:
        self._index.seek(0)
        return self._index.read(2 * _INDEX.size)

    def _ends(self, frames: int, page: int, checksum: list[int]) -> bool:
        frame = _FRAME_HEADER + (65_536 if page == 1 else page)
        self._log.seek(_LOG_HEADER + (frames - 1) * frame + _FRAME_HEADER - _CHECKSUM.size)
        return self._log.read(_CHECKSUM.size) == _CHECKSUM.pack(*checksum)

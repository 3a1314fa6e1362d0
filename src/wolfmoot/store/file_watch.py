"""Notices that a SQLite database's files were deleted or replaced under a running server.

SQLite does not: it goes on committing to files that no later start will find.
"""

import os
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from wolfmoot.store.database import Outage
from wolfmoot.store.wal import Wal

_HEADER = 64
_IN_WAL_MODE = b"\2\2"


class FileWatch:
    """Compares the files at the database's path with those that this process opened.

    A copy over the file leaves it the same file, so its header holds a random stamp as well. The
    next stamp always waits in the log, and so each checkpoint makes earlier copies recognisable.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._log = path, Path(f"{path}-wal")
        self._names = str(self._path), str(self._log)
        self._failure = ""
        # While it is open, SQLite keeps the same log however the other connections come and go.
        self._keeper = sqlite3.connect(
            path, isolation_level=None, timeout=0, check_same_thread=False
        )
        # Kept open: to close any handle on the file would drop all this process's locks on it.
        self._file = path.open("rb", buffering=0)
        self._written = (0, 0)
        self._stamp = self._next = self._read_stamp()
        self._renew_stamp()
        self._keeper.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        self._inodes = path.stat().st_ino, self._log.stat().st_ino
        self._wal = Wal(path)

    def check(self) -> None:
        """Raise `Outage`, from now on, if the files are no longer ours. Call it between commits."""
        self._failure = self._failure or self._fault()
        if self._failure:
            raise Outage(self._failure)

    def close(self) -> None:
        self._keeper.close()
        self._file.close()
        self._wal.close()

    def _fault(self) -> str:
        file, log = _stat(self._names[0]), _stat(self._names[1])
        if file is None or file.st_ino != self._inodes[0]:
            return (
                f"The database {self._path} was deleted, moved or replaced under the running "
                f"server. {self._rescue()} Stop the server, put in place the file that you want, "
                "and start it again."
            )
        if (written := (file.st_mtime_ns, file.st_size)) != self._written:
            if (stamp := self._read_stamp()) not in (self._stamp, self._next):
                return self._overwritten()
            self._written, self._stamp = written, stamp
        if log is None or log.st_ino != self._inodes[1]:
            return (
                f"{self._log}, which is part of the database, was deleted or replaced under the "
                f"running server. {self._rescue()} Restart the server."
            )
        if not self._wal.is_whole():
            return self._overwritten()
        if self._stamp == self._next:
            self._renew_stamp()
        return ""

    def _overwritten(self) -> str:
        return (
            f"The database {self._path} was overwritten under the running server. Stop the "
            "server, delete that file with its -wal and -shm, and restore a backup."
        )

    def _read_stamp(self) -> bytes:
        """The header's journal mode and `user_version`."""
        self._file.seek(0)
        header = self._file.read(_HEADER)
        return header[18:20] + header[60:64]

    def _renew_stamp(self) -> None:
        number = secrets.randbits(31)
        # If the database is locked or full, the next check tries again.
        with suppress(sqlite3.OperationalError):
            self._keeper.execute(f"PRAGMA user_version = {number}")
            self._next = _IN_WAL_MODE + number.to_bytes(4)

    def _rescue(self) -> str:
        """Save what only our open files still hold, and say where."""
        target = self._path.with_name(f"{self._path.name}.rescued-{int(time.time())}")
        with suppress(sqlite3.Error):
            # This completes our file, wherever it is, and leaves no log to corrupt another.
            self._keeper.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        try:
            target.touch(mode=0o600)
            with closing(sqlite3.connect(target)) as copy:
                self._keeper.backup(copy)
        except (OSError, sqlite3.Error) as error:
            return f"No copy of it could be saved ({error})."
        return f"All that was confirmed is saved in {target}."


def _stat(name: str) -> os.stat_result | None:
    """By name, since it runs four times for each commit and a `Path` would double its cost."""
    try:
        return os.stat(name)  # noqa: PTH116
    except (FileNotFoundError, NotADirectoryError):
        return None

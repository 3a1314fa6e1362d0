"""A real PostgreSQL in a temporary directory, reached only through a socket in that directory."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

from wolfmoot.store import open_database
from wolfmoot.store.migrations import HEAD
from wolfmoot.store.schema import metadata

MISSING = "PostgreSQL is not installed (on Debian: apt install postgresql)"
KEPT = {"vocabulary"}
HANG_UP = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""
# The server stops when its input closes, so it cannot outlive a test run that was killed.
_TETHERED = 'exec 3<&0; (read _ <&3; kill -QUIT $$) & exec "$@"'
_QUICK = ("fsync=off", "autovacuum=off", "shared_buffers=16MB")


def programs():
    """The folder that holds `initdb`, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or (debian and debian[-1])
    return Path(found).resolve().parent if found else None


@contextmanager
def cluster(*, durable=False):
    """Unless `durable`, it never waits for the disk."""
    with tempfile.TemporaryDirectory(prefix="wolfmoot-pg-") as folder:
        running = Cluster(Path(folder), () if durable else _QUICK)
        try:
            running.start()
            yield running
        finally:
            running.stop()


def pgbouncer():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


class Cluster:
    def __init__(self, folder, settings):
        self._folder, self._settings = folder, settings
        self._server = None
        self._shared = None
        self._made = 0
        # PostgreSQL refuses to run as root.
        self._as = {"user": "nobody" if os.geteuid() == 0 else None, "cwd": folder}
        if self._as["user"]:
            shutil.chown(folder, "nobody")
        create = [programs() / "initdb", "data", "-U", "admin", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run(create, check=True, capture_output=True, **self._as)
        (folder / "data/pg_hba.conf").write_text("local all admin trust\nlocal all all md5\n")

    def url(self, name, user="admin"):
        return f"postgresql://{user}@/{name}?host={self._folder}&port=5432"

    def start(self):
        settings = ("listen_addresses=", "port=5432", *self._settings)
        options = [part for setting in settings for part in ("-c", setting)]
        serve = [programs() / "postgres", "-D", "data", "-k", self._folder, *options]
        with (self._folder / "log").open("a") as log:
            streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
            self._server = subprocess.Popen(
                ["sh", "-c", _TETHERED, "sh", *serve], **streams, **self._as
            )
        while self._server.poll() is None:
            try:
                return self.sql("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.02)
        raise RuntimeError(f"PostgreSQL did not start:\n{(self._folder / 'log').read_text()}")

    def stop(self):
        """As in a crash: nobody is warned, and the next start must recover."""
        if self._server:
            self._server.communicate()
            self._server = None

    def sql(self, query, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(query)
            return cursor.fetchall() if cursor.description else None

    @contextmanager
    def pooled(self, name, **modes):
        """PgBouncer before one database. Yields a URL for each of these pool modes, by its key."""
        to = f"host={self._folder} port=5432 user=admin dbname={name}"
        pools = "".join(f"{key} = {to} pool_mode={mode}\n" for key, mode in modes.items())
        (self._folder / "pool.ini").write_text(
            f"[databases]\n{pools}[pgbouncer]\nauth_type = any\nlisten_port = 6432\n"
            f"unix_socket_dir = {self._folder}\n"
        )
        tethered = ["sh", "-c", _TETHERED, "sh", pgbouncer(), "-q", "pool.ini"]
        urls = {key: self.url(key).replace("port=5432", "port=6432") for key in modes}
        with subprocess.Popen(tethered, stdin=subprocess.PIPE, **self._as) as pooler:
            while pooler.poll() is None and not (self._folder / ".s.PGSQL.6432").exists():
                time.sleep(0.02)
            yield urls

    def create(self, options=""):
        """The name of a new database with nothing in it."""
        self._made += 1
        self.sql(f"CREATE DATABASE test{self._made} {options}")
        return f"test{self._made}"

    def emptied(self):
        """The URL of a database with our tables and no rows: far quicker than a new one."""
        if self._shared is None:
            self._shared = self.create()
            open_database(self.url(self._shared)).close()
        deletes = "".join(f'DELETE FROM "{name}";' for name in metadata.tables.keys() - KEPT)
        version = f"UPDATE alembic_version SET version_num = '{HEAD}'"
        self.sql(f"{HANG_UP}; {deletes} {version}", self._shared)
        return self.url(self._shared)

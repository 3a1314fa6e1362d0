"""Prometheus metrics, on a port of their own. No label names a table, a person or a role."""

from collections.abc import Iterator
from contextlib import suppress

from aiohttp import web
from prometheus_client import CollectorRegistry, Histogram, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from wolfmoot.host import Host
from wolfmoot.host.surface import CannotStart
from wolfmoot.store import StorageFailed, Tx, outbox, servers, tables

_COUNTS = {
    "letters_sent": "Messages that this process posted or edited on Slack and Discord.",
    "send_failures": "Its attempts to do so that failed.",
    "storage_failures": "Its transactions that the database failed.",
}
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, host: Host, *, address: str, port: int) -> None:
        self._host = host
        self._address, self._port = address, port
        self._stored: list[Metric] = []
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)
        about = "Time from asking for a transaction to its commit."
        commits = Histogram(
            "wolfmoot_commit_seconds", about, buckets=_BUCKETS, registry=self._registry
        )
        host.subscribe(lambda effects: commits.observe(effects.seconds))
        app = web.Application()
        app.router.add_get("/metrics", self._scrape)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def start(self) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, self._address, self._port).start()
        except OSError as error:
            await self.stop()
            raise CannotStart(
                f"Cannot serve metrics on port {self._port}: {error.strerror or error}. Choose "
                "another with WOLFMOOT_METRICS_PORT."
            ) from None

    async def stop(self) -> None:
        await self._runner.cleanup()

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("wolfmoot_healthy", "As /healthz.", self._host.healthy)
        for name, about in _COUNTS.items():
            yield CounterMetricFamily(f"wolfmoot_{name}", about, self._host.counts[name])
        yield from self._stored

    async def _scrape(self, _: web.Request) -> web.Response:
        stored = []
        if self._host.healthy:
            with suppress(StorageFailed):
                stored = await self._host.database.run(self._read)
        self._stored = stored
        headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
        return web.Response(body=generate_latest(self._registry), headers=headers)

    def _read(self, tx: Tx) -> list[Metric]:
        now = self._host.clock.now()
        open = GaugeMetricFamily("wolfmoot_tables", "Open tables.", labels=("surface", "status"))
        for surface, status, count in tables.census(tx):
            open.add_metric((surface, status), count)
        about = "For how long no process has been connected to a surface."
        offline = GaugeMetricFamily("wolfmoot_offline_seconds", about, labels=("surface",))
        for surface, since in servers.offline(tx).items():
            offline.add_metric((surface,), now - since)
        count, oldest = outbox.backlog(tx)
        waited = now - (oldest or now)
        return [
            open,
            offline,
            GaugeMetricFamily("wolfmoot_outbox_letters", "Messages waiting to be sent.", count),
            GaugeMetricFamily("wolfmoot_outbox_wait_seconds", "The age of the oldest.", waited),
        ]

"""Starts the store, the host and the surfaces, and stops them in good order."""

import asyncio
import gc
import itertools
import os
import signal
import sys
import threading
from contextlib import AsyncExitStack, suppress
from dataclasses import replace

import click
import structlog

from wolfmoot.cli import lan as local_network
from wolfmoot.cli import logs
from wolfmoot.cli.chats import Chat, chats
from wolfmoot.cli.settings import Settings
from wolfmoot.host import Config, Host
from wolfmoot.host.cluster.leader import Leader
from wolfmoot.host.surface import CannotStart
from wolfmoot.store import StorageFailed, open_database
from wolfmoot.surfaces.web import WebSurface
from wolfmoot.talk import hear

log = structlog.get_logger()

DRAIN = 2
"""Seconds for the outbox at a stop. What is left in it is sent at the next start."""
LONGEST_STOP = 4.5


def run(settings: Settings, address: str, port: int, *, lan: bool) -> None:
    logs.configure(settings.secrets)
    _allow_sockets()
    overdue = threading.Timer(LONGEST_STOP, _stop_at_once)
    try:
        with asyncio.Runner(loop_factory=new_loop) as runner:
            runner.run(_until_stopped(settings, address, port, overdue, lan=lan))
    except (CannotStart, StorageFailed) as error:
        raise click.ClickException(str(error)) from None
    finally:
        overdue.cancel()


def new_loop() -> asyncio.AbstractEventLoop:
    """uvloop wherever it runs, since it wakes a task and writes to a socket for much less."""
    if sys.platform == "win32":
        return asyncio.new_event_loop()
    import uvloop

    return uvloop.new_event_loop()


def _allow_sockets() -> None:
    """Raise the limit on open files. The usual 1,024 is only about a hundred browser tables."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(now, 65_536) if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def tune_python() -> None:
    # The collector would take a sixth of a busy server's time, looking at what lives for good.
    gc.freeze()
    gc.set_threshold(20_000)
    # After each statement the store waits this long for any thread that is computing.
    sys.setswitchinterval(0.0005)


def _stop_at_once() -> None:
    """Exit without waiting for a database that hangs. All that was confirmed is durable."""
    log.warning("stopped without waiting any longer")
    os._exit(0)


async def _until_stopped(
    settings: Settings, address: str, port: int, overdue: threading.Timer, *, lan: bool
) -> None:
    serving, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert serving

    signals = itertools.count()

    def stop(*_: object) -> None:
        # Not by way of the loop, which stands still while the database is being opened.
        if next(signals) == 0 and not loop.is_closed():
            overdue.start()
            loop.call_soon_threadsafe(serving.cancel)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    async with AsyncExitStack() as stack:
        with suppress(asyncio.CancelledError):
            await _start(stack, settings, address, port, lan=lan)
            await asyncio.Event().wait()
    log.info("stopped")


async def _start(
    stack: AsyncExitStack, settings: Settings, address: str, port: int, *, lan: bool
) -> None:
    database = open_database(settings.database)
    stack.callback(database.close)
    shared: str | None = None
    config = Config(
        settings.language,
        settings.public_url,
        settings.time_scale,
        settings.most_tables,
        keep_days=settings.keep_days,
        chats=bool(settings.slack_bot_token or settings.discord_token),
        lan_url=lambda: shared,
    )
    host = Host(database, config)
    stack.push_async_callback(host.stop)
    await host.start()
    web = WebSurface(
        host,
        address=address,
        port=port,
        public_url=settings.public_url,
        lan=lan,
        trusted_proxies=settings.trusted_proxies or (),
    )
    await web.start()
    stack.push_async_callback(web.stop)
    shared = local_network.link(web.url) if lan else None
    if settings.metrics_port:
        from wolfmoot.cli.metrics import Metrics

        # Guests on the local network have no business with them.
        metrics = Metrics(host, address="127.0.0.1" if lan else address, port=settings.metrics_port)
        await metrics.start()
        stack.push_async_callback(metrics.stop)
    surfaces = chats(host, settings)
    for surface in surfaces:
        if surface.name == "discord":
            lock = database.backend.lock(surface.name)
            leader = Leader(lock, lambda: _new_discord(host, settings), host.detach)
            stack.push_async_callback(leader.stop)
            await leader.start()
        else:
            await surface.start()
            stack.push_async_callback(surface.stop)
    stack.push_async_callback(host.drain, DRAIN)
    tune_python()
    # The host's own address bar is what a lobby's QR code shows to the phones.
    click.echo(f"Wolfmoot is ready. Play at {settings.public_url or shared or web.url}")
    if settings.public_url:
        click.echo(f"Point your proxy or tunnel at {web.url}")
    for surface in surfaces:
        click.echo(f"It is also hosting on {surface.name.title()}: type /werewolf in a channel.")
    if lan:
        local_network.announce(web.url)
    threading.Thread(target=_warm_up, name="wolfmoot-warm-up", daemon=True).start()


def _warm_up() -> None:
    """Prepare each language's parser, which is slow and would else delay someone's transaction."""
    for sentence in (
        "I'm the seer and 2 is a wolf.",
        "我是預言家，2號是狼人。",
        "저는 예언자고 2번은 늑대예요.",
    ):
        hear(sentence, speaker=1, names=("Ann", "Bo", "Cy"))


def _new_discord(host: Host, settings: Settings) -> Chat:
    (surface,) = chats(host, replace(settings, slack_bot_token=None))
    return surface

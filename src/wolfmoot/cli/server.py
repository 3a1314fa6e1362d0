"""Starts the store, the host and the surfaces, and stops them in good order."""

import asyncio
import signal
from contextlib import AsyncExitStack, suppress

import click
import structlog

from wolfmoot.cli import lan as local_network
from wolfmoot.cli import logs
from wolfmoot.cli.chats import chats
from wolfmoot.cli.settings import Settings
from wolfmoot.host import Config, Host
from wolfmoot.host.surface import CannotStart
from wolfmoot.store import StorageFailed, open_database
from wolfmoot.surfaces.web import WebSurface

log = structlog.get_logger()

DRAIN = 2
"""Seconds for the outbox at a stop. What is left in it is sent at the next start."""


def run(settings: Settings, address: str, port: int, *, lan: bool) -> None:
    logs.configure(settings.secrets)
    try:
        asyncio.run(_until_stopped(settings, address, port, lan=lan))
    except (CannotStart, StorageFailed) as error:
        raise click.ClickException(str(error)) from None


async def _until_stopped(settings: Settings, address: str, port: int, *, lan: bool) -> None:
    serving, loop = asyncio.current_task(), asyncio.get_running_loop()
    assert serving

    def stop() -> None:
        if not serving.cancelling():
            serving.cancel()

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop))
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
    config = Config(
        settings.language, settings.public_url, settings.time_scale, settings.most_tables
    )
    host = Host(database, config)
    stack.push_async_callback(host.stop)
    await host.start()
    web = WebSurface(host, address=address, port=port, public_url=settings.public_url)
    await web.start()
    stack.push_async_callback(web.stop)
    surfaces = chats(host, settings)
    for surface in surfaces:
        await surface.start()
        stack.push_async_callback(surface.stop)
    stack.push_async_callback(host.drain, DRAIN)
    click.echo(f"Wolfmoot is ready. Play at {settings.public_url or web.url}")
    for surface in surfaces:
        click.echo(f"It is also hosting on {surface.name.title()}: type /werewolf in a channel.")
    if lan:
        local_network.announce(web.url)

"""Tells people in the same room where to point their phones."""

import socket
from urllib.parse import urlsplit

import click
import segno


def link(url: str) -> str | None:
    """Where other devices reach a server that this machine reaches at `url`."""
    listening = urlsplit(url)
    if listening.hostname != "127.0.0.1":
        return url
    address = own_address()
    return f"http://{address}:{listening.port}" if address else None


def announce(url: str) -> None:
    if (shared := link(url)) is None:
        click.echo("This machine seems to be on no network, so other devices cannot reach it.")
        return
    click.echo(f"On the same network, open {shared} or scan this:")
    segno.make(shared).terminal(compact=True)


def own_address() -> str | None:
    """The address that this machine has on its network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a datagram socket only picks a route: nothing is sent.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])

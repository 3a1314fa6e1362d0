"""What each of Discord's refusals means for the outbox."""

import aiohttp
import discord

from wolfmoot.host.surface import (
    ChannelGone,
    MessageGone,
    Rejected,
    SendFailed,
    TryLater,
    Unreachable,
)

CALL_ERRORS = (discord.DiscordException, aiohttp.ClientError, OSError)
"""All that a call to Discord can raise. A timeout is an OSError."""

UNKNOWN_MESSAGE = 10008
ALREADY_ACKNOWLEDGED = 40060
NO_ACCESS = 50001
THREAD_ARCHIVED = 50083
ABSENT = (10004, 10007, 40032)
"""A member cannot be muted or unmuted: the server is gone, or they have left it or its voice."""


class ThreadLocked(Unreachable):
    """Only moderators can post in the thread. One that is merely archived opens at a post."""


_MEANINGS: dict[int, tuple[type[SendFailed], str]] = {
    10003: (ChannelGone, "unknown channel"),
    10004: (ChannelGone, "unknown server"),
    10007: (Unreachable, "unknown member"),
    UNKNOWN_MESSAGE: (MessageGone, "unknown message"),
    10013: (Unreachable, "unknown user"),
    20016: (TryLater, "slow mode"),
    20028: (TryLater, "the channel's write limit"),
    20029: (TryLater, "the server's write limit"),
    30046: (TryLater, "too many edits of old messages"),
    40003: (TryLater, "direct messages opened too fast"),
    40032: (Rejected, "not in a voice channel"),
    NO_ACCESS: (Unreachable, "no access to the channel"),
    50007: (Unreachable, "direct messages are closed"),
    50013: (Unreachable, "a permission is missing"),
    50033: (Unreachable, "invalid recipient"),
    50035: (Rejected, "invalid body"),
    THREAD_ARCHIVED: (ThreadLocked, "the thread is archived"),
    50278: (Unreachable, "direct messages are closed, or no server is shared"),
    160005: (ThreadLocked, "the thread is locked"),
    200000: (Rejected, "blocked by AutoMod"),
}


def code_of(error: BaseException) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def cause_of(error: BaseException) -> str:
    """Name an error for the log, without its own text, which may quote a message or a token."""
    if isinstance(error, discord.HTTPException):
        meaning = f" ({_MEANINGS[error.code][1]})" if error.code in _MEANINGS else ""
        return f"HTTP {error.status}, code {error.code}{meaning}"
    if isinstance(error, discord.ConnectionClosed):
        return f"the gateway closed with {error.code}"
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return f"the proxy answered HTTP {error.status}"
    if isinstance(error, aiohttp.ClientResponseError):
        return f"HTTP {error.status}"
    return type(error).__name__


def failure_of(error: BaseException) -> SendFailed:
    cause = cause_of(error)
    if isinstance(error, discord.RateLimited):
        return TryLater(cause, error.retry_after)
    if not isinstance(error, discord.HTTPException):
        return TryLater(cause)
    kind = _MEANINGS[error.code][0] if error.code in _MEANINGS else _by_status(error)
    if kind is TryLater:
        wait = error.response.headers.get("Retry-After", "")
        return TryLater(cause, float(wait) if wait.replace(".", "", 1).isdecimal() else None)
    return kind(cause)


def _by_status(error: discord.HTTPException) -> type[SendFailed]:
    if error.status in (400, 413):
        return Rejected
    # An error with no code is not Discord's verdict, but a page from something on the way.
    if not error.code or error.status in (401, 408, 429) or error.status >= 500:
        return TryLater
    return Unreachable if error.status == 403 else Rejected

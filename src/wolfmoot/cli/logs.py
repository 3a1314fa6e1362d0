"""Structured logs: lines for a terminal, JSON for anything else. They hold no secret."""

import json
import logging
import sys
import traceback
from collections.abc import Iterable
from typing import Any

import structlog
from structlog.typing import EventDict, Processor

from wolfmoot.store import StorageFailed

CODE_SHOWN = 6


def configure(secrets: Iterable[str] = ()) -> None:
    """Route our logs and the libraries' through one renderer, which blanks out these secrets."""
    quoted = {form for secret in secrets if secret for form in (secret, repr(secret)[1:-1])}
    forms = quoted | {json.dumps(form, ensure_ascii=False)[1:-1] for form in quoted}
    hidden = sorted(forms, key=len, reverse=True)

    def mask(_logger: object, _level: str, line: str) -> str:
        for secret in hidden:
            line = line.replace(secret, "***")
        return line

    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.ExceptionRenderer(lambda info: _trace(info[1])),
        _shorten_code,
    ]
    render: Processor = structlog.processors.JSONRenderer(ensure_ascii=False)
    if sys.stderr.isatty():
        render = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    formatter = structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=[*stamps, _first_line],
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, render, mask],  # type: ignore[list-item]
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    # The libraries log whole payloads below this level.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("wolfmoot").setLevel(logging.INFO)


def _trace(error: BaseException | None, depth: int = 5) -> str:
    """Format a traceback without the error's text or local variables, which could name a role.

    Only an `OSError` or a `StorageFailed` keeps its text.
    """
    if error is None or not depth:
        return ""
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    text = f": {error}" if isinstance(error, OSError | StorageFailed) else ""
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{_trace(cause, depth - 1)}Traceback:\n{frames}{type(error).__name__}{text}\n"


def _shorten_code(_logger: Any, _level: str, event: EventDict) -> EventDict:
    """Cut a table's code short, since the whole code is an invitation to it."""
    if isinstance(code := event.get("table"), str):
        event["table"] = code[:CODE_SHOWN]
    return event


def _first_line(_logger: Any, _level: str, event: EventDict) -> EventDict:
    """Keep only a library's first line, since asyncio goes on to quote an exception's text."""
    event["event"] = str(event["event"]).partition("\n")[0]
    return event

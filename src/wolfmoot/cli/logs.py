"""Structured logs: lines for a terminal, JSON for anything else."""

import logging
import sys
from collections.abc import Iterable

import structlog
from structlog.typing import Processor


def configure(secrets: Iterable[str] = ()) -> None:
    """Route our logs and the libraries' through one renderer, which blanks out these secrets."""
    hidden = [secret for secret in secrets if secret]

    def mask(_logger: object, _level: str, line: str) -> str:
        for secret in hidden:
            line = line.replace(secret, "***")
        return line

    stamps: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # A plain traceback. The default one prints local variables, and with them the roles.
        structlog.processors.format_exc_info,
    ]
    render: Processor = structlog.processors.JSONRenderer(ensure_ascii=False)
    if sys.stderr.isatty():
        render = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.configure(
        processors=[*stamps, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
    formatter = structlog.stdlib.ProcessorFormatter(
        foreign_pre_chain=stamps,
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, render, mask],  # type: ignore[list-item]
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    # The libraries log whole payloads below this level.
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("wolfmoot").setLevel(logging.INFO)

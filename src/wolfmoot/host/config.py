"""The operator's settings that the host needs."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Config:
    language: str | None = None
    public_url: str | None = None
    time_scale: float = 1
    most_tables: int = 5_000
    new_seed: Callable[[], str] = secrets.token_hex

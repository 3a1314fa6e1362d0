"""One line of a health check."""

from msgspec import Struct


class Finding(Struct, frozen=True):
    ok: bool
    text: str
    mend: str = ""
    """What the operator should do about it."""

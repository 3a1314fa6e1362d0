"""A `replace` for frozen structs that mypy can check.

msgspec's takes `**changes: Any`, so a misspelt field or a wrong type would pass. mypy checks each
keyword of `dataclasses.replace` against the class, and treats a struct as a dataclass.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    from msgspec.structs import replace  # noqa: TID251

__all__ = ["replace"]

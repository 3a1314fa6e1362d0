"""Reads a `.env` file as editors really save one."""

import codecs
import io
from pathlib import Path

import click
from dotenv.parser import parse_stream

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CURLY_QUOTES = "“”‘’"


def read_dotenv(path: Path) -> dict[str, str]:
    """Empty if there is no such file. Raises `ClickException` for one that cannot be read."""
    try:
        text = _decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise click.ClickException(f"Cannot read {path.absolute()}: {error.strerror}.") from None
    except UnicodeError:
        raise click.ClickException(f"Cannot read {path}: save it as UTF-8.") from None
    values = {}
    # No setting needs an escape, and a quoted Windows path must keep its \n and \t.
    for binding in parse_stream(io.StringIO(text.replace("\\", "\0"), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            # Only its number: the line may hold a token.
            written = binding.original.string
            line = binding.original.line + written[: -len(written.lstrip())].count("\n")
            raise click.ClickException(f"Line {line} of {path} is not of the form NAME=value.")
        if binding.key and binding.value is not None:
            values[binding.key] = binding.value.strip().strip(_CURLY_QUOTES).replace("\0", "\\")
    return values


def _decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and b"\0" in raw[:2]:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    return raw.decode(encoding).rstrip("\x1a")

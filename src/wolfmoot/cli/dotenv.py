"""Reads a `.env` file, in UTF-8 or in UTF-16 with a byte order mark, as editors save it."""

import io
from pathlib import Path

import click
import webencodings
from dotenv.parser import parse_stream

_CURLY_QUOTES = "“”‘’"


def read_dotenv(path: Path) -> dict[str, str]:
    """The file's variables, or none if it is missing. Raises `ClickException` if it is bad."""
    wrong_encoding = click.ClickException(f"Cannot read {path}: save it as UTF-8.")
    try:
        text, _ = webencodings.decode(path.read_bytes(), "utf-8", errors="strict")
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise click.ClickException(f"Cannot read {path.absolute()}: {error.strerror}.") from None
    except UnicodeError:
        raise wrong_encoding from None
    # UTF-32, and UTF-16 with no mark, can decode without an error into text that is full of NULs.
    if "\0" in text:
        raise wrong_encoding
    # Some Windows tools end a file with Ctrl-Z.
    text = text.rstrip("\x1a")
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

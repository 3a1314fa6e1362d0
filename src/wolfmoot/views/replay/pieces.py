"""Encodes JSON a piece at a time, so that a talkative game is never in memory whole."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct, json

PIECE = 64 * 1024


def in_pieces(
    outline: Callable[[], Struct], field: str, items: Iterable[Struct]
) -> Iterator[bytes]:
    """The JSON of `outline()`, with these items in its empty `field`.

    The fields after that one are read only once the items have run out.
    """
    opening = f'"{field}":['.encode()
    piece = bytearray(json.encode(outline()).partition(opening)[0] + opening)
    for count, item in enumerate(items):
        piece += b"," * bool(count) + json.encode(item)
        if len(piece) >= PIECE:
            yield bytes(piece)
            piece.clear()
    yield bytes(piece) + json.encode(outline()).partition(opening)[2]

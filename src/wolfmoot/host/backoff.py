"""The pause between attempts at something that keeps failing."""


def backoff(failures: int, first: float, longest: float) -> float:
    """Seconds to wait after this many failures in a row: `first`, then twice as long each time."""
    return min(first * 2.0 ** min(failures - 1, 30), longest)

"""Draws that depend on their key alone, so they survive a restart and a new Python."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of draws named by a seed and a purpose. The draws do not give the seed away."""

    def __init__(self, *key: object) -> None:
        self._key = "|".join(map(str, key))
        self._drawn = 0

    def token(self) -> str:
        self._drawn += 1
        return hashlib.blake2b(f"{self._key}|{self._drawn}".encode(), digest_size=8).hexdigest()

    def below(self, bound: int) -> int:
        return int(self.token(), 16) % bound

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        left = list(items)
        return tuple(left.pop(self.below(size)) for size in range(len(left), 0, -1))

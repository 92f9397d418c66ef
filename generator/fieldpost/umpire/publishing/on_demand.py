"""Collections whose items are made when asked for, so that a build holds one turn at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")


class ByAudience(Mapping[str, T]):
    """Each audience's item is made once."""

    def __init__(self, audiences: Sequence[str], make: Callable[[str], T]) -> None:
        self._audiences, self._make = audiences, cache(make)

    def __getitem__(self, audience: str) -> T:
        if audience not in self._audiences:
            raise KeyError(audience)
        return self._make(audience)

    def __iter__(self) -> Iterator[str]:
        return iter(self._audiences)

    def __len__(self) -> int:
        return len(self._audiences)


class ByTurn(Sequence[T]):
    """No turn's item is kept."""

    def __init__(self, count: int, make: Callable[[int], T]) -> None:
        self._turns, self._make = range(count), make

    def __getitem__(self, index: Any) -> Any:
        turns = self._turns[index]
        return list(map(self._make, turns)) if isinstance(turns, range) else self._make(turns)

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self._turns)

    def __len__(self) -> int:
        return len(self._turns)

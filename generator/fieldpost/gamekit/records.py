"""Copying a state's dataclasses, and sorting things into groups."""

from collections.abc import Iterable
from typing import Any, TypeVar

K = TypeVar("K")
T = TypeVar("T")
_CHANGEABLE = (dict, list)


def copied(record: T, **changes: object) -> T:
    """A dataclass with dicts and lists of its own. What they hold is shared."""
    kind: Any = type(record)
    values: list[Any] = [
        changes[name] if name in changes else getattr(record, name)
        for name in kind.__dataclass_fields__
    ]
    copy: T = kind(*[value.copy() if type(value) in _CHANGEABLE else value for value in values])
    return copy


def grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    """Each key's values, in the order of their coming."""
    groups: dict[K, list[T]] = {}
    for key, value in pairs:
        groups.setdefault(key, []).append(value)
    return groups

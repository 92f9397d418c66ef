"""Copying a state's dataclasses, and sorting things into groups."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

K = TypeVar("K")
T = TypeVar("T")
_CHANGEABLE = (dict, list)


def copied(record: T, **changes: object) -> T:
    """A dataclass with dicts and lists of its own. What they hold is shared."""
    kind: Any = type(record)
    values = _fields_of(kind)(record)
    copy: T = kind(*[value.copy() if type(value) in _CHANGEABLE else value for value in values])
    for name, value in changes.items():
        setattr(copy, name, value)
    return copy


@cache
def _fields_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    names = [field.name for field in fields(kind)]
    return attrgetter(*names) if names[1:] else lambda record: (getattr(record, names[0]),)


def grouped(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    """Each key's values, in the order of their coming."""
    groups: dict[K, list[T]] = {}
    for key, value in pairs:
        if key in groups:
            groups[key].append(value)
        else:
            groups[key] = [value]
    return groups

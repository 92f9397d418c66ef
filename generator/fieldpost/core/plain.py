"""States, events and views as plain data, and the one encoding of it that is hashed."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from fieldpost.core.documents import Plain
from fieldpost.core.ruleset import AnyRuleset
from fieldpost.core.rulings import Ruled
from fieldpost.core.view import View

ENCODING = "fieldpost-json-1"


def canonical(data: Plain) -> bytes:
    """`ENCODING`: ASCII JSON without spaces. Keys keep their order, which counts in a table."""
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def to_plain(thing: Any) -> Plain:
    """A dataclass, without the fields that have their defaults."""
    shape: type = type(thing)
    return _adapter(shape).dump_python(thing, mode="json", exclude_defaults=True)


def from_plain(shape: type, data: Plain) -> Any:
    return _adapter(shape).validate_python(data)


@cache
def _event_name(shape: type) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", shape.__name__).lower()


def events_to_plain(events: Sequence[Any]) -> list[Plain]:
    return [{"event": _event_name(event.__class__), **to_plain(event)} for event in events]


def events_from_plain(ruleset: AnyRuleset, data: Sequence[Plain]) -> list[Any]:
    shapes = {_event_name(shape): shape for shape in (Ruled, *ruleset.event_types)}
    return [from_plain(shapes[event["event"]], event) for event in data]


def view_to_plain(view: View) -> dict[str, Plain]:
    """The JSON of `show`. A game's own keys stand beside the shared ones."""

    def flattened(fields: list[tuple[str, Any]]) -> dict[str, Plain]:
        data = dict(fields)
        extra = data.pop("extra", {})
        return {**data, **extra}

    return asdict(view, dict_factory=flattened)

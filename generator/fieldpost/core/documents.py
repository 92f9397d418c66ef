"""A YAML file as plain data that remembers its lines, and its check against a model."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from types import UnionType
from typing import Annotated, Any, TypeAlias, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, RootModel, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from fieldpost.core.problems import Problem, Refused, Severity, Source, nearest, quoted, suggest
from fieldpost.core.remedies import Remedy

Plain: TypeAlias = Any
"""What JSON can hold."""

Address: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""

MOST_UNITS = 10_000
_ID_PATTERN = r"^\w(?:[\w/.'+ -]{0,38}[\w.'+])?$"

Id = Annotated[str, StringConstraints(pattern=_ID_PATTERN)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00-\x1f]*$")]

M = TypeVar("M", bound=BaseModel)


class FileModel(BaseModel):
    """Part of a file that a GM writes.

    Every scalar arrives as the text that was written, so that an id such as `0101` survives, and
    becomes a number or a truth value only where a field asks for one. A model must accept its own
    dump, which is how the record freezes it. A validator's ValueError reads `what is wrong; fix`.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        serialize_by_alias=True,
        use_attribute_docstrings=False,
    )


@dataclass(frozen=True)
class Document:
    file: str
    data: Plain
    lines: Mapping[Address, int] = field(default_factory=dict)
    files: Mapping[Address, str] = field(default_factory=dict)
    """Where values stand that are not in `file` itself, as on a workbook's further sheets."""

    def source(self, *address: str | int) -> Source:
        """The line of a value, or of the nearest thing that encloses it."""
        while address and address not in self.lines:
            address = address[:-1]
        return Source(self.files.get(address, self.file), self.lines.get(address, 1))

    def problem(
        self,
        address: Address,
        message: str,
        fix: str | Remedy,
        rule: str | None = None,
        severity: Severity = "error",
    ) -> Problem:
        return Problem(self.source(*address), message, fix, rule, severity)

    def one_of(
        self, address: Address, name: str, known: Collection[str], kind: str
    ) -> Iterator[Problem]:
        """A problem, with a suggestion, unless `name` is one of the `known` things of its kind."""
        if name not in known:
            yield self.problem(address, f"there is no {kind} {quoted(name)}", suggest(name, known))

    def find(self, name: str) -> Address:
        """Where something with this id or key stands, or the top of the file."""
        for address in self.lines:
            value = self.data
            for step in address:
                value = value.get(step) if isinstance(value, dict) else value and value[step]
            if address[-1] == name or (address[-1] == "id" and value == name):
                return address
        return ()

    def part(self, *address: str | int) -> "Document":
        """The value at `address`, as a document with the same lines."""
        data, depth = self.data, len(address)
        for step in address:
            data = data[step]
        return self.reshaped(data, {at[depth:]: at for at in self.lines if at[:depth] == address})

    def reshaped(self, data: Plain, origins: Mapping[Address, Address]) -> "Document":
        """Other data, whose values have the lines of their `origins` in this."""
        lines = {at: self.lines[origin] for at, origin in origins.items()}
        files = {at: self.files[origin] for at, origin in origins.items() if origin in self.files}
        return Document(self.file, data, lines, files)

    def read(self, model: type[M]) -> M:
        """The data as `model`, or a refusal with every problem."""
        try:
            return model.model_validate({} if self.data is None else self.data)
        except ValidationError as failure:
            faults = failure.errors()[:200]
            # A list that is too short only because its items were refused is no second mistake.
            around = {fault["loc"][:n] for fault in faults for n in range(len(fault["loc"]))}
            faults = [f for f in faults if f["type"] != "too_short" or f["loc"] not in around]
            found = {self._explain(error, model): None for error in faults}
            raise Refused(*sorted(found, key=lambda problem: problem.source)) from None

    def _explain(self, error: ErrorDetails, model: type[BaseModel]) -> Problem:
        address = self._address(error["loc"])
        keys = [step for step in address if isinstance(step, str)]
        what, kind, value = keys[-1] if keys else "the file", error["type"], error["input"]
        if kind == "extra_forbidden":
            known = list(_keys_at(model, error["loc"][:-1]))
            cut = value is None and not nearest(what, known, 0.8)
            fix = "put text that holds a comma in quotes" if cut else suggest(what, known)
            return self.problem(address, f"unknown key {quoted(what)}", fix)
        if kind == "missing":
            key = error["loc"][-1]
            message = f"{key} is missing" if isinstance(key, str) else f"{what} is too short"
            return self.problem(address, message, "add it")
        if kind == "value_error":
            message, _, fix = str(error["ctx"]["error"]).partition("; ")
            return self.problem(address, message, fix or "correct it")
        written = quoted(value) if isinstance(value, str) else _SHAPES.get(type(value), str(value))
        return self.problem(address, f"{what} cannot be {written}", _mend(error))

    def _address(self, location: Address) -> Address:
        """Pydantic's location, without the steps that name the arm of a union."""
        data, address = self.data, list[str | int]()
        for step in location:
            in_mapping = isinstance(data, dict) and step in data
            if in_mapping or (isinstance(data, list) and step in range(len(data))):
                data = data[step]
                address.append(step)
        return tuple(address)


_SHAPES: dict[type, str] = {type(None): "empty", list: "this list", dict: "these keys"}
_MENDS = {
    "int": "write a whole number, in digits alone",
    "float": "write a number, such as 2 or 0.5",
    "bool": "write true or false",
    "date": "write a date such as 1945-01-31",
    "time": 'write a time such as "21:00"',
    "list": "write a list, such as [a, b]",
    "tuple": "write a list, such as [a, b]",
    "dict": "write keys and values, such as {key: value}",
    "model": "write keys and values, such as {key: value}",
}


def _mend(error: ErrorDetails) -> str:
    kind, context = error["type"], error.get("ctx", {})
    if kind == "literal_error":
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return suggest(str(error["input"]), choices)
    if kind == "string_pattern_mismatch":
        if context["pattern"] == _ID_PATTERN:
            return "use up to 40 letters and digits, with / . ' + - or spaces between them"
        return f"write text that matches {context['pattern']}"
    if kind == "string_type":
        return "write plain text, in quotes if it holds a colon, a comma or a bracket"
    if kind in ("less_than_equal", "greater_than_equal"):
        return (
            f"the limit is {context['le']:,}" if "le" in context else f"use {context['ge']} or more"
        )
    return _MENDS.get(kind.partition("_")[0]) or error["msg"].replace("Input", "it", 1).lower()


def _keys_at(annotation: Any, location: Address) -> Iterator[str]:
    """The keys that a model accepts at a location inside it."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        yield from _keys_at(arguments[0], location)
    elif origin in (Union, UnionType):
        for arm in arguments:
            named = location[:1] == (getattr(arm, "__name__", None),)
            yield from _keys_at(arm, location[named:])
    elif origin and location:
        yield from _keys_at(arguments[1 if issubclass(origin, Mapping) else 0], location[1:])
    elif isinstance(annotation, type) and issubclass(annotation, RootModel):
        yield from _keys_at(annotation.model_fields["root"].annotation, location)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = {info.alias or key: info for key, info in annotation.model_fields.items()}
        if not location:
            yield from fields
        elif info := fields.get(str(location[0])):
            yield from _keys_at(info.annotation, location[1:])

"""From the rows of the forces file to units, with every mistake named by its row."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from fieldpost.core.documents import MOST_UNITS, Address, Document
from fieldpost.core.problems import Problem, nearest, quoted, refuse_errors, suggest
from fieldpost.core.words import fold
from fieldpost.rulesets.generic.model.country import Country
from fieldpost.rulesets.generic.model.files import UnitEntry, without_separators
from fieldpost.rulesets.generic.model.state import Unit
from fieldpost.rulesets.generic.model.tables import Tables

MOST_LEVELS = 20
_ORDER_WORDS = {("pass",), ("tell",), ("umpire",), ("detach",)}
_WHOLE = re.compile(r"[0-9]{1,9}")


@dataclass(frozen=True)
class Row:
    side: str
    entry: UnitEntry
    address: Address
    inside: str | None = None
    """The unit under whose `units` it is written."""

    @property
    def parent(self) -> str | None:
        return self.inside or self.entry.parent

    @property
    def columns(self) -> dict[str, object]:
        written = (self.entry.model_extra or {}).items()
        return {column: value for column, value in written if value not in (None, "")}


def rows_of(side: str, entry: UnitEntry, at: Address, inside: str | None = None) -> Iterator[Row]:
    yield Row(side, entry, at, inside)
    for index, child in enumerate(entry.units):
        yield from rows_of(side, child, (*at, "units", index), entry.id)


def id_fault(unit: str, taken: Iterable[str] = ()) -> tuple[str, str] | None:
    """The message and the fix, if a new unit cannot have this id."""
    if not fold(unit) or fold(unit) in _ORDER_WORDS:
        return f"{quoted(unit)} cannot be told from an order", "give the unit another id"
    if other := next((each for each in taken if fold(each) == fold(unit)), None):
        return f"the id {other} is taken", "give each unit in the campaign an id of its own"
    return None


@dataclass(frozen=True)
class Muster:
    """`raised` are the units that there are already, which a ruling may add to."""

    document: Document
    country: Country
    tables: Tables
    raised: Mapping[str, Unit]

    def units(self, rows: list[Row]) -> list[Unit]:
        """In the order of the rows. Raises `Refused`."""
        by_id = {row.entry.id: row for row in rows}
        refuse_errors([*self._ids(rows), *self._parents(by_id)])
        parents = {row.parent for row in rows}
        refuse_errors(
            problem
            for row in rows
            for problem in self._faults(row, by_id, is_heading=row.entry.id in parents)
        )
        words = {
            column
            for row in rows
            for column, value in row.columns.items()
            if not _WHOLE.fullmatch(without_separators(str(value)))
        }
        return [self._unit(row, by_id, words) for row in rows]

    def _ids(self, rows: list[Row]) -> Iterator[Problem]:
        if len(rows) > MOST_UNITS:
            message = f"the forces pass the limit of {MOST_UNITS:,} units"
            yield self.document.problem(rows[MOST_UNITS].address, message, "list larger units")
        taken = {fold(unit): unit for unit in self.raised}
        for row in rows:
            unit = row.entry.id
            if fault := id_fault(unit, filter(None, [taken.get(fold(unit))])):
                yield self.document.problem((*row.address, "id"), *fault)
            taken[fold(unit)] = unit

    def _parents(self, rows: Mapping[str, Row]) -> Iterator[Problem]:
        sides = {key: unit.side for key, unit in self.raised.items()}
        sides |= {key: row.side for key, row in rows.items()}
        for row in rows.values():
            at, unit, side = (*row.address, "parent"), row.entry.id, row.side
            if row.inside and row.entry.parent not in (None, row.inside):
                yield self.document.problem(at, f"{unit} is under {row.inside}", "remove parent")
            elif row.parent and sides.get(row.parent) != side:
                own = [key for key in sides if sides[key] == side]
                message = f"{side} has no unit {quoted(row.parent)}"
                yield self.document.problem(at, message, suggest(row.parent, own))
            elif len(_line(row, rows)) > MOST_LEVELS:
                message = f"{unit} is beneath itself, or more than {MOST_LEVELS} levels down"
                yield self.document.problem(at, message, "correct the parents", "M6")

    def _faults(self, row: Row, rows: Mapping[str, Row], is_heading: bool) -> Iterator[Problem]:
        entry, line = row.entry, _line(row, rows)

        def fault(key: str, message: str, fix: str, rule: str | None = None) -> Problem:
            return self.document.problem((*row.address, key), message, fix, rule)

        if entry.type:
            at = (*row.address, "type")
            yield from self.document.one_of(at, entry.type, self.tables.types, "type")
        if is_heading and entry.strength:
            message = f"{entry.id} has units beneath it, and its strength is their sum"
            yield fault("strength", message, "leave its own empty", "M7")
        if not is_heading:
            if not entry.type:
                fix = f"{suggest('', self.tables.types)}, or put units beneath it"
                yield fault("type", f"{entry.id} has no type", fix, "M7")
            if not entry.strength:
                yield fault("strength", f"{entry.id} has no strength", "give 1 or more", "M7")
            above = self.raised.get(line[-1].parent or "")
            if not (any(each.entry.at for each in line) or (above and above.start)):
                fix = "put it, or a unit above it, on the map: drag it there, or write its at"
                yield fault("at", f"{entry.id} is nowhere", fix, "M6")
        if entry.at and not self.country.find(entry.at):
            yield fault("at", *self.country.lacks(entry.at))
        for column, value in row.columns.items():
            if meant := nearest(column, UnitEntry.model_fields, 0.85):
                yield fault(column, f"unknown column {quoted(column)}", f"did you mean {meant}?")
            elif not isinstance(value, str | int) or len(str(value)) > 2000:
                message = f"{quoted(column)} is not a number or a short text"
                yield fault(column, message, "write one value, of up to 2,000 characters", "M7")

    def _unit(self, row: Row, rows: Mapping[str, Row], words: Collection[str]) -> Unit:
        entry, line = row.entry, _line(row, rows)
        formation, start, arrives = "", "", 0
        if above := self.raised.get(line[-1].parent or ""):
            formation, start, arrives = above.formation, above.start, above.arrives
        for each in reversed(line):
            if each.entry.at:
                formation, start = each.entry.id, self.country.find(each.entry.at) or ""
            if each.entry.arrives is not None:
                arrives = each.entry.arrives if each.entry.at else max(arrives, each.entry.arrives)
        columns = {column: str(value) for column, value in row.columns.items()}
        counted = {c: v for c, v in columns.items() if entry.strength and c not in words}
        return Unit(
            entry.id,
            row.side,
            entry.name or entry.id,
            row.parent,
            (entry.type or "") if entry.strength else "",
            entry.strength or 0,
            {column: int(without_separators(value)) for column, value in counted.items()},
            {column: value for column, value in columns.items() if column not in counted},
            formation,
            start,
            arrives,
        )


def _line(row: Row, rows: Mapping[str, Row]) -> list[Row]:
    """A row and those above it, cut short if it runs in a circle."""
    line = [row]
    while line[-1].parent in rows and len(line) <= MOST_LEVELS:
        line.append(rows[str(line[-1].parent)])
    return line

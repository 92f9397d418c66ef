"""The nouns of a line of orders: units, squares, roads and tactics."""

import re

from fieldpost.core.grid import CELL
from fieldpost.core.problems import listed, quoted, suggest
from fieldpost.core.words import Misread, Words
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, LINEAR
from fieldpost.rulesets.gettysburg.model.vocabulary import DEFEND, EXIT, FIRE, HOLD

_GONE = {
    "destroyed": "has been destroyed",
    "captured": "has been captured",
    "exited": "has marched off the map",
    "removed": "has been taken out of the battle",
}


def _brackets_follow(square: str, words: Words) -> bool:
    """`H5 (Cemetery Hill)` has the same words as the move `H5-Cemetery Hill`."""
    return bool(re.search(rf"\b{square}\s*[(\[]", words.written.text, re.IGNORECASE))


class Line:
    def __init__(self, known: Known, words: Words, scope: frozenset[str]) -> None:
        self.known, self.words, self.scope = known, words, scope
        self.at_fault: tuple[str, ...] = ()
        """The writer's units that the line is for, as far as it has been read."""

    @property
    def example(self) -> str:
        """A move that this writer could give."""
        known = self.known
        unit = next(
            (unit for unit in (*self.at_fault, *sorted(self.scope)) if unit in known.at), ""
        )
        if not unit:
            return "H4-H6"
        square = known.at[unit]
        return f"{unit} {square}-{next(iter(known.field.grid.around[square]), square)}"

    def fault(self, message: str, fix: str, rule: str = "GR27") -> Misread:
        return Misread(message, fix, rule, self.at_fault)

    def finish(self) -> None:
        words = self.words
        if not words:
            return
        fix = f"give one order on each line, such as {self.example}"
        for repertoire in (DEFENCES, ATTACKS):
            if not words.rest[0].isdecimal() and (close := repertoire.names.nearest(words.rest)):
                fix = f"did you mean {repertoire.written(close)}?"
        verb = suggest(words.rest[0], (EXIT[0], FIRE[0], DEFEND[0], HOLD[0]))
        if fix.startswith("give") and verb.endswith("?") and words.rest[0] not in verb:
            fix = verb
        words.finish(fix, "GR27", self.at_fault)

    def units(self) -> list[str]:
        """The units that are named next, if any are."""
        words, units = self.words, list[str]()
        while True:
            before = words.position
            if units:
                words.take("and", "then")
            unit = None if self._square_is_next() else words.name(self.known.army.names)
            if unit is None:
                words.position = before
                return units
            if unit in units:
                raise self.fault(f"{unit} is named twice", "name it once")
            units.append(unit)

    def need_units(self, after: str) -> list[str]:
        units, words = self.units(), self.words
        if units and (not words or words.rest[0] in ("by", "via", "on", "to")):
            return units
        close = self.known.army.names.nearest(words.rest, 0.75)
        if units and not close:
            return units
        if not words:
            raise self.fault(f"no unit is named after {quoted(after)}", "name one")
        fix = f"did you mean {close}?" if close else "name one of your units"
        raise self.fault(f"you have no unit {quoted(words.rest[0])}", fix)

    def on_the_map(self, units: list[str]) -> list[str]:
        known = self.known
        self.at_fault += tuple(unit for unit in units if unit in self.scope)
        for unit in units:
            if how := known.position.gone.get(unit):
                raise self.fault(f"{unit} {_GONE[how]}", "delete its order")
            if unit not in known.at:
                due = [due.turn for due in column(known.army, known.position) if due.unit == unit]
                when = f", turn {max(due[0], known.turn + 1)} at the earliest" if due else ""
                fix = f"give it orders once it has entered{when}"
                raise self.fault(f"{unit} has not arrived", fix, "GR26")
        return units

    def standing_in(self, square: str, units: list[str]) -> None:
        for unit in self.on_the_map(units):
            if self.known.at[unit] != square:
                message = f"{unit} is in {self.known.at[unit]}, not in {square}"
                raise self.fault(message, "name the square where it begins the turn", "GR6")

    def stack(self, square: str) -> list[str]:
        """G13, GR6: the writer's units that begin the turn in a square."""
        everyone = sorted(self.known.stacks.get(square, ()))
        units = [unit for unit in everyone if unit in self.scope]
        if not units:
            fix = "name the square where they begin the turn"
            raise self.fault(f"none of your units stands in {square}", fix, "GR6")
        if others := [unit for unit in everyone if unit not in self.scope]:
            message = f"the order leaves out {listed(others)}, under another command"
            self.words.warn(message, "their own commander must order them", "G13")
        self.at_fault += tuple(units)
        return units

    def square(self) -> str | None:
        """The square that comes next, by its letter and number or by its name."""
        words, field = self.words, self.known.field
        if square := words.match(CELL):
            if square not in field.grid:
                message = f"{square} is not on the map"
                raise self.fault(message, f"use a square from {field.grid.extent}", "G1")
            length, named = field.place_names.leading(words.rest)
            if length and square not in named and _brackets_follow(square, words):
                name = quoted(" ".join(words.rest[:length]))
                raise self.fault(f"{name} is {listed(list(named), 'or')}, not {square}", "keep one")
            words.position += length * (square in named)
            return square
        before = words.position
        words.take("the")
        length, named = field.place_names.leading(words.rest)
        if len(named) > 1:
            said = quoted(" ".join(words.rest[:length]))
            raise self.fault(f"{said} could be {listed(list(named), 'or')}", "write the square")
        words.position = words.position + length if named else before
        return next(iter(named), None)

    def need_square(self, what: str) -> str:
        if square := self.square():
            return square
        close = self.known.field.place_names.nearest(self.words.rest, 0.8)
        fix = f"did you mean {self.known.field.label(close)}?" if close else "write its square"
        raise self.fault(f"{quoted(self.words.written.text)} does not say {what}", fix)

    def road(self) -> str:
        words, field = self.words, self.known.field
        words.take("the")
        if road := words.name(field.road_names):
            return road.name
        close = field.road_names.nearest(words.rest)
        fix = f"did you mean {close}?" if close else suggest("", field.roads)
        raise self.fault(f"{quoted(words.written.text)} names no road of the map", fix, "GR24")

    def defence(self) -> str:
        """The defender's tactic, which is Linear if the line ends without one."""
        words = self.words
        if not words:
            return LINEAR
        words.take("with", "using", "by")
        words.take("tactic", "a")
        if tactic := words.name(DEFENCES.names):
            return tactic
        message = f"{quoted(words.written.text)} names no tactic of defence"
        raise self.fault(message, DEFENCES.suggestion(words), "G23")

    def _square_is_next(self) -> bool:
        """A square beats a unit that has no more than the square's letter and number for a name."""
        rest = self.words.rest
        return bool(rest and CELL.fullmatch(rest[0])) and self.known.army.names.leading(rest)[0] < 2

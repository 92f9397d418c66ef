"""Reading a line of orders (M8)."""

import re
from collections.abc import Sequence
from itertools import accumulate

from fieldpost.core.orders import Order
from fieldpost.core.problems import listed, quoted, suggest
from fieldpost.core.view import UMPIRE
from fieldpost.core.words import Misread, Words, fold
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.model.state import Stance
from fieldpost.rulesets.generic.orders.kinds import Detach, Join, Letter, March, UnitOrder
from fieldpost.rulesets.generic.orders.prose import HOLDS, JOINS, MOVES, refuse_unless_prose

FREE_TEXT = re.compile(r"[*_]*(?:tell\s+(?P<readers>[^:]{1,200}?)|umpire)[*_\s]*:", re.IGNORECASE)
MOST_STOPS = 12
LONGEST_LETTER = 900

_STANCES: dict[str, Stance] = {
    **dict.fromkeys(("attack", "attacks", "attacking"), "attack"),
    **dict.fromkeys(("cautious", "cautiously"), "cautious"),
    **dict.fromkeys(("evade", "evades", "evading"), "evade"),
}
_PASSES = {("pass",), ("no", "orders"), ("no", "change"), ("no", "changes"), ("carry", "on")}


def parse(known: Known, words: Words, scope: frozenset[str]) -> Sequence[Order] | None:
    if found := FREE_TEXT.match(words.written.text):
        return _letters(known, found["readers"], words.written.text[found.end() :].strip())
    if words.all in _PASSES:
        return []
    unit = words.name(known.army.names)
    if detaches := not unit and bool(words.take("detach")):
        unit = words.name(known.army.names)
        if not unit:
            close = known.army.names.nearest(words.rest)
            fix = f"did you mean {close}?" if close else "name one of your units after it"
            raise Misread(f"{quoted(words.written.text)} detaches none of your units", fix, "M8")
    if not unit:
        refuse_unless_prose(known, words)
        return None
    line = _Line(known, words, unit)
    orders = line.orders(detaches or bool(words.take("detach")))
    for order in orders:
        order.command = line.formation
    return orders


def _letters(known: Known, readers: str | None, text: str) -> list[Letter]:
    text = " ".join("".join(each if each.isprintable() else " " for each in text).split())
    if not text:
        raise Misread("the letter is empty", "write it on the same line, after the colon", "M8")
    if len(text) > LONGEST_LETTER:
        message = f"the letter passes the limit of {LONGEST_LETTER} characters"
        raise Misread(message, "send it as two", "M8")
    if readers is None or fold(readers) in ((UMPIRE,), ("the", UMPIRE)):
        return [Letter(UMPIRE, text)]
    rest, sides = fold(readers), list[str]()
    others = [side for side in known.sides if side != known.side]
    while rest or not sides:
        length, bearers = known.side_names.leading(rest)
        if not bearers and sides and rest[0] == "and":
            length = 1
        elif len(bearers) != 1 or known.side in bearers:
            message = f"{quoted(readers)} is not one of the other sides"
            raise Misread(message, suggest(" ".join(rest), others), "M8")
        rest, sides = rest[length:], [*sides, *bearers]
    return [Letter(side, text) for side in sides]


class _Line:
    """What follows a unit's name."""

    def __init__(self, known: Known, words: Words, unit: str) -> None:
        self.known, self.words, self.unit, army = known, words, unit, known.army
        self.formation = army.formation(unit) if army.force_of(unit) else ""

    def orders(self, detaches: bool) -> list[UnitOrder]:
        words, unit = self.words, self.unit
        orders: list[UnitOrder] = [Detach(unit)] * detaches
        if detaches:
            self._from()
            words.take("and")
        if march := self._march():
            orders.append(march)
        if words.take(*JOINS, *(f"and {verb}" for verb in JOINS)):
            orders.append(Join(unit, self._other_unit()))
        example = f"write it like {unit} to {next(iter(self.known.country.places))}, or {unit} hold"
        if not (orders or words):
            words.heads = unit
            raise self._misread(f"{unit} is given no order", example)
        words.finish(example, "M8", self._at_fault)
        return orders

    @property
    def _at_fault(self) -> tuple[str, ...]:
        return (self.formation,) if self.formation else ()

    def _misread(self, message: str, fix: str) -> Misread:
        return Misread(message, fix, "M8", self._at_fault)

    def _from(self) -> None:
        if self.words.take("from"):
            other, army = self._other_unit(), self.known.army
            if other not in list(army.line(self.unit))[1:]:
                raise self._misread(f"{self.unit} is not part of {other}", "leave out from")

    def _march(self) -> March | None:
        words, goals = self.words, list[str]()
        stance = self._stance()
        moves = words.take(*MOVES)
        stance = stance or self._stance()
        if holds := not moves and words.take(*HOLDS):
            if words.take("at", "in") or self._is_at_a_place():
                self._must_be_at(self._place())
        elif moves or words.rest[:1] in (("to",), ("via",), ("from",)) or self._is_at_a_place():
            goals = self._goals(stance or moves)
        if later := self._stance():
            if stance and later != stance:
                raise self._misread(f"{self.unit} is told both {stance} and {later}", "keep one")
            stance = later
        if holds or goals:
            return March(self.unit, tuple(goals), stance or "attack")
        force = self.known.army.forces.get(self.unit)
        return stance and March(self.unit, force.goals if force else (), stance)

    def _goals(self, verb: str | None) -> list[str]:
        words = self.words
        if words.take("from"):
            self._must_be_at(self._place())
        stops = self._stops()
        if not words.take("to", "towards", "toward", "on", "into") and not verb:
            fix = f"write {self.unit} to a place, or {self.unit} hold"
            raise self._misread(f"{quoted(words.written.text)} does not say what to do", fix)
        goal = self._place()
        stops = stops or self._stops()
        if len(stops) > MOST_STOPS:
            raise self._misread(f"the march has more than {MOST_STOPS} stops", "give fewer")
        return [*stops, goal]

    def _stops(self) -> list[str]:
        words = self.words
        if not words.take("via", "by way of", "through", "by"):
            return []
        stops = [self._place()]
        while True:
            before = words.position
            if not self._is_at_a_place():
                words.take("and then", "and", "then")
            if not self._is_at_a_place():
                words.position = before
                return stops
            stops.append(self._place())

    def _stance(self) -> Stance | None:
        taken = self.words.take(*_STANCES, *(f"and {word}" for word in _STANCES))
        return _STANCES[taken.split()[-1]] if taken else None

    def _must_be_at(self, place: str) -> None:
        if self.formation and place != (at := self.known.place_of(self.unit)):
            label = self.known.country.label
            message = f"{self.unit} is at {label(at)}, not at {label(place)}"
            raise self._misread(message, f"leave the place out, or write {self.unit} to {place}")

    def _is_at_a_place(self) -> bool:
        return bool(self._next_place()[1])

    def _next_place(self) -> tuple[int, list[str]]:
        """A comma ends a name, unless the name cannot be read without going past it."""
        words, country = self.words, self.known.country
        commas = accumulate(len(fold(piece)) for piece in words.written.text.split(","))
        end = next((each for each in commas if each > words.position), None)
        for rest in (words.all[words.position : end], words.rest):
            for skipped in (0, 1) if rest[:1] in (("the",), ("hex",), ("square",)) else (0,):
                length, bearers = country.names.leading(rest[skipped:])
                if bearers:
                    return skipped + length, list(bearers)
        number = "".join(words.rest[:1])
        found = country.find(number) if len(number) == 3 and number.isdecimal() else None
        return (1, [found]) if found else (0, [])

    def _place(self) -> str:
        length, bearers = self._next_place()
        if len(bearers) > 1:
            raise self._misread(f"that could be {listed(bearers, 'or')}", "write one of those")
        if not bearers:
            said = [word for word in self.words.rest if word not in _STANCES]
            name = " ".join(said[: said.index("via")] if "via" in said else said)
            if not name:
                raise self._misread(f"{self.unit} is sent nowhere", "name a place")
            raise self._misread(*self.known.country.lacks(name))
        self.words.position += length
        if self.words.all[self.words.position - 1] != bearers[0] and self.known.country.is_grid:
            self.words.take(bearers[0])  # as reports write it: The Ford (0402)
        return bearers[0]

    def _other_unit(self) -> str:
        names = self.known.army.names
        if other := self.words.name(names):
            return other
        close = names.nearest(self.words.rest)
        message = f"{quoted(' '.join(self.words.rest))} is none of your units"
        raise self._misread(message, f"did you mean {close}?" if close else "name one of them")


def arrange(known: Known, orders: Sequence[Order]) -> list[Order]:
    """Letters come last, and those to one reader stay as they were written: they may run on."""
    ranks = {Detach: 0, March: 1, Join: 2}
    to_units = [order for order in orders if isinstance(order, UnitOrder)]
    letters = [order for order in orders if isinstance(order, Letter)]
    return [
        *sorted(to_units, key=lambda order: (ranks[type(order)], order.unit)),
        *sorted(letters, key=lambda letter: letter.reader),
    ]

"""Whose words are whose in a text: this turn's orders, the sender's prose, and earlier messages."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import errors
from fieldpost.core.words import fold
from fieldpost.intake import earlier_mail
from fieldpost.intake.bearing_words import KIND_OF_ORDER
from fieldpost.intake.lines import Headed, Heading, Line
from fieldpost.intake.messages import MessageText


@dataclass(frozen=True)
class Expected:
    """What a message should be for."""

    heading: Heading
    title: str = ""
    """The open turn's, such as `Day 3`."""
    blank: frozenset[str] = frozenset()
    """The lines of the form as it was sent out."""
    former_names: Collection[str] = ()
    titles: Collection[str] = ()
    """What else a heading may call the campaign and the side."""
    names: Collection[str] = ()
    """The side's formations, and the places on the map."""

    @cached_property
    def title_words(self) -> frozenset[str]:
        campaign, _, side, *_ = self.heading
        return frozenset(fold(" ".join((campaign, side, self.title, *self.titles))))

    def is_named_in(self, said: str) -> bool:
        """Whether folded words hold one of the `names`."""
        return any(name in f" {said} " for name in self._folded_names)

    @cached_property
    def _folded_names(self) -> set[str]:
        return {f" {' '.join(fold(name))} " for name in self.names if len(name) > 1}

    def is_todays(self, form: Headed | None) -> bool:
        return bool(form and form.heading.same_form(self.heading, self.former_names))

    def is_stale(self, row: Line) -> bool:
        return bool(row.under) and not self.is_todays(row.under)

    def is_untouched(self, row: Line) -> bool:
        return self.is_todays(row.under) and row.written.text in self.blank


class OrderBlock:
    def __init__(
        self, text: MessageText, readings: Mapping[Line, Reading], expected: Expected
    ) -> None:
        self.text, self.rows, self.expected = text, text.rows, expected
        self.readings = {row: readings.get(row) or Reading() for row in self.rows}
        self.sound = {
            row
            for row, reading in self.readings.items()
            if row.kind != "subject" and (reading.orders or reading.passed)
        }
        """Every line that reads as an order, whoever wrote it."""
        self.headers: set[Line] = set()
        self.below: set[Line] = set(self.rows if text.role == "attached message" else ())
        """What follows a header without quoting marks, and so may be an earlier message."""
        self._find_headers()
        self.headings = set(self._headings())
        tried = [row for row in self.rows if self._is_meant_as_an_order(row)]
        self.age = min(map(self.age_of, tried), default=0)
        newest = [row for row in tried if self.age_of(row) == self.age]
        self.wrong_form = None
        if not any(expected.is_todays(row.under) for row in newest):
            self.wrong_form = next((row.under for row in newest if row.under), None)
        self.lines = self._without_second_form([r for r in newest if not expected.is_stale(r)])
        """The newest orders, sound or faulty."""
        self.orders = [row for row in self.lines if row in self.sound]
        taken = {*self.lines, *self.sound, *self.headings, *self.headers}
        self.prose = [row for row in self.rows if row not in taken and self._is_own_prose(row)]
        self.left_out = sorted(self.sound.difference(self.orders), key=lambda row: row.source)

    def age_of(self, row: Line) -> int:
        """How many messages back it may have been written."""
        return row.depth + (row in self.below)

    def _find_headers(self) -> None:
        following = dict(pairwise(self.rows))
        for header in earlier_mail.headers([r for r in self.rows if not r.depth], self.sound):
            self.headers.update(header)
            pasted_whole = header[0] is self.rows[0] and earlier_mail.is_labelled(header)
            after = following.get(header[-1])
            if not pasted_whole and not (after and after.depth):
                self.below.update(self.rows[self.rows.index(header[0]) :])
                return

    def _headings(self) -> Iterator[Line]:
        """Where a name by itself is a fault, it is a heading only above that formation's order."""
        lines = [row for row in self.rows if row.kind in ("text", "free text")]
        for row, below in pairwise(lines):
            reading = self.readings[row]
            ordered = {order.formation for order in self.readings[below].orders}
            if reading.heads:
                if not errors(reading.problems) or ordered == {reading.heads}:
                    yield row
            elif not reading.gives_orders or row.written.text.endswith(":"):
                kind = KIND_OF_ORDER.fullmatch(" ".join(fold(row.written.text)))
                if kind and row not in self.sound:
                    yield row

    def _is_meant_as_an_order(self, row: Line) -> bool:
        faults = errors(self.readings[row].problems)
        if row in self.sound or not faults:
            return row in self.sound
        if row.kind in ("subject", "wrapped") or row in self.headers or row in self.headings:
            return False
        if row.signature and not any(fault.formations for fault in faults):
            return False  # such as `CO, 1st Panzer Division`
        return not self.age_of(row) or self.expected.is_todays(row.under)

    def _without_second_form(self, lines: list[Line]) -> list[Line]:
        """Another copy of the same form, as it was sent out, says nothing."""
        if not (first := lines and lines[0].under):
            return lines
        filled = {first, *(row.under for row in lines if not self.expected.is_untouched(row))}
        return [
            row
            for row in lines
            if not row.under or row.under in filled or row.under.heading != first.heading
        ]

    def _is_own_prose(self, row: Line) -> bool:
        """In a quotation, only what stands within the form can be the sender's."""
        age = self.age_of(row)
        own = age < max(self.age, 1) or (age == self.age and row.under is not None)
        return own and row.kind in ("text", "chat") and not self.expected.is_stale(row)

"""One turn's report, as one reader gets it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from fieldpost.core.publication import Briefing, PublishedTurn, Rerun, Sender
from fieldpost.core.rulings import Message
from fieldpost.core.view import Fate, Ruling, Table, View
from fieldpost.publish.composer import draw_answer, draw_composer
from fieldpost.publish.pages.forces import Force, forces
from fieldpost.publish.pages.reader import Reader, Side
from fieldpost.publish.pages.summary import TurnSummary, summary_of
from fieldpost.publish.pages.tables import RulesPage


class Tally(NamedTuple):
    """A side's running figures, and what this turn added. None where the reader has no figure."""

    side: Side
    score: int | None
    scored: int
    casualties: int | None
    lost: int


@dataclass(frozen=True)
class Report:
    reader: Reader
    published: PublishedTurn
    before: TurnSummary | None = None
    """The turn before, from which the tallies count what this one added."""

    @classmethod
    def of_latest(cls, reader: Reader) -> "Report":
        turn = reader.latest.turn
        before = cls(reader, reader.publication.turns[turn - 1]).summary if turn else None
        return cls(reader, reader.latest, before)

    @property
    def summary(self) -> TurnSummary:
        return summary_of(self.published, self.view)

    @property
    def view(self) -> View:
        return self.reader.view(self.published)

    @property
    def is_latest(self) -> bool:
        return self.published.turn == self.reader.latest.turn

    @cached_property
    def map(self) -> Markup:
        return self.reader.map(self.published)

    @property
    def briefing(self) -> Briefing | None:
        """The open turn is announced on the latest report."""
        return self.reader.briefing if self.is_latest else None

    @property
    def tallies(self) -> list[Tally]:
        """For each side of which a figure is known. Of many, the highest score comes first."""
        now, before = self.view, self.before or self.view
        sides = [
            side
            for side in self.reader.sides.values()
            if side.id in now.score or side.id in now.casualties
        ]
        if self.reader.many_sides:
            sides.sort(key=lambda side: -now.score.get(side.id, 0))
        # A true score that follows an estimate, or none, has not gained the difference.
        earlier = before.score if before.is_estimate == now.is_estimate else {}
        return [
            Tally(
                side,
                now.score.get(side.id),
                now.score.get(side.id, 0) - earlier.get(side.id, now.score.get(side.id, 0)),
                now.casualties.get(side.id),
                now.casualties.get(side.id, 0) - before.casualties.get(side.id, 0),
            )
            for side in sides
        ]

    @property
    def messages(self) -> list[tuple[int, Message]]:
        """Each with its turn. The open turn's come first; a waiting turn is also the open one."""
        told = [(self.published.turn, message) for message in self.reader.messages(self.published)]
        if not (self.briefing and (coming := self.reader.open_turn)):
            return told
        fresh = [(coming.turn, message) for message in self.briefing.messages]
        return [message for message in fresh if message not in told] + told

    @property
    def coming_rulings(self) -> list[Ruling]:
        fresh = self.briefing.rulings if self.briefing else []
        return [
            ruling
            for ruling in fresh
            if not (self.published.awaited and ruling in self.view.rulings)
        ]

    @property
    def reruns(self) -> list[Rerun]:
        """This turn's, and on the latest report those of the turn that would follow."""
        following = self.published.turn + 1 if self.is_latest else None
        withdrawn = self.reader.publication.withdrawn
        return [*self.published.reruns, *(rerun for rerun in withdrawn if rerun.turn == following)]

    @property
    def senders(self) -> list[Sender]:
        coming = self.reader.open_turn if self.is_latest and self.reader.sealed else None
        return coming.senders.get(self.reader.audience, []) if coming else []

    @property
    def score_table(self) -> Table | None:
        if not self.view.score_parts:
            return None
        sides = self.reader.sides
        rows = tuple(
            (kind[:1].upper() + kind[1:], *(shares.get(side, "") for side in sides))
            for kind, shares in (*self.view.score_parts.items(), ("Total", self.view.score))
        )
        title = "Victory points" + ", estimated" * self.view.is_estimate
        heads = ("Kind", *(side.name for side in sides.values()))
        if not self.reader.many_sides:
            return Table(title, heads, rows)
        (_, *kinds), *by_side = zip(heads, *rows, strict=True)
        return Table(
            title, ("Side", *map(str, kinds)), tuple(row for row in by_side if row[-1] != "")
        )

    @property
    def fates(self) -> list[tuple[RulesPage, Fate, Side | None, str, bool]]:
        """Each with the side and name that its words leave out, and whether it is a detail."""
        reader, fates = self.reader, self.view.fates
        units = {unit.id: unit for unit in self.view.units}
        told = {fate.unit for fate in fates}
        rows = []
        for fate in fates:
            unit = units.get(fate.unit)
            is_detail = bool(unit and unit.parent and unit.parent in told)
            side = reader.sides[unit.side] if unit and not (reader.side or is_detail) else None
            name = unit.name if unit and unit.name not in fate.outcome.text else ""
            rows.append((reader.rules, fate, side, name, is_detail))
        return rows

    @property
    def forces(self) -> list[Force]:
        """The reader's own side first."""
        sides = sorted(self.reader.sides.values(), key=lambda side: side != self.reader.side)
        return forces(self.view, sides)

    @property
    def composer(self) -> Markup | None:
        coming, briefing = self.reader.open_turn, self.briefing
        if not (coming and briefing and briefing.choices and self.reader.side):
            return None
        draft = f"{self.reader.drafts}{coming.turn}.{len(coming.reruns)}"
        return draw_composer(briefing, self.reader.publication.orders_to, draft)

    def answers(self, with_sheet: bool) -> list[Markup]:
        """The forms for a waiting turn: those that go with a set-up sheet, or the others."""
        draft = f"{self.reader.drafts}{self.published.turn}.{len(self.published.reruns)}"
        return [
            draw_answer(each, self.reader.publication.orders_to, f"{draft}/{each.question}")
            for each in (self.briefing.askings if self.briefing and self.reader.sealed else ())
            if bool(each.form.sheet) == with_sheet
        ]

    @property
    def beliefs(self) -> list["Report"]:
        """Each side's own report, on the open pages of a declassified campaign and nowhere else."""
        if self.reader.sealed or not self.reader.publication.declassified:
            return []
        return [
            Report(replace(self.reader, audience=side), self.published)
            for side in self.reader.sides
        ]

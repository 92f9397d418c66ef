"""One audience's window on a publication. Templates reach views through it alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from fieldpost.core.publication import Briefing, OpenTurn, Publication, PublishedTurn
from fieldpost.core.rulings import Message
from fieldpost.core.view import PUBLIC, UMPIRE, Table, View
from fieldpost.publish.maps import colour_styles, draw_map
from fieldpost.publish.pages.tables import RulesPage, SetTable, set_table


class Side(NamedTuple):
    id: str
    name: str
    number: int
    """From 0, which picks its colour and its emblem."""


@dataclass(frozen=True)
class Reader:
    publication: Publication
    audience: str
    sealed: bool = False
    up: str = "../"
    """The way from the page to the campaign's folder."""

    @classmethod
    def anyone(cls, publication: Publication, up: str = "../") -> "Reader":
        """The reader of the open pages, who knows all that the umpire does once it is released."""
        return cls(publication, UMPIRE if publication.declassified else PUBLIC, up=up)

    @cached_property
    def sides(self) -> dict[str, Side]:
        names = self.publication.sides
        return {side: Side(side, names[side], number) for number, side in enumerate(names)}

    @property
    def side(self) -> Side | None:
        return self.sides.get(self.audience)

    @property
    def many_sides(self) -> bool:
        """Whether there are too many to set side by side on a phone."""
        return len(self.sides) > 3

    def sides_of_note(self, score: Mapping[str, int]) -> list[Side]:
        """Those whose scores a list of turns has room for: all, or else the leader and his own."""
        known = [side for side in self.sides.values() if side.id in score]
        leader = max(known, key=lambda side: score[side.id], default=None)
        return [side for side in known if not self.many_sides or side in (leader, self.side)]

    @property
    def own_sides(self) -> list[Side]:
        """The sides whose units it knows from within."""
        return [side for side in self.sides.values() if self.audience in (side.id, UMPIRE)]

    @property
    def name(self) -> str:
        return self.name_of(self.audience)

    def name_of(self, audience: str) -> str:
        return self.publication.sides.get(audience) or audience.capitalize()

    @cached_property
    def latest(self) -> PublishedTurn:
        return self.publication.turns[-1]

    @property
    def open_turn(self) -> OpenTurn | None:
        return self.publication.open_turn

    @property
    def briefing(self) -> Briefing | None:
        return self.open_turn.briefings.get(self.audience) if self.open_turn else None

    def view(self, published: PublishedTurn) -> View:
        return published.views[self.audience]

    def messages(self, published: PublishedTurn) -> list[Message]:
        return published.messages.get(self.audience, [])

    def map(self, published: PublishedTurn) -> Markup:
        return draw_map(published.board, self.view(published), self.publication.sides, self.up)

    @cached_property
    def colours(self) -> Markup:
        """For a page's outermost tag: the attribute that gives the sides the GM's own colours."""
        styles = colour_styles(self.publication.colours)
        return Markup(' style="{}"').format(styles) if styles else Markup()

    @property
    def drafts(self) -> str:
        """How the names of this reader's drafts begin, in the browser's store."""
        return f"{self.publication.name}/{self.publication.seed_hash}/{self.audience}/"

    def turn_link(self, turn: int) -> str:
        return f"#turn={turn}" if self.sealed else f"{self.up}turns/{turn:03}.html"

    def table(self, table: Table) -> SetTable:
        return set_table(table, self.rules)

    @cached_property
    def rules(self) -> RulesPage:
        chapters = self.publication.rulebook.chapters
        ids = frozenset(rule.id for chapter in chapters for rule in chapter.rules)
        way_back = f"?for={self.audience}" if self.sealed else ""
        return RulesPage(f"{self.up}rules.html{way_back}", ids)

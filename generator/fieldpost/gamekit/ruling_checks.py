"""What can be seen to be wrong with a turn's rulings before the turn is played."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, Refused, quoted, suggest
from fieldpost.core.ruleset import ScenarioT
from fieldpost.core.rulings import Change, Rulings
from fieldpost.core.settings import Settings
from fieldpost.core.turn import StateT


class RulingChecks(ABC, Generic[ScenarioT, StateT]):
    """A game's checks. Unless it says otherwise it has no weather, and whole sides move first."""

    game: ClassVar[str]
    lacks: ClassVar[tuple[str, ...]] = ("split", "merge", "team", "open", "cut", "counts")
    """The verbs and keys of a change that mean nothing in it."""
    campaign: Settings
    document: Document

    @abstractmethod
    def __init__(self, scenario: ScenarioT, state: StateT) -> None:
        """Set `campaign`, and list the units."""

    @abstractmethod
    def addition(self, side: str, written: Document) -> Iterable[Problem]:
        """What is wrong with a new unit, which later changes may name. It may raise `Refused`."""

    @abstractmethod
    def change(self, at: Address, change: Change) -> Iterable[Problem]:
        """What is wrong with a change to a unit or a place."""

    @classmethod
    def check(
        cls, scenario: ScenarioT, state: StateT, rulings: Rulings, document: Document
    ) -> Iterator[Problem]:
        checks = cls(scenario, state)
        checks.document, sides = document, checks.campaign.sides
        if rulings.weather is not None:
            yield from checks.weather(rulings.weather)
        yield from checks.initiative(rulings.initiative)
        for number, change in enumerate(rulings.changes):
            at, key = ("changes", number), "side" if change.score is None else "score"
            if alien := next((k for k in cls.lacks if getattr(change, k) is not None), None):
                message = f"a ruling in {cls.game} has no {alien}"
                yield document.problem((*at, alien), message, "remove it")
            elif (side := getattr(change, key)) is not None and side not in sides:
                yield from document.one_of((*at, key), side, sides, "side")
            elif change.add is not None:
                try:
                    yield from checks.addition(side, document.part(*at, "add"))
                except Refused as refused:
                    yield from refused.problems
            elif change.score is None:
                yield from checks.change(at, change)

    def weather(self, name: str) -> Iterator[Problem]:
        yield self.document.problem(("weather",), f"{self.game} has no weather", "remove it")

    def initiative(self, names: tuple[str, ...]) -> Iterator[Problem]:
        for name in names:
            if name not in (sides := self.campaign.sides):
                message = f"initiative goes to a side, and {quoted(name)} is none"
                yield self.document.problem(("initiative",), message, suggest(name, sides))

    def revealed_to_enemy(self, at: Address, change: Change, owner: str) -> Iterator[Problem]:
        if change.reveal is not None and change.to == owner:
            others = " or ".join(side for side in self.campaign.sides if side != owner)
            message = f"{change.reveal} can only be revealed to its enemy"
            yield self.document.problem((*at, "to"), message, f"write to: {others}")

"""Activation by order cards (O5, O6, O10, OH11)."""

from fieldpost.rulesets.orbat.model.events import Activated, Roll
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import distance
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.model.tables import Card, Leader
from fieldpost.rulesets.orbat.phases.action import act, drive
from fieldpost.rulesets.orbat.phases.turn import Turn


class Deck:
    """One side's cards. They are shuffled for each turn, and again if they run out."""

    def __init__(self) -> None:
        self._left: list[Card] = []

    def activate(self, turn: Turn, platoon: Platoon) -> None:
        if not self._left:
            self._left = [card for card in turn.tables.cards for _ in range(card.copies)]
        place = turn.roll("card", len(self._left))
        card = self._left.pop(place - 1)
        units = _called(turn, platoon, card)
        on_foot = [unit for unit in units if unit.kind != "tank" or card.disturbance]
        drawn = (Roll("card", place, card.name),)
        turn.events.append(Activated(turn.step, platoon.side, drawn, tuple(u.id for u in units)))
        for unit in on_foot:
            act(turn, platoon, unit, withdrawing=card.disturbance)
        for unit in units:
            if unit not in on_foot:
                drive(turn, platoon, unit)


def _called(turn: Turn, platoon: Platoon, card: Card) -> list[Unit]:
    """The named units within the leader's ruler, nearest first, and then the leader himself."""
    named = sorted(
        (
            unit
            for unit in platoon.in_play()
            if (unit.kind in card.calls or unit.letter in card.calls) and platoon.fit(unit)
        ),
        key=lambda unit: unit.id,
    )
    deputy: Leader = "sgt" if card.leader == "cmd" else "cmd"
    for rank in (card.leader, deputy):
        if leader := min(platoon.on_their_feet(rank), key=lambda one: one.id, default=None):
            command = turn.tables.command.cmd if rank == "cmd" else turn.tables.command.sgt
            gaps = {unit: distance(leader.at, platoon.centre(unit)) for unit in named}
            near = sorted((u for u in named if gaps[u] <= command.ruler), key=gaps.__getitem__)
            himself = [] if card.disturbance else [platoon.unit_of[leader.id]]
            return near[: command.units] + himself
    return [turn.throw("choice without a leader", tuple(named))[1]] if named else []

"""The GM's changes to the position, and who is told of each."""

from dataclasses import replace

from fieldpost.core.documents import Document
from fieldpost.core.problems import counted
from fieldpost.core.rulings import Change
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.gamekit.rulings import NotApplied, Referee, Told
from fieldpost.rulesets.gettysburg.model.army import Unit
from fieldpost.rulesets.gettysburg.model.files import MOST_COMBAT, UnitEntry
from fieldpost.rulesets.gettysburg.model.known import strengths
from fieldpost.rulesets.gettysburg.model.state import Glimpse, Sighting
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn


class GettysburgReferee(Referee[Turn]):
    def not_applied(self, change: Change, reason: str, *audiences: str) -> Told:
        """Only the umpire reads why, since that may betray a unit."""
        return f"A ruling to {change.verb} was not applied: {reason}.", UMPIRE

    def move(self, change: Change) -> Told:
        (camp, unit), square = _owner(self.turn, change.subject), str(change.to)
        _need_a_place(camp, unit, square)
        text = f"{unit.name} is moved from {camp.at[unit.id]} to {self.turn.field.label(square)}"
        if _is_last_escort(camp, unit.id):
            camp.place(camp.army.headquarters, square)
            text += f", and {camp.army.units[camp.army.headquarters].name} with it"
        camp.place(unit.id, square)
        return f"{text}.", camp.side

    def damage(self, change: Change) -> Told:
        """Only combat scores (G31), so a unit that a ruling wipes out gives the enemy no points."""
        camp, unit = _owner(self.turn, change.subject, on_the_map=False)
        audience, points = (
            _audience(self.turn, camp, unit.id),
            min(change.loses or 0, camp.strength[unit.id]),
        )
        text = f"{unit.name} loses {counted(points, 'combat point')}"
        if points == camp.strength[unit.id]:
            _take_off(camp, unit, audience)
            text += " and is disbanded"
        camp.weaken(unit.id, points)
        if audience == PUBLIC:
            camp.position.casualties += points
        return f"{text}.", audience

    def restore(self, change: Change) -> Told:
        """What passes the unit's losses raises its printed value, as if it had been typed so."""
        camp, unit = _owner(self.turn, change.subject, on_the_map=False)
        audience, position = _audience(self.turn, camp, unit.id), camp.position
        points = min(change.gains or 0, MOST_COMBAT - camp.strength[unit.id])
        if healed := min(points, position.losses.get(unit.id, 0)):
            camp.weaken(unit.id, -healed)
        if audience == PUBLIC:
            position.casualties = max(position.casualties - healed, 0)
        if points > healed:
            self._enrol(camp, replace(unit, combat=unit.combat + points - healed))
        gain, now = counted(points, "combat point"), camp.strength[unit.id]
        return f"{unit.name} gains {gain}, and now has {now}.", audience

    def add(self, change: Change) -> Told:
        camp = self.turn.camps[str(change.side)]
        unit = Unit.of(Document("rulings.yaml", change.add).read(UnitEntry), camp.side)
        if unit.slot:
            due = max(unit.slot.turn, self.turn.state.turn + 1)
            unit = replace(unit, slot=replace(unit.slot, turn=due))
            text = f"{unit.name} joins the army, and is due in turn {due}."
        else:
            _need_a_place(camp, unit, unit.at)
            camp.place(unit.id, unit.at)
            text = f"{unit.name} joins the army at {self.turn.field.label(unit.at)}."
        self._enrol(camp, unit)
        return text, camp.side

    def remove(self, change: Change) -> Told:
        camp, unit = _owner(self.turn, change.subject, on_the_map=False)
        audience = _audience(self.turn, camp, unit.id)
        _take_off(camp, unit, audience)
        return f"{unit.name} is taken out of the battle.", audience

    def control(self, change: Change) -> Told:
        square, side = change.subject, str(change.side)
        if square in self.turn.camps[side].enemy.stacks:
            raise NotApplied(f"the other side occupies {square}")
        self.turn.proclaim(square, side)
        name = self.turn.scenario.campaign.side_name(side)
        return f"{self.turn.field.label(square)} passes to the {name} side.", PUBLIC

    def score(self, change: Change) -> Told:
        side, points = change.subject, change.points or 0
        self.turn.camps[side].score("rulings", points)
        return change.award(f"The {self.turn.scenario.campaign.side_name(side)} side"), PUBLIC

    def reveal(self, change: Change) -> Told:
        camp, unit = _owner(self.turn, change.subject)
        square, now, learner = camp.at[unit.id], self.turn.state.turn, camp.enemy.position
        if change.detail == "position":
            learner.glimpses[square], what = Glimpse(now), "enemy troops"
        elif change.detail == "type":
            learner.glimpses[square] = Glimpse(now, unit.type)
            what = f"enemy {unit.type.replace('-', ' ')}"
        elif change.detail == "name":
            learner.revealed[unit.id], what = Sighting(square, now), unit.name
        else:
            learner.revealed[unit.id] = Sighting(square, now, camp.strength[unit.id])
            what = f"{unit.name}, strength {camp.strength[unit.id]}" if unit.combat else unit.name
        if square in self.turn.field.objectives:
            self.turn.credit(camp.enemy.side, learner.control, square, camp.side)
        return f"Reported at {self.turn.field.label(square)}: {what}.", camp.enemy.side

    def _enrol(self, camp: Camp, unit: Unit) -> None:
        """It takes the place of any unit that has its id."""
        self.turn.state.added += (unit,)
        camp.army = self.turn.scenario.armies(self.turn.state.added)[camp.side]
        camp.strength = strengths(camp.army, camp.position)


def _owner(turn: Turn, unit: str, on_the_map: bool = True) -> tuple[Camp, Unit]:
    for camp in turn.camps.values():
        if entry := camp.army.units.get(unit):
            if unit in camp.position.gone or (on_the_map and unit not in camp.at):
                raise NotApplied(f"{entry.name} is not on the map")
            return camp, entry
    raise NotApplied(f"{unit} was never added")


def _need_a_place(camp: Camp, unit: Unit, square: str) -> None:
    if square in camp.enemy.stacks:
        raise NotApplied(f"the enemy holds {square}, where {unit.name} was to go")
    if unit.combat and camp.at.get(unit.id) != square and not camp.can_stand(square):
        raise NotApplied(f"{square} has no room for {unit.name}")
    if not unit.combat and not camp.combat_units(square):
        raise NotApplied(f"{unit.name} would be alone in {square}")


def _is_last_escort(camp: Camp, unit: str) -> bool:
    square = camp.at.get(camp.army.headquarters)
    return square is not None and camp.combat_units(square) == [unit]


def _audience(turn: Turn, camp: Camp, unit: str) -> str:
    """What befalls a unit in contact is public, and otherwise its own side's secret."""
    near = turn.field.within_one[camp.at[unit]] if unit in camp.at else ()
    return PUBLIC if any(square in camp.enemy.stacks for square in near) else camp.side


def _take_off(camp: Camp, unit: Unit, audience: str) -> None:
    if _is_last_escort(camp, unit.id):
        raise NotApplied(f"{unit.name} is the last escort of its headquarters")
    camp.depart(unit.id, "removed")
    if audience == PUBLIC:
        camp.enemy.forget(unit.id)

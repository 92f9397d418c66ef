"""The GM's interventions, made at the end of the turn."""

from fieldpost.core.board import Point
from fieldpost.core.problems import counted
from fieldpost.core.rulings import Change, Ruled, Rulings
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.core.words import fold
from fieldpost.gamekit.rulings import NotApplied, Referee, Told
from fieldpost.rulesets.orbat.model.files import UnitEntry
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import snapped, written
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Marker, Sighting, Stand, Unit
from fieldpost.rulesets.orbat.model.terrain import Tabletop
from fieldpost.rulesets.orbat.phases.sighting import contacts
from fieldpost.rulesets.orbat.phases.turn import Turn, lay_out


def destination(table: Tabletop, change: Change) -> Point | None:
    if isinstance(change.to, tuple):
        return snapped(change.to)
    words = fold(change.to or "")
    length, places = table.places.leading(words)
    return next(iter(places.values())).at if length == len(words) and len(places) == 1 else None


def first_to_act(turn: Turn, rulings: Rulings) -> str:
    """O4: the winner of the opening roll leads, unless the GM says otherwise for this turn."""
    if not rulings.initiative:
        return turn.state.first
    side = rulings.initiative[0]
    text = f"{turn.scenario.campaign.sides[side].name} had the first activation."
    turn.events.append(Ruled(text, rulings.initiative_reason, (PUBLIC,)))
    return side


class OrbatReferee(Referee[Turn]):
    def move(self, change: Change) -> Told:
        (platoon, unit, stands, name), table = self._pieces(change), self.turn.table
        point = destination(table, change)
        assert point
        places = {place.id: place.at for place in lay_out(table, unit, point)}
        for stand in stands:
            self.turn.part_from_medic(platoon, stand)
            stand.at = places[stand.id] if change.subject == unit.id else point
        return f"{name} is moved to {table.describe(point)}.", platoon.side

    def damage(self, change: Change) -> Told:
        platoon, _, stands, name = self._pieces(change)
        struck = sorted(stands, key=lambda stand: stand.fit)[: change.loses]
        for stand in struck:
            self.turn.lose(platoon, stand, "died")
        return f"{name} loses {counted(len(struck), 'stand')}.", platoon.side

    def restore(self, change: Change) -> Told:
        """The wounded first, and then the lost. A tank on the table sheds armour hits instead."""
        (platoon, unit, name), gains = self._named(change), change.gains or 0
        stands = [s for s in platoon.all_stands(unit) if change.subject in (unit.id, s.id)]
        if unit.kind == "tank" and not (tank := stands[0]).lost:
            mended = min(gains, tank.hits)
            tank.hits, tank.track_lost = tank.hits - mended, False
            return f"{name} is repaired, and sheds {counted(mended, 'armour hit')}.", platoon.side
        down = sorted((s for s in stands if not s.fit), key=lambda s: bool(s.lost))[:gains]
        centre = platoon.centre(unit) if platoon.living(unit) else None
        places = {s.id: s.at for s in lay_out(self.turn.table, unit, centre)} if centre else {}
        # OH13: everyone counts the stands that fire has killed, so everyone must hear of these.
        public = any(stand.lost == "killed" for stand in down)
        for stand in down:
            self.turn.part_from_medic(platoon, stand)
            if stand.lost:
                stand.at, stand.visible = places.get(stand.id, stand.at), not unit.hides
            stand.lost, stand.wounded, stand.hits = None, False, 0
            stand.track_lost = stand.ricochet = False
        side = self.turn.scenario.campaign.side_name(platoon.side)
        text = f"The {side} side's {name} gets back {counted(len(down), 'stand')}."
        return text, PUBLIC if public else platoon.side

    def add(self, change: Change) -> Told:
        platoon, entry = self.turn.platoons[str(change.side)], UnitEntry.model_validate(change.add)
        unit, table = Unit.of(entry), self.turn.table
        platoon.force.added.append(unit)
        platoon.enlist(unit, lay_out(table, unit, entry.at))
        if unit.kind == "recon":
            platoon.force.markers.append(Marker(entry.at, unit.id))
        return f"{unit.name} arrives at {table.describe(entry.at)}.", platoon.side

    def remove(self, change: Change) -> Told:
        platoon, _, stands, name = self._pieces(change)
        for stand in stands:
            self.turn.lose(platoon, stand, "removed")
        return f"{name} is taken off the table.", platoon.side

    def control(self, change: Change) -> Told:
        self.turn.granted[change.subject] = side = str(change.side)
        name = self.turn.table.objective_name(change.subject)
        return f"{name} goes to {self.turn.scenario.campaign.side_name(side)}.", PUBLIC

    def score(self, change: Change) -> Told:
        awarded, side = self.turn.state.awarded, change.subject
        awarded[side] = awarded.get(side, 0) + (change.points or 0)
        return change.award(self.turn.scenario.campaign.side_name(side)), PUBLIC

    def reveal(self, change: Change) -> Told:
        platoon, unit, stands, name = self._pieces(change)
        told, detail = self.turn.revealed[str(change.to)], change.detail or "full"
        places = list(contacts([stand.at for stand in stands]))
        if detail in ("position", "type"):
            kind = unit.kind if detail == "type" else None
            told += [Sighting(platoon.side, at, kind=kind) for at in places]
            name = f"An enemy {KIND_NAMES[kind] if kind else 'unit'}"
        else:
            for stand in stands:
                tokens = stand.tokens if detail == "full" else ()
                told.append(Sighting(platoon.side, stand.at, stand.id, tokens=tokens))
        return f"{name} is reported at {written(places[0])}.", str(change.to)

    def _named(self, change: Change) -> tuple[Platoon, Unit, str]:
        """A change names a unit, or one stand of it."""
        subject, platoons = change.subject, self.turn.platoons.values()
        platoon = next(p for p in platoons if subject in p.units or subject in p.stands)
        unit = platoon.units.get(subject) or platoon.unit_of[subject]
        return platoon, unit, unit.name if subject == unit.id else unit.stand_name(subject)

    def _pieces(self, change: Change) -> tuple[Platoon, Unit, list[Stand], str]:
        """With those of its stands that are on the table."""
        (platoon, unit, name), subject = self._named(change), change.subject
        if stands := [stand for stand in platoon.living(unit) if subject in (unit.id, stand.id)]:
            return platoon, unit, stands, name
        told = UMPIRE if change.reveal else platoon.side
        raise NotApplied(f"{name} is no longer on the table", told)

"""One side's order of battle as it now stands."""

from collections.abc import Iterable

from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.konrad.model.forces import Army, Asset, Battalion
from fieldpost.rulesets.konrad.model.state import Force, Toll

MOST_DIVISIONS = 2
"""K58: in one sector."""
MOST_ATTACHMENTS = 2
"""K39, K43: on one regiment or HQ."""
FULL_MORALE = 100
UNHURT = Toll()


class Command:
    """Reads and changes a `Force`, and keeps who is where and who holds what at hand."""

    def __init__(self, army: Army, force: Force, mustered: int) -> None:
        if force.added_divisions or force.added_assets:
            army = army.joined_by(force.added_divisions, force.added_assets)
        if force.raised:
            army = army.raised_by(force.raised)
        self.side, self.army, self.force, self.mustered = army.side, army, force, mustered
        self._stacks = grouped((at, division) for division, at in force.positions.items())
        self._held = grouped((holder, asset) for asset, holder in force.attached.items())

    @property
    def divisions(self) -> list[str]:
        """Those on the map, in the order of battle."""
        return [division for division in self.army.divisions if division in self.force.positions]

    def stack(self, at: str) -> list[str]:
        return sorted(self._stacks.get(at, ()))

    def has_room(self, at: str) -> bool:
        return len(self._stacks.get(at, ())) < MOST_DIVISIONS

    def regiments(self, division: str) -> list[str]:
        gone = self.force.gone
        return [r.id for r in self.army.divisions[division].regiments if r.id not in gone]

    def fit(self, division: str) -> list[str]:
        """Its regiments that are not shattered."""
        return [r for r in self.regiments(division) if r not in self.force.shattered]

    def attachments(self, holder: str) -> list[Asset]:
        return [self.army.assets[asset] for asset in self._held.get(holder, ())]

    def battalions(self, unit: str) -> list[Battalion]:
        """K41: all that are left of a unit, attachments included."""
        army, gone = self.army, self.force.gone
        if regiment := army.regiments.get(unit):
            own = [battalion for battalion in regiment.battalions if battalion.id not in gone]
            return [*own, *self.attachments(unit)] if unit in self._held else own
        if division := army.divisions.get(unit):
            come = (a for a in division.assets if a.arrives <= max(self.mustered, division.arrives))
            spare = [a for a in come if a.id not in gone and a.id not in self.force.attached]
            line = [b for regiment in division.regiments for b in self.battalions(regiment.id)]
            return [*line, *self.attachments(unit), *spare]
        return [] if unit in gone else [army.battalions[unit]]

    def men(self, battalion: Battalion) -> int:
        return battalion.men - self.force.tolls.get(battalion.id, UNHURT).men

    def vehicles(self, battalion: Battalion) -> int:
        return battalion.vehicles - self.force.tolls.get(battalion.id, UNHURT).vehicles

    def strength(self, unit: str) -> int:
        return sum(map(self.men, self.battalions(unit)))

    def armour(self, unit: str) -> int:
        """Its fighting vehicles."""
        return sum(map(self.vehicles, self.battalions(unit)))

    def morale(self, regiment: str) -> int:
        return self.force.morale.get(regiment, FULL_MORALE)

    def at_hand(self, asset: Asset, day: int) -> bool:
        """Whether an asset has arrived by `day`, and is still in the game."""
        division = self.army.division_of(asset.id)
        on_map = not division or division in self.force.positions
        return on_map and asset.arrives <= day and asset.id not in self.force.gone

    def place(self, division: str, at: str | None) -> None:
        """K26, KR23: the whole division goes, or leaves the map, and its trenches are lost."""
        if start := self.force.positions.get(division):
            self._stacks[start].remove(division)
            self.force.dug_in.pop(division, None)
        if at:
            self.force.positions[division] = at
            self._stacks.setdefault(at, []).append(division)
        else:
            self.force.positions.pop(division, None)

    def attach(self, asset: str, holder: str | None) -> None:
        if former := self.force.attached.pop(asset, None):
            self._held[former].remove(asset)
        if holder:
            self.force.attached[asset] = holder
            self._held.setdefault(holder, []).append(asset)

    def set_morale(self, regiment: str, morale: int) -> None:
        if morale < FULL_MORALE:
            self.force.morale[regiment] = max(morale, 0)
        else:
            self.force.morale.pop(regiment, None)

    def lose(self, battalion: Battalion, men: int, vehicles: int) -> None:
        """K53: losses stay. A battalion's vehicles go with its last man."""
        toll = self.force.tolls.get(battalion.id, UNHURT)
        men_left, vehicles_left = battalion.men - toll.men, battalion.vehicles - toll.vehicles
        men = min(men, men_left)
        vehicles = vehicles_left if men == men_left else min(vehicles, vehicles_left)
        if men or vehicles:
            after = Toll(toll.men + men, toll.vehicles + vehicles, toll.casualties + men)
            self.force.tolls[battalion.id] = after
            self.force.casualties += men
        if men == men_left:
            self.strike_off([battalion.id], "destroyed")

    def regain(self, battalion: Battalion, men: int, vehicles: int) -> None:
        toll = self.force.tolls[battalion.id]
        after = Toll(toll.men - men, toll.vehicles - vehicles, toll.casualties)
        self.force.tolls[battalion.id] = after

    def restore(self, battalion: Battalion, men: int, vehicles: int) -> None:
        """KH14: losses are undone, as casualties too, and the rest raises its full strength."""
        force, name = self.force, battalion.id
        toll = force.tolls.get(name, UNHURT)
        back, mended = min(men, toll.men), min(vehicles, toll.vehicles)
        force.tolls[name] = Toll(toll.men - back, toll.vehicles - mended, toll.casualties - back)
        force.casualties -= back
        if (men, vehicles) != (back, mended):
            more_men, more_vehicles = force.raised.get(name, (0, 0))
            force.raised[name] = more_men + men - back, more_vehicles + vehicles - mended

    def strike_off(self, units: Iterable[str], fate: str) -> None:
        """Take units out of the game with their parts. What they had on loan is set free."""
        army, force = self.army, self.force
        for unit in units:
            force.gone.setdefault(unit, fate)
            for asset in self.attachments(unit):
                self.attach(asset.id, None)
            if division := army.divisions.get(unit):
                self.place(unit, None)
                self.strike_off((p.id for p in (*division.regiments, *division.assets)), fate)
            elif regiment := army.regiments.get(unit):
                force.morale.pop(unit, None)
                force.shattered.pop(unit, None)
                self.strike_off((battalion.id for battalion in regiment.battalions), fate)
            else:
                self.attach(unit, None)
                force.placed.pop(unit, None)

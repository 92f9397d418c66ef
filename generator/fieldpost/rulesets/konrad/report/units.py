"""A side's order of battle, and the enemy as it has seen him (KR29)."""

from collections.abc import Iterator

from fieldpost.core.problems import counted
from fieldpost.core.view import UMPIRE, Facts, Unit
from fieldpost.rulesets.konrad.model.command import FULL_MORALE, UNHURT, Command
from fieldpost.rulesets.konrad.model.forces import Asset, Battalion, Corps, Division, Regiment
from fieldpost.rulesets.konrad.model.state import Contact
from fieldpost.rulesets.konrad.orders.form import whereabouts
from fieldpost.rulesets.konrad.report.phrases import division_of_type, men_and_vehicles, thousands
from fieldpost.rulesets.konrad.report.witness import Witness

LEGEND = (("D", "Dug in"), ("S", "Has a shattered regiment"), ("I", "Isolated"))


def units(witness: Witness) -> list[Unit]:
    listed = [unit for own in witness.commands.values() for unit in _Return(witness, own).units()]
    if witness.audience != UMPIRE:
        for side, command in witness.commands.items():
            for contact in command.force.contacts:
                listed += _enemy(witness, witness.scenario.campaign.enemy_of(side), contact)
    return listed


class _Return:
    """A side's return of strength. An asset is listed where it belongs, not where it serves."""

    def __init__(self, witness: Witness, command: Command) -> None:
        self.witness, self.command = witness, command
        self.side, self.army, self.force = command.side, command.army, command.force

    def units(self) -> Iterator[Unit]:
        beneath: dict[str | None, list[Unit]] = {}
        for division in self.army.divisions.values():
            beneath.setdefault(division.corps, []).extend(self.division(division))
        yield from beneath.get(None, ())
        for corps in self.army.corps.values():
            yield from self.corps(corps, beneath.get(corps.id, []))
        yield from map(self.asset, self.army.forces.assets)

    def corps(self, corps: Corps, divisions: list[Unit]) -> list[Unit]:
        members = [*divisions, *map(self.asset, corps.assets)]
        losses = sum(unit.losses or 0 for unit in members if unit.parent == corps.id)
        head = Unit(corps.id, self.side, None, corps.title, "headquarters", "corps", losses=losses)
        return [head, *members]

    def division(self, division: Division) -> list[Unit]:
        name, force = division.id, self.force
        at = force.positions.get(name)
        members = [unit for each in division.regiments for unit in self.regiment(each, name, at)]
        members += map(self.asset, division.assets)
        parts = [unit for unit in members if unit.parent == name]
        left = self.command.battalions(name)
        men, vehicles = sum(map(self.command.men, left)), sum(map(self.command.vehicles, left))
        head = Unit(name, self.side, at, division.title, division.symbol, "division")
        head.parent, head.strength = division.corps, thousands(men)
        head.losses = _losses(parts)
        head.extra = {"men": men, "vehicles": vehicles}
        if not at:
            due = division.arrives > self.command.mustered
            awaited = f"arrives on day {division.arrives}" if due else "on its way"
            head.status = force.gone.get(name, awaited)
            return [head, *members]
        dug_in, isolated = force.dug_in.get(name, 0), self.witness.isolated(self.side, name)
        shaken = any(regiment.id in force.shattered for regiment in division.regiments)
        marks = (dug_in, shaken, isolated)
        head.counter = name
        head.tokens = tuple(token for (token, _), on in zip(LEGEND, marks, strict=True) if on)
        held = self.command.attachments(name)
        notes = ["dug in"] * bool(dug_in) + ["isolated"] * isolated
        head.status = ", ".join(notes + [f"with {asset.id} at its HQ" for asset in held])
        head.extra |= {"dug_in": dug_in, "isolated": isolated}
        head.facts = (
            ("Strength", men_and_vehicles(men, vehicles)),
            *([("Dug in", counted(dug_in, "day"))] if dug_in else ()),
            *self.regiment_facts(parts),
            *((asset.id, f"{self.command.men(asset):,} men, at its HQ") for asset in held),
        )
        return [head, *members]

    def regiment_facts(self, parts: list[Unit]) -> Facts:
        return tuple(
            (str(unit.id), ", ".join(filter(None, (f"{unit.strength} men", unit.status))))
            for unit in parts
            if unit.echelon == "regiment" and unit.at
        )

    def regiment(self, regiment: Regiment, division: str, at: str | None) -> list[Unit]:
        name, command = regiment.id, self.command
        members = [self.battalion(battalion, name, at) for battalion in regiment.battalions]
        held, morale = command.attachments(name), command.morale(name)
        men = sum([unit.extra["men"] for unit in members], sum(map(command.men, held)))
        shattered, fate = name in self.force.shattered, self.force.gone.get(name)
        notes = ["shattered"] * shattered + [f"morale {morale}"] * (morale < FULL_MORALE)
        if held:
            notes += (f"with {asset.id}" for asset in held)
        head = Unit(name, self.side, None if fate else at, regiment.title, regiment.symbol)
        head.echelon, head.parent, head.strength = "regiment", division, f"{men:,}"
        head.status, head.losses = fate or ", ".join(notes), _losses(members)
        head.extra = {"men": men, "morale": morale, "shattered": shattered}
        return [head, *members]

    def battalion(self, battalion: Battalion, parent: str | None, at: str | None) -> Unit:
        name = battalion.id
        toll, fate = self.force.tolls.get(name, UNHURT), self.force.gone.get(name)
        men, vehicles = battalion.men - toll.men, battalion.vehicles - toll.vehicles
        if fate:
            at, men, vehicles = None, 0, 0
        unit = Unit(name, self.side, at, battalion.title, battalion.symbol, "battalion", parent)
        unit.strength, unit.losses = f"{men:,}", toll.casualties
        unit.status = fate or (counted(vehicles, "vehicle") if battalion.vehicles else "")
        unit.extra = {"men": men, "vehicles": vehicles}
        return unit

    def asset(self, asset: Asset) -> Unit:
        holder, day = self.force.attached.get(asset.id), self.command.mustered
        at = self.force.positions.get(self.army.division_of(holder or asset.id))
        due = asset.arrives > day
        unit = self.battalion(asset, self.army.parent.get(asset.id), None if due else at)
        unit.extra["attached_to"] = holder
        if asset.id not in self.force.gone:
            where = whereabouts(self.command, asset.id, day)
            where = f"arrives on day {asset.arrives}" if due else where
            unit.status = f"{unit.status}, {where}" if unit.status else where
        return unit


def _losses(units: list[Unit]) -> int:
    return sum([unit.losses or 0 for unit in units])


def _enemy(witness: Witness, side: str, contact: Contact) -> Iterator[Unit]:
    name, age = contact.division, witness.day - contact.day
    title = witness.title(name) if name else f"Unidentified {division_of_type(contact.type)}"
    at = None if contact.left else contact.at
    status = f"last seen at {contact.at} on day {contact.day}" if age or contact.left else ""
    unit = Unit(name, side, at, title, contact.type, "division", status=status, age=age)
    unit.counter = (name or "?") if at else ""
    if contact.men is not None:
        unit.strength, unit.extra = thousands(contact.men), {"men": contact.men}
    if contact.regiments:
        unit.facts = (("Regiments identified", ", ".join(contact.regiments)),)
    yield unit
    for regiment in contact.regiments:
        yield Unit(
            regiment, side, at, witness.title(regiment), "unknown", "regiment", name, age=age
        )

"""The units and stands of a view: one's own in full, and others as they were seen."""

from collections.abc import Iterator

from fieldpost.core import view
from fieldpost.core.problems import counted
from fieldpost.rulesets.orbat.model.known import Findings
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import middle
from fieldpost.rulesets.orbat.model.state import KIND_NAMES, Sighting, Stand, Unit
from fieldpost.rulesets.orbat.model.tables import Kind
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from fieldpost.rulesets.orbat.report.witness import Witness

TOKENS = {
    "H": "hidden",
    "V": "visible",
    "W": "wounded",
    "G": "grounded",
    "A": "one armour hit",
    "AA": "two armour hits",
    "AAA": "three armour hits",
    "T": "track lost",
    "R": "ricochet: loses its next round",
}

_SYMBOLS: dict[Kind, view.Symbol] = {
    "team": "infantry",
    "recon": "recon",
    "mg": "machine-gun",
    "sniper": "sniper",
    "medic": "medic",
    "sgt": "headquarters",
    "cmd": "headquarters",
    "tank": "tank",
}


def units(witness: Witness) -> Iterator[view.Unit]:
    for side in witness.sides:
        if platoon := witness.platoons.get(side):
            for unit in platoon.units.values():
                yield from _own(witness, platoon, unit)
        else:
            yield from _others(witness.findings[side])


def _stand(side: str, unit: Unit, stand: str) -> view.Unit:
    """Off the table, until it is placed."""
    symbol = "anti-tank" if unit.has_grenades(stand) else _SYMBOLS[unit.kind]
    parent = unit.id if unit.kind == "team" else None
    return view.Unit(stand, side, None, unit.stand_name(stand), symbol, parent=parent)


def _place(piece: view.Unit, unit: Unit, seen: Stand | Sighting) -> None:
    piece.at, piece.counter, piece.tokens = seen.at, unit.label, seen.tokens
    piece.status = ", ".join(TOKENS[token] for token in seen.tokens)


def _own(witness: Witness, platoon: Platoon, unit: Unit) -> Iterator[view.Unit]:
    stands = []
    for stand in platoon.all_stands(unit):
        stands.append(piece := _stand(platoon.side, unit, stand.id))
        piece.losses = int(stand.lost in ("killed", "died"))
        if stand.lost:
            piece.status = "removed" if stand.lost == "removed" else _dead(unit)
        else:
            _place(piece, unit, stand)
        if stand.carrying:
            piece.status += f", carrying {witness.name(stand.carrying)}"
    whole = _team(platoon.side, unit, stands) if unit.kind == "team" else stands.pop()
    if platoon.living(unit):
        whole.at = platoon.centre(unit)
        whole.facts = (("Standing order", StandingOrder(unit, platoon.plan(unit)).text),)
        if stands:
            whole.status = platoon.condition(unit) or "at full strength"
    for piece in stands:
        piece.facts = whole.facts if piece.at else ()
    yield from (whole, *stands)


def _others(findings: Findings) -> Iterator[view.Unit]:
    seen = {sighting.stand: sighting for sighting in findings.sightings}
    for unit in findings.units.values():
        stands = []
        for stand in unit.places:
            piece = _stand(findings.side, unit, stand)
            piece.losses = int(stand in findings.killed)
            if sighting := seen.get(stand):
                _place(piece, unit, sighting)
                piece.age = sighting.age
            else:
                piece.status = _dead(unit) if piece.losses else "whereabouts unknown"
            if piece.at or piece.losses or unit.kind != "team":
                stands.append(piece)
        if unit.kind == "team":
            yield (team := _team(findings.side, unit, stands))
            if places := [seen[stand] for stand in unit.places if stand in seen]:
                team.age = min(place.age for place in places)
                team.at = middle([place.at for place in places if place.age == team.age])
                team.status = f"{counted(len(places), 'stand')} seen"
            elif not findings.destroyed(unit):
                team.status = "whereabouts unknown"
        yield from stands
    for contact in findings.sightings:
        if not contact.stand:
            yield _contact(contact)


def _team(side: str, unit: Unit, stands: list[view.Unit]) -> view.Unit:
    losses = sum(stand.losses or 0 for stand in stands)
    return view.Unit(
        unit.id, side, None, unit.name, "infantry", "team", status="lost", losses=losses
    )


def _dead(unit: Unit) -> str:
    return "destroyed" if unit.kind == "tank" else "killed"


def _contact(contact: Sighting) -> view.Unit:
    kind = contact.kind
    return view.Unit(
        None,
        contact.side,
        contact.at,
        f"Reported {KIND_NAMES[kind]}" if kind else "Contact",
        _SYMBOLS[kind] if kind else "unknown",
        counter="?",
        status="unidentified",
        age=contact.age,
    )

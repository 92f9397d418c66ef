"""The units of a view: whole armies for those who share them, and sightings of the rest."""

from collections import Counter
from collections.abc import Iterator

from fieldpost.core.view import Table, Unit
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.state import Sighting
from fieldpost.rulesets.generic.orders.kinds import March
from fieldpost.rulesets.generic.report.board import symbol_of
from fieldpost.rulesets.generic.report.phrases import Narrator, ago, short, short_size, size

TOKENS = {"S": "out of supply", "C": "cautious", "E": "evades"}


def army_units(narrator: Narrator, army: Army) -> Iterator[Unit]:
    """An ally is shown neither orders nor the columns of words (M7)."""
    order = list(army.tree())
    losses, whole = Counter(army.position.losses), Counter[str]()
    for unit in reversed(order):
        whole[unit] += army.strength(unit)
        if parent := army.parent(unit):
            losses[parent] += losses[unit]
            whole[parent] += whole[unit]
    is_own = narrator.is_own(army.side)
    for unit in order:
        if is_own or unit not in army.due:
            shown = _unit(army, unit, whole[unit] if is_own else 0, is_own)
            shown.losses = losses[unit]
            yield shown


def _unit(army: Army, unit: str, whole: int, is_own: bool) -> Unit:
    raised, head, force = army.units[unit], army.force_of(unit), army.forces.get(unit)
    troops = army.troops(unit)
    profile, counts = army.profile(unit), Counter[str]()
    for each in troops:
        counts.update(army.counts(each))
    strength = profile.strength if head else whole
    kind = profile.types[0] if troops else raised.type
    shown = Unit(
        unit,
        army.side,
        army.forces[head].at if head and troops else None,
        raised.name,
        symbol_of(army.tables, kind) if kind else "headquarters",
        parent=army.parent(unit),
        counter=unit if force else "",
        strength=short(strength) if strength else "",
        extra={"type": kind or None, "total": strength, "counts": dict(counts)},
    )
    facts = {"Type": ", ".join(profile.types), **{k: f"{n:,}" for k, n in counts.items()}}
    status = [f"{count:,} {name}" for name, count in counts.items() if count]
    if unit in army.due:
        status.append(
            f"arrives on turn {raised.arrives}" + f" at {raised.start}" * bool(raised.start)
        )
    elif raised.type and not army.strength(unit) and not troops:
        status.append("destroyed")
    if force:
        facts |= {"Speed": f"{float(profile.speed):g}", "Sight": str(profile.sight)}
        shown.tokens = ("S",) * force.unsupplied
        status += [TOKENS["S"]] * force.unsupplied
    if force and is_own:
        order = March.standing(unit, force).words + f", join {force.joins}" * bool(force.joins)
        shown.tokens += {"attack": (), "cautious": ("C",), "evade": ("E",)}[force.stance]
        facts["Order"] = shown.extra["order"] = order
        status += [order] * (order != "hold")
    if is_own:
        facts |= raised.notes
        status += (f"{column}: {note}" for column, note in raised.notes.items())
        shown.extra["notes"] = raised.notes
    shown.facts = tuple((label, value) for label, value in facts.items() if value)
    shown.status = "; ".join(status)
    return shown


def sightings(narrator: Narrator) -> list[tuple[str, Sighting]]:
    """The newest first."""
    known = narrator.position.sightings if narrator.position else {}
    found = [(place, seen) for place in sorted(known) for seen in known[place]]
    return sorted(found, key=lambda each: -each[1].turn)


def sighted_unit(narrator: Narrator, place: str, seen: Sighting) -> Unit:
    facts = (("Type", seen.type), ("Strength", size(seen)))
    return Unit(
        seen.unit or None,
        seen.side,
        place,
        seen.name or (seen.type or "troops").capitalize(),
        symbol_of(narrator.scenario.tables, seen.type),
        counter=seen.unit or "?",
        strength=short_size(seen),
        status="seen in passing" * seen.in_passing,
        age=narrator.state.turn - seen.turn,
        facts=tuple((label, value) for label, value in facts if value),
        extra={
            "type": seen.type or None,
            "size": seen.size and [seen.size[0], seen.size[1] or None],
        },
    )


def sightings_table(narrator: Narrator, found: list[tuple[str, Sighting]]) -> Table:
    now = narrator.state.turn
    rows = tuple(
        (
            narrator.place(place),
            narrator.troops(seen),
            "during the turn" if seen.in_passing and seen.turn == now else ago(now - seen.turn),
        )
        for place, seen in found
    )
    return Table("Sightings", ("Place", "Troops", "Seen"), rows)

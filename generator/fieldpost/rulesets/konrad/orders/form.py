"""Default orders, the Orders Form, and orders in plain words."""

from collections.abc import Iterator

from fieldpost.core.orders import FormLine
from fieldpost.core.problems import counted
from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.compass import OPPOSITE, SPOKEN, on_edge
from fieldpost.rulesets.konrad.model.forces import Asset
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders import kinds


def stand_fast(known: Known, formations: frozenset[str]) -> list[kinds.KonradOrder]:
    divisions = (division for division in known.command.divisions if division in formations)
    return [order for each in divisions for order in default_orders(known.command, each)]


def default_orders(command: Command, division: str) -> list[kinds.RegimentOrder]:
    """KR21: all defend but the weakest. A shattered regiment counts as the reserve (KR15)."""
    regiments, line = command.regiments(division), command.fit(division)
    if len(line) == len(regiments) > 1:
        line.remove(min(reversed(line), key=command.strength))
    return [
        kinds.RegimentOrder(division, r, kinds.STAND_FAST if r in line else kinds.RESERVE)
        for r in regiments
    ]


def form(known: Known, scope: frozenset[str]) -> list[FormLine]:
    """K5: every regiment of every division, with the attachments."""
    command, army, lines = known.command, known.command.army, []
    divisions = [army.divisions[division] for division in command.divisions if division in scope]
    for division in divisions:
        place = known.country.place(command.force.positions[division.id])
        lines.append(FormLine(remark=f"{division.title} ({division.id}), at {place}"))
        for order in default_orders(command, division.id):
            notes = [counted(command.strength(order.regiment), "man", "men")]
            notes += [f"with {asset.id}" for asset in command.attachments(order.regiment)]
            notes += ["shattered"] * (order.regiment in command.force.shattered)
            lines.append(FormLine(order.regiment, str(order.posture), ", ".join(notes)))
        lines += _asset_lines(known, "Its asset", division.assets)
    manned = {division.corps for division in divisions}
    for corps in army.corps.values():
        if corps.id in manned:
            lines += _asset_lines(known, f"{corps.id} asset", corps.assets)
    lines += _asset_lines(known, "Army asset", army.forces.assets)
    return lines


def _asset_lines(known: Known, kind: str, assets: tuple[Asset, ...]) -> Iterator[FormLine]:
    for asset in assets:
        if known.command.at_hand(asset, known.day):
            where = whereabouts(known.command, asset.id, known.day)
            yield FormLine(remark=f"{kind} {asset.id} ({asset.type}) is {where}")


def whereabouts(command: Command, asset: str, day: int) -> str:
    if holder := command.force.attached.get(asset):
        return f"at the HQ of {holder}" if holder in command.army.divisions else f"with {holder}"
    if placed := command.force.placed.get(asset):
        ready = f"from day {placed.ready}" if placed.ready > day else "and unattached"
        return f"with {placed.corps} {ready}"
    return "unattached"


def explain(known: Known, order: kinds.KonradOrder) -> str:
    command, title = known.command, known.command.army.title
    if isinstance(order, kinds.RegimentOrder):
        return f"{title(order.regiment)} {_task(known, order)}."
    if not isinstance(order, kinds.Attachment):
        return f"{title(order.division)} makes its move by night, after the day's battles."
    asset = title(order.asset)
    if not order.to:
        return f"{asset} is detached, and takes no part until it is attached again."
    if order.to in command.army.divisions:
        return f"{asset} joins the HQ of {title(order.to)}, off the battlefield."
    verb = "goes to" if order.to in command.army.corps else "joins"
    return f"{asset} {verb} {title(order.to)}."


def _task(known: Known, order: kinds.RegimentOrder) -> str:
    posture, at = order.posture, known.command.force.positions[order.division]
    if posture == kinds.RESERVE:
        return "rests in reserve"
    area, forward = SPOKEN[posture.area], posture.deployment == "FORW"
    if posture.mode == "DEF":
        line = "in the front line" if forward else "in the rear"
        return f"defends the {area} of {known.country.place(at)}, {line}"
    echelon = "in the leading echelon" if forward else "in the rear echelon"
    if not posture.direction:
        return f"stays mobile in the {area} of {known.country.place(at)}, {echelon}"
    to = known.country.grid.step(at, posture.direction)
    goal = f"into {known.country.place(to)}" if to else "off the map"
    entry = SPOKEN[on_edge(posture.area, OPPOSITE[posture.direction])]
    return f"moves {SPOKEN[posture.direction]} {goal}, entering in the {entry}, {echelon}"

"""The scenario's files, checked against one another."""

from collections.abc import Iterator

from shapely import Polygon

from fieldpost.core.board import Point
from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, quoted, refuse_errors, suggest
from fieldpost.core.ruleset import Files
from fieldpost.core.words import fold
from fieldpost.rulesets.orbat.model.files import Campaign, Map, UnitEntry
from fieldpost.rulesets.orbat.model.ruler import Edge, middle, written
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.model.tables import Tables
from fieldpost.rulesets.orbat.model.terrain import Tabletop, corners

MOST_UNITS_A_SIDE = 200
"""Every stand looks for every enemy, so the work grows with the square of their number."""


_ORDERS_WORDS = frozenset(
    map(fold, ("will", "any", "anyone", "nearby", "all", "wounded", "to", "fire", "hold", "help"))
)
"""No unit or place can be called by these, which would change what an order says."""


def read_scenario(files: Files) -> Scenario:
    refuse_errors([*_map_problems(files), *_forces_problems(files), *_table_problems(files)])
    campaign: Campaign = files.campaign
    entries = {side: files.forces.root[side] for side in campaign.sides}
    return Scenario(
        campaign,
        files.rules,
        Tabletop(files.map, files.rules),
        entries,
        {side: [Unit.of(entry) for entry in listed] for side, listed in entries.items()},
        {
            side: entry.edge or _nearest_edge(files.map, entries[side])
            for side, entry in campaign.sides.items()
        },
    )


def _nearest_edge(layout: Map, units: tuple[UnitEntry, ...]) -> Edge:
    x, y = middle([unit.at for unit in units])
    shares: dict[Edge, float] = {
        "north": y / layout.height,
        "south": 1 - y / layout.height,
        "west": x / layout.width,
        "east": 1 - x / layout.width,
    }
    return min(shares, key=shares.__getitem__)


def off_table(layout: Map, point: Point, document: Document, at: Address) -> Iterator[Problem]:
    if not (0 <= point[0] <= layout.width and 0 <= point[1] <= layout.height):
        fix = f"use 0 to {layout.width} across and 0 to {layout.height} down"
        yield document.problem(at, f"{written(point)} is off the table", fix, "O1")


def _unfit_for_orders(name: str | None, document: Document, at: Address) -> Iterator[Problem]:
    if name is not None and (not fold(name) or fold(name) in _ORDERS_WORDS):
        fix = "use letters or digits, and no word that orders use"
        yield document.problem(at, f"orders could not name {quoted(name)}", fix)


def _map_problems(files: Files) -> Iterator[Problem]:
    layout: Map = files.map
    document, sides = files.documents["map"], files.campaign.sides
    named: dict[tuple[str, ...], str] = {}
    for key, objective in layout.objectives.items():
        at: Address = ("objectives", key)
        yield from off_table(layout, objective.at, document, (*at, "at"))
        yield from _unfit_for_orders(key, document, at)
        yield from _unfit_for_orders(objective.name, document, (*at, "name"))
        if objective.held_by is not None:
            yield from document.one_of((*at, "held_by"), objective.held_by, sides, "side")
        if (first := named.setdefault(fold(key), key)) != key:
            yield document.problem(at, f"orders could not tell {key} from {first}", "rename one")
    areas: set[tuple[str, ...]] = set()
    for number, area in enumerate(layout.areas):
        at = ("areas", number, "outline")
        for index, point in enumerate(area.outline):
            yield from off_table(layout, point, document, (*at, index))
        if not Polygon(corners(area)).is_valid:
            message = f"this {area.kind}'s outline crosses itself or encloses nothing"
            yield document.problem(at, message, "list its corners in order, going round it")
        yield from _unfit_for_orders(area.name, document, ("areas", number, "name"))
        if area.name and fold(area.name) in areas:
            message = f"two areas are named {quoted(area.name)}"
            yield document.problem(("areas", number, "name"), message, "rename one")
        areas.add(fold(area.name or ""))
    for number, line in enumerate(layout.lines):
        at = ("lines", number, "path")
        for index, point in enumerate(line.path):
            yield from off_table(layout, point, document, (*at, index))
        if len(set(line.path)) < 2:
            yield document.problem(at, f"this {line.kind} has no length", "give it two ends")


def _forces_problems(files: Files) -> Iterator[Problem]:
    forces: dict[str, tuple[UnitEntry, ...]] = files.forces.root
    document, sides = files.documents["forces"], files.campaign.sides
    for side in forces:
        if side not in sides:
            message = f"campaign.yaml has no side {quoted(side)}"
            yield document.problem((side,), message, suggest(side, sides))
    for side in sides:
        if not forces.get(side):
            yield document.problem((side,), f"{side} has no units", f"list them under {side}:")
    taken: dict[tuple[str, ...], str] = {}
    for side, entries in forces.items():
        for number, entry in enumerate(entries[:MOST_UNITS_A_SIDE]):
            yield from unit_problems(entry, files.map, taken, document, (side, number))
        if len(entries) > MOST_UNITS_A_SIDE:
            yield too_many(side, document, (side, MOST_UNITS_A_SIDE))


def too_many(side: str, document: Document, at: Address) -> Problem:
    message = f"{side} passes ORBAT's limit of {MOST_UNITS_A_SIDE} units a side"
    return document.problem(at, message, "remove some")


def unit_problems(
    entry: UnitEntry,
    layout: Map,
    taken: dict[tuple[str, ...], str],
    document: Document,
    at: Address,
) -> Iterator[Problem]:
    """What is wrong with one unit. `taken` tells who has each id so far, and gains this one's."""
    yield from off_table(layout, entry.at, document, (*at, "at"))
    if entry.type == "team" and not entry.letter:
        yield document.problem(at, f"{entry.id} has no letter", "add letter: A, B or C", "O7")
    if entry.type != "team" and entry.letter:
        message = f"{entry.id} is no Team, and only a Team has a letter"
        yield document.problem((*at, "letter"), message, "remove it")
    yield from _unfit_for_orders(entry.id, document, (*at, "id"))
    ids = dict.fromkeys([entry.id, *Unit.of(entry).places])
    if clash := next((taken[fold(name)] for name in ids if fold(name) in taken), None):
        message = f"the id {entry.id} cannot be told from that of {clash}"
        yield document.problem((*at, "id"), message, "give every unit of both sides its own")
    line = document.source(*at).line
    for name in ids:
        taken.setdefault(fold(name), f"{name} (line {line})")


def _table_problems(files: Files) -> Iterator[Problem]:
    tables: Tables = files.rules
    document, apart = files.documents["rules"], tables.distances.between_markers
    for kind, markers in (("recon", 2), ("sgt", 2), ("cmd", 2), ("tank", 1)):
        if getattr(tables.moves, kind) > markers * apart:
            message = f"a {kind} move would leave markers more than {apart:g} cm apart"
            fix = f"use {markers * apart:g} or less, or raise between_markers"
            yield document.problem(("moves", kind), message, fix, "O13")

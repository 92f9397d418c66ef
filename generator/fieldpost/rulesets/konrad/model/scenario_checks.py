"""The scenario's files, checked against one another."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from fieldpost.core.documents import MOST_UNITS, Address, Document
from fieldpost.core.grid import Grid
from fieldpost.core.problems import Problem, listed, quoted, refuse_errors, suggest
from fieldpost.core.ruleset import Files
from fieldpost.core.words import fold
from fieldpost.rulesets.konrad.model.command import MOST_ATTACHMENTS, MOST_DIVISIONS
from fieldpost.rulesets.konrad.model.country import Country, Map
from fieldpost.rulesets.konrad.model.forces import Army, Division, Listed, SideForces
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.vocabulary import reads_as_an_order

Entry = tuple[Address, Listed]


def read_scenario(files: Files) -> Scenario:
    sides, forces, document = files.campaign.sides, files.forces.root, files.documents["forces"]
    problems = list(_map_problems(files))
    country = None if problems else Country(files.map, files.rules)
    for side in sides:
        if side not in forces:
            problems.append(document.problem((), f"{side} has no forces", f"add {side}:"))
    for side, listing in forces.items():
        if side not in sides:
            message = f"{quoted(side)} is no side in campaign.yaml"
            problems.append(document.problem((side,), message, suggest(side, sides)))
        corps = {corps.id for corps in listing.corps}
        for n, division in enumerate(listing.divisions):
            at = (side, "divisions", n)
            problems += division_problems(document, at, division, corps, files.map.grid, country)
        if country and side in sides:
            problems += _opening_problems(document, side, listing, country)
    entries = [entry for side, listing in forces.items() for entry in _entries(side, listing)]
    if len(entries) > MOST_UNITS:
        message = f"{len(entries):,} units pass the limit of {MOST_UNITS:,}"
        problems.append(document.problem(entries[MOST_UNITS][0], message, "remove some"))
    problems += id_problems(document, entries, ())
    refuse_errors(sorted(problems, key=lambda problem: problem.source))
    assert country
    armies = {side: Army(side, forces[side], sides[side].army_asset_delay) for side in sides}
    return Scenario(files.campaign, country, armies, files.rules)


def division_entries(address: Address, division: Division) -> Iterator[Entry]:
    yield address, division
    for r, regiment in enumerate(division.regiments):
        yield (*address, "regiments", r), regiment
        for b, battalion in enumerate(regiment.battalions):
            yield (*address, "regiments", r, "battalions", b), battalion
    yield from (((*address, "assets", a), asset) for a, asset in enumerate(division.assets))


def id_problems(
    document: Document, entries: list[Entry], in_use: Iterable[str]
) -> Iterator[Problem]:
    """Every id must read as one unit, and as nothing else, in a line of orders."""
    first = {fold(unit): (unit, "") for unit in in_use}
    ids = {*first, *(fold(unit.id) for _, unit in entries)}
    for address, unit in entries:
        at, words = (*address, "id"), fold(unit.id)
        if words in first:
            other, where = first[words]
            clash = "is used twice" if other == unit.id else f"reads the same as {other}"
            yield document.problem(at, f"the id {unit.id} {clash}{where}", "give each its own")
        elif reads_as_an_order(words, ids):
            message = f"the id {unit.id} could not be told from the words of an order"
            yield document.problem(at, message, "choose another")
        first.setdefault(words, (unit.id, f" (line {document.source(*at).line})"))


def division_problems(
    document: Document,
    address: Address,
    division: Division,
    corps: Iterable[str],
    grid: Grid,
    country: Country | None,
) -> Iterator[Problem]:
    if division.at not in grid:
        yield document.problem((*address, "at"), *grid.lacks(division.at))
    elif country and not country.terrain[division.at].passable:
        message = f"{division.id} stands in {division.at}, which no division can enter"
        yield document.problem((*address, "at"), message, "choose another sector", "KH2")
    if division.corps and division.corps not in corps:
        message = f"its side has no corps {quoted(division.corps)}"
        yield document.problem((*address, "corps"), message, suggest(division.corps, sorted(corps)))
    holders = [division.id, *(regiment.id for regiment in division.regiments)]
    held: Counter[str] = Counter()
    for n, asset in enumerate(division.assets):
        at, holder = (*address, "assets", n, "attached"), asset.attached
        if not holder:
            continue
        held[holder] += 1
        if holder not in holders:
            message = f"{quoted(holder)} is neither {division.id} nor a regiment of it"
            yield document.problem(at, message, suggest(holder, holders), "K38")
        elif asset.arrives > division.arrives:
            message = f"{asset.id} arrives after its division, so it cannot start attached"
            yield document.problem(at, message, "attach it by an order", "KH9")
        elif held[holder] > MOST_ATTACHMENTS:
            message = f"{holder} already holds two attachments"
            yield document.problem(at, message, "attach it elsewhere", "K39")


def _entries(side: str, forces: SideForces) -> Iterator[Entry]:
    yield from (((side, "assets", a), asset) for a, asset in enumerate(forces.assets))
    for c, corps in enumerate(forces.corps):
        yield (side, "corps", c), corps
        yield from (((side, "corps", c, "assets", a), one) for a, one in enumerate(corps.assets))
    for d, division in enumerate(forces.divisions):
        yield from division_entries((side, "divisions", d), division)


def _opening_problems(
    document: Document, side: str, forces: SideForces, country: Country
) -> Iterator[Problem]:
    standing: Counter[str] = Counter()
    for n, division in enumerate(forces.divisions):
        at, address = division.at, (side, "divisions", n, "at")
        if division.arrives > 1 or at not in country.grid:
            continue
        standing[at] += 1
        if country.first_owner[at] != side:
            message = f"{division.id} starts in {at}, which {country.first_owner[at]} holds"
            yield document.problem(address, message, f"move it, or give {at} to {side}", "K49")
        elif standing[at] > MOST_DIVISIONS:
            message = f"{division.id} starts in {at}, which already holds two divisions"
            yield document.problem(address, message, "move it", "K58")


def _map_problems(files: Files) -> Iterator[Problem]:
    file: Map = files.map
    document, grid, kinds = files.documents["map"], file.grid, files.rules.terrain
    yield from _span_problems(document, file, "control", files.campaign.sides, "K49")
    yield from _span_problems(document, file, "terrain", kinds, None)
    owned = file.spread(file.control)
    if free := [at for at in grid.cells if at not in owned]:
        some = listed(free if len(free) < 7 else [*free[:5], f"{len(free) - 5} more"])
        message = f"nobody holds {some}"
        yield document.problem(("control",), message, "give every sector to a side", "K49")
    for at, sector in file.sectors.items():
        if at not in grid:
            yield document.problem(("sectors", at), *grid.lacks(at))
        if sector.terrain and sector.terrain not in kinds:
            message = f"rules.yaml has no terrain {quoted(sector.terrain)}"
            fix = suggest(sector.terrain, kinds)
            yield document.problem(("sectors", at, "terrain"), message, fix)
    for kind, n, course in file.courses():
        path = (f"{kind}s", n, "path")
        yield from _point_problems(document, path, course.path, grid)
        for step, (start, end) in enumerate(pairwise(course.path), 1):
            if start in grid and end in grid and end not in grid.around[str(start)]:
                message = f"the {kind} is broken between {start} and {end}"
                yield document.problem((*path, step), message, "list each sector on the way")
    for n, area in enumerate(file.areas):
        yield from _point_problems(document, ("areas", n, "outline"), area.outline, grid)


def _span_problems(
    document: Document, file: Map, key: str, known: Iterable[str], rule: str | None
) -> Iterator[Problem]:
    listed_under: dict[str, str] = {}
    for name, spans in getattr(file, key).items():
        kind = "side" if key == "control" else "terrain"
        yield from document.one_of((key, name), name, list(known), kind)
        for n, span in enumerate(spans):
            sectors = file.span(span)
            if not sectors:
                yield document.problem((key, name, n), *file.grid.lacks(span))
            if twice := [at for at in sectors if listed_under.setdefault(at, name) != name]:
                both = f"{quoted(listed_under[twice[0]])} and {quoted(name)}"
                message = f"{twice[0]} is listed under both {both}"
                yield document.problem((key, name, n), message, "keep one", rule)


def _point_problems(
    document: Document, address: Address, points: Iterable[str | tuple[float, float]], grid: Grid
) -> Iterator[Problem]:
    for n, point in enumerate(points):
        if isinstance(point, str):
            if point not in grid:
                yield document.problem((*address, n), *grid.lacks(point))
        elif not (0 <= point[0] <= grid.columns and 0 <= point[1] <= grid.rows):
            message = f"[{point[0]:g}, {point[1]:g}] is not on the map"
            fix = f"keep within [0, 0] and [{grid.columns}, {grid.rows}]"
            yield document.problem((*address, n), message, fix)

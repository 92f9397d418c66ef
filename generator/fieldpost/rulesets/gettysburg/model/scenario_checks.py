"""Everything that can be wrong between the four files, each with its line."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Sized
from itertools import pairwise

from fieldpost.core.documents import MOST_UNITS, Document
from fieldpost.core.grid import CELL, Grid
from fieldpost.core.problems import Problem, quoted, refuse_errors, suggest
from fieldpost.core.ruleset import Files
from fieldpost.core.words import fold
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.battlefield import crossing_squares
from fieldpost.rulesets.gettysburg.model.files import Map, UnitEntry
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.tables import Tables, ratio
from fieldpost.rulesets.gettysburg.model.vocabulary import KEYWORDS


def read_scenario(files: Files) -> Scenario:
    refuse_errors(_problems(files))
    return Scenario(files)


def _problems(files: Files) -> Iterator[Problem]:
    campaign, documents = files.campaign, files.documents
    grid = Grid(files.map.columns, files.map.rows, "columns")
    if campaign.invader is not None:
        sides = campaign.sides
        yield from documents["campaign"].one_of(("invader",), campaign.invader, sides, "side")
    yield from _tables(files.rules, documents["rules"])
    yield from _squares(files.map, files.rules, grid, documents["map"])
    yield from _roads(files.map, grid, documents["map"])
    yield from _forces(files, grid, documents["forces"])


def unit_faults(entry: UnitEntry, chart: Map, grid: Grid) -> Iterator[tuple[str, str, str]]:
    """The key, the message and the fix of each fault in one unit."""
    words = fold(entry.id)
    if not words or any(word in KEYWORDS or CELL.fullmatch(word) for word in words):
        message = f"orders could not tell the id {quoted(entry.id)} from a square or a command"
        yield "id", message, "give it another id, and keep this one as its name"
    if entry.at is not None and entry.at not in grid:
        yield "at", *grid.lacks(entry.at)
    if entry.arrives:
        roads = [road.name for road in chart.roads]
        for road in (entry.arrives.road, *entry.arrives.or_by):
            if road not in roads:
                fix = suggest(road, roads) if roads else "add it to the map's roads"
                yield "arrives", f"the map has no road {quoted(road)}", fix


def _tables(rules: Tables, document: Document) -> Iterator[Problem]:
    combat, bombardment = rules.combat, rules.bombardment
    if rules.movement.headquarters < max(rules.movement.model_dump().values()):
        message = "a headquarters could not keep up with its escort"
        fix = "give it as many points as the fastest unit"
        yield document.problem(("movement", "headquarters"), message, fix, "G27")
    rising = {
        ("combat", "odds"): [attack / defence for attack, defence in map(ratio, combat.odds)],
        ("bombardment", "firepower"): [float(least) for least in bombardment.firepower],
    }
    tables: list[Mapping[int, Sized]] = [combat.rolls, bombardment.rolls]
    for (name, key), rolls in zip(rising, tables, strict=True):
        columns = rising[name, key]
        if any(left >= right for left, right in pairwise(columns)):
            message = f"the columns of {key} do not rise"
            yield document.problem((name, key), message, "list them from least to most")
        for roll in range(min(rolls), max(rolls) + 1):
            if len(rolls.get(roll, ())) != len(columns):
                message = f"the row for a roll of {roll} does not have {len(columns)} entries"
                fix = f"give one for each column of {key}"
                yield document.problem((name, "rolls", str(roll)), message, fix)
    for roll, row in combat.rolls.items():
        for code in row:
            if code not in combat.results:
                at, message = ("combat", "rolls", str(roll)), f"{quoted(code)} is no result"
                yield document.problem(at, message, suggest(code, combat.results))


def _squares(chart: Map, rules: Tables, grid: Grid, document: Document) -> Iterator[Problem]:
    for square, entry in chart.squares.items():
        if square not in grid:
            yield document.problem(("squares", square), *grid.lacks(square))
        if entry.terrain != "open" and entry.terrain not in rules.terrain:
            message = f"the tables have no terrain {quoted(entry.terrain)}"
            fix = suggest(entry.terrain, rules.terrain)
            yield document.problem(("squares", square, "terrain"), message, fix)
    priced: dict[frozenset[str], str] = {}
    for crossing in chart.crossings:
        ends = crossing_squares(crossing)
        if len(ends) != 2 or ends[1] not in grid.around.get(ends[0], ()):
            message = f"{quoted(crossing)} is no line or corner of the map"
            fix = "name two squares that touch, such as A1-B1"
            yield document.problem(("crossings", crossing), message, fix, "G1")
        elif (earlier := priced.setdefault(frozenset(ends), crossing)) != crossing:
            message = f"{quoted(crossing)} is the same crossing as {quoted(earlier)}"
            yield document.problem(("crossings", crossing), message, "keep one", "G1")
    for index, stream in enumerate(chart.streams):
        if not all(0 <= x <= grid.columns and 0 <= y <= grid.rows for x, y in stream.course):
            fix = f"keep its points between [0, 0] and [{grid.columns}, {grid.rows}]"
            yield document.problem(("streams", index, "course"), "the stream leaves the map", fix)


def _roads(chart: Map, grid: Grid, document: Document) -> Iterator[Problem]:
    named: set[tuple[str, ...]] = {()}
    for index, road in enumerate(chart.roads):
        name, at = quoted(road.name), ("roads", index, "path")
        if fold(road.name) in named:
            message = f"orders could not tell the road {name} from another"
            yield document.problem(("roads", index, "name"), message, "give it a name of its own")
        named.add(fold(road.name))
        if strays := [square for square in road.path if square not in grid]:
            yield from (document.problem(at, *grid.lacks(square)) for square in strays)
            continue
        if len(grid.beside[road.path[0]]) == 4:
            message = f"{name} starts at {road.path[0]}, which is not on the map's edge"
            yield document.problem(at, message, "list its squares from the edge inwards", "G3")
        for one, other in pairwise(road.path):
            if other not in grid.around[one]:
                message = f"{name} is broken between {one} and {other}"
                yield document.problem(at, message, "list every square that it crosses", "G2")


def _forces(files: Files, grid: Grid, document: Document) -> Iterator[Problem]:
    forces: dict[str, Sequence[UnitEntry]] = files.forces.root
    if sum(map(len, forces.values())) > MOST_UNITS:
        yield document.problem((), f"the forces pass the limit of {MOST_UNITS:,} units", "cut some")
        return
    for side in files.campaign.sides:
        if not forces.get(side):
            yield document.problem((side,), f"{side} has no units", f"list some under {side}:")
    lines: dict[tuple[str, ...], int] = {}
    holders: dict[str, str] = {}
    for side, entries in forces.items():
        if side not in files.campaign.sides:
            message = f"the campaign has no side {quoted(side)}"
            yield document.problem((side,), message, suggest(side, files.campaign.sides))
        for index, entry in enumerate(entries):
            for key, message, fix in unit_faults(entry, files.map, grid):
                yield document.problem((side, index, key), message, fix)
            if fold(entry.id) in lines:
                message = (
                    f"the id {entry.id} is a duplicate of that on line {lines[fold(entry.id)]}"
                )
                yield document.problem((side, index, "id"), message, "give each unit its own")
            lines.setdefault(fold(entry.id), document.source(side, index, "id").line)
            if entry.at and holders.setdefault(entry.at, side) != side:
                message = f"both sides start in {entry.at}"
                yield document.problem((side, index, "at"), message, "move one of them")
        yield from _stacks(side, entries, document)


def _stacks(side: str, entries: Sequence[UnitEntry], document: Document) -> Iterator[Problem]:
    stacks: Counter[str] = Counter()
    for index, entry in enumerate(entries):
        if entry.combat and entry.at:
            stacks[entry.at] += 1
            if stacks[entry.at] == STACKING_LIMIT + 1:
                message = f"more than {STACKING_LIMIT} units start in {entry.at}"
                yield document.problem((side, index, "at"), message, f"move {entry.id}", "G6")
    last_arrival = max((e.arrives.turn for e in entries if e.combat and e.arrives), default=0)
    headquarters = [(index, entry) for index, entry in enumerate(entries) if not entry.combat]
    for index, entry in headquarters[1:]:
        message = f"{entry.id} is a second headquarters"
        yield document.problem((side, index), message, "keep one for each side", "G27")
    for index, entry in headquarters[:1]:
        if entry.at and not stacks[entry.at]:
            message = f"{entry.id} starts alone in {entry.at}"
            yield document.problem((side, index, "at"), message, "put a combat unit there", "G27")
        if entry.arrives and entry.arrives.turn > last_arrival:
            message = f"{entry.id} arrives without an escort"
            fix = "let a combat unit arrive in the same turn"
            yield document.problem((side, index, "arrives"), message, fix, "GR3")

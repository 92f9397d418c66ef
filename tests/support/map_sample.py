"""Small boards and views for the maps' tests, and a bare page to show them on."""

import re
from random import Random
from xml.etree import ElementTree

from fieldpost.core.board import Area, Board, Cell, Line, Objective
from fieldpost.core.geometry import LinkedPlaces
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.core.view import Unit, View
from fieldpost.publish.maps import draw_map
from fieldpost.publish.templating import PACKAGE
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, shipped

SIDES = {"blue": "Blue", "red": "Red"}
FIELD = Board(
    6,
    5,
    (1, "1 km"),
    Grid(6, 5, "columns"),
    {
        "B2": Cell("town", "town", "Millbrook"),
        "C2": Cell("hill", "heights", "Little Round Top"),
        "E4": Cell("wood", "forest", "Pilisszentkereszt"),
    },
    lines=(Line("river", ((0, 3.5), (3, 3.2), (6, 4.5)), "Long Water"),),
    objectives=(Objective("B2", "B2", "Millbrook", 5), Objective("C2", "C2", "The Top", 120)),
    crossings={("A1", "B1"): 2, ("B1", "C1"): 2, ("A1", "A2"): 12, ("A1", "B2"): 1},
    front_line=True,
)
TABLE = Board(
    90,
    120,
    (10, "10 cm"),
    areas=(Area("building", ((40, 50), (50, 50), (50, 58), (40, 58)), "The Mill"),),
    lines=(Line("road", ((0, 62), (90, 62)), "Mill Lane", 4),),
    objectives=(Objective("ford", (45, 62), "The Ford", 2, 8),),
)


def unit(name, at, side="blue", **rest):
    rest = {"symbol": "infantry", "counter": name, "strength": "4"} | rest
    return Unit(name, side, at, name, **rest)


def view(*units, **rest):
    rest = {"audience": "blue", "control": {}} | rest
    return View(turn=1, title="Day 1", units=list(units), casualties={}, score={}, **rest)


def drawn(board, *units, **rest):
    return draw_map(board, view(*units, **rest), SIDES)


def parts(figure, name):
    sheet = re.search(r'<svg class="fm-sheet".*</svg>(?=\s*</div>)', figure, re.S)[0]
    return [e for e in ElementTree.fromstring(sheet).iter() if name in e.get("class", "").split()]


def bare_page(*figures, scripts=True):
    """These figures with the site's own styles and scripts, but without Material's."""

    def assets(kind, *starts):
        files = (f for start in starts for f in sorted(PACKAGE.glob(f"assets/{start}*.{kind}")))
        return "".join(file.read_text(encoding="utf-8") for file in files)

    styles = assets("css", "page", "map", "post", "composer")
    code = assets("js", "map", "post", "composer") if scripts else ""
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>A map</title>'
        f'<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">'
        f"<style>html {{ font-size: 20px }}{styles}</style>"
        f'<body data-md-color-scheme="default" class="md-typeset"><div class="fp-page">'
        f'{"".join(figures)}</div><div style="height: 200vh"></div><script>{code}</script>'
    )


def computer_views(game, turns):
    """The shipped scenario's board and sides, and each audience's views as the computer plays."""
    loaded = shipped(game)
    match, views = GameInMemory(loaded, SEED), {audience: [] for audience in loaded.audiences}
    while True:
        for audience, seen in views.items():
            seen.append(loaded.ruleset.view(loaded.scenario, match.outcome, audience))
        if match.turn == turns or match.standing.result:
            sides = {side: entry.name for side, entry in loaded.settings.sides.items()}
            return loaded.board, sides, views
        match.play(match.submissions())


TWELVE = {f"s{n}": f"Realm {'ABCDEFGHIJKL'[n]}" for n in range(12)}
TOWNS = LinkedPlaces(
    {
        "Aldford": (120, 110),
        "Brill": (300, 150),
        "Corve": (480, 120),
        "Elstow": (200, 320),
        "Fenny Cross": (400, 300),
        "Gault": (610, 320),
        "Harbury": (260, 490),
    },
    {"Gault": ((520, 230), (730, 210), (740, 420), (540, 400))},
)
COUNTY = Board(
    800,
    600,
    None,
    TOWNS,
    {"Aldford": Cell("town"), "Corve": Cell("hill"), "Elstow": Cell("wood", "forest")},
    lines=(
        Line("road", tuple(map(TOWNS.point, ("Aldford", "Brill", "Fenny Cross", "Gault")))),
        Line(
            "track", tuple(map(TOWNS.point, ("Corve", "Brill", "Elstow", "Harbury"))), word="lane"
        ),
    ),
    objectives=(Objective("Fenny Cross", "Fenny Cross", "Fenny Cross", 5),),
    front_line=True,
)


def hex_board(columns, rows, top="flat", shifted="even"):
    """Patches of terrain, named towns, a road along one row and a river between two columns."""
    hexes, chance = Hexes(columns, rows, top, shifted), Random(1)
    cells, names = {}, list(hexes.cells)
    for at in chance.sample(names, len(names) // 9):
        ground = chance.choice(("wood", "wood", "hill", "marsh", "lake", "rough"))
        cells |= {near: Cell(ground) for near in (at, *hexes.beside[at][1:3])}
    towns = chance.sample(names, len(names) // 20)
    cells |= {at: Cell("town", "town", f"Market Town {n}") for n, at in enumerate(towns)}
    road = tuple(hexes.point(at) for at, (_, row) in hexes.cells.items() if row == rows // 2)
    banks = [(a, b) for a in names for b in hexes.beside[a] if (a[:2], b[:2]) == ("03", "04")]
    lines = Line("road", road), *(Line("river", hexes.border(*pair)) for pair in banks)
    goals = tuple(Objective(at, at, cells[at].name, 3) for at in towns[::2])
    return Board(*hexes.size, None, hexes, cells, lines=lines, objectives=goals, front_line=True)

"""The map as everyone knows it. The GM's own words are drawn as whatever they come nearest to."""

from collections.abc import Mapping
from typing import TypeVar, get_args

from fieldpost.core.board import Board, Cell, Ground, Line, LineKind, Objective
from fieldpost.core.picture import Backdrop
from fieldpost.core.view import Symbol
from fieldpost.core.words import fold
from fieldpost.rulesets.generic.model.country import Country, Link
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.tables import OPEN, Tables

T = TypeVar("T", bound=str)

_GROUNDS: dict[Ground, str] = {
    **dict.fromkeys(get_args(Ground), ""),
    "wood": "forest jungle orchard",
    "ridge": "mountain",
    "rough": "broken desert heath moor",
    "marsh": "swamp bog fen",
    "town": "village fort fortress castle port",
    "city": "capital",
    "lake": "sea water ocean",
}
_LINKS: dict[LineKind, str] = {
    "track": "path trail lane pass ford",
    "railway": "rail railroad",
    "ferry": "sea ship",
    "river": "canal",
}
_EDGES: dict[LineKind, str] = {"river": "canal", "stream": "brook creek ford", "hedge": "fence"}
_SYMBOLS: dict[Symbol, str] = {
    "horse-artillery": "",
    "anti-tank": "",
    "assault-gun": "",
    "machine-gun": "",
    **{symbol: "" for symbol in get_args(Symbol) if symbol != "infantry"},
    "cavalry": "horse hussar dragoon lancer knight",
    "artillery": "gun cannon battery",
    "tank": "armour armor panzer",
    "recon": "scout",
    "headquarters": "hq staff",
}


def _nearest_kind(word: str, kinds: Mapping[T, str], otherwise: T) -> T:
    said = {each.removesuffix("s") for each in fold(word)}
    for kind, others in kinds.items():
        if said >= set(fold(kind)) or said & {each.removesuffix("s") for each in others.split()}:
            return kind
    return otherwise


def symbol_of(tables: Tables, kind: str) -> Symbol:
    if kind not in tables.types:
        return "unknown"
    return tables.types[kind].symbol or _nearest_kind(kind, _SYMBOLS, "infantry")


def board(scenario: Scenario) -> Board:
    country, picture, geometry = scenario.country, scenario.picture, scenario.country.geometry
    size, backdrop = geometry.size, None
    if picture and (grid := scenario.map.hexes or scenario.map.squares):
        centres = {str(country.find(key)): pixel for key, pixel in grid.centres.items()}
        backdrop = Backdrop.under(geometry, picture, centres)
    elif picture:
        size, backdrop = (picture.width, picture.height), Backdrop.whole(picture)
    grounds = {
        name: terrain.looks or _nearest_kind(name, _GROUNDS, "rough")
        for name, terrain in scenario.tables.terrains.items()
    }
    return Board(
        *size,
        scale=None,
        geometry=geometry,
        cells={
            key: Cell(grounds[place.terrain], place.terrain, place.name)
            for key, place in country.places.items()
            if place.terrain != OPEN or place.name
        },
        lines=(*_edges(country), *_roads(scenario)),
        objectives=tuple(
            Objective(key, key, country.places[key].name or key, points)
            for key, points in country.objectives.items()
        ),
        front_line=True,
        backdrop=backdrop,
    )


def line_of(country: Country, link: Link) -> Line:
    path = tuple(map(country.geometry.point, link.ends))
    return Line(_nearest_kind(link.kind, _LINKS, "road"), path, word=link.kind)


def _roads(scenario: Scenario) -> list[Line]:
    """Each path is one line, so that it bends smoothly through its places."""
    country = scenario.country
    return [
        Line(
            _nearest_kind(entry.kind, _LINKS, "road"),
            tuple(country.geometry.point(str(country.find(place))) for place in entry.path),
            word=entry.kind,
        )
        for entry in scenario.map.links
    ]


def _edges(country: Country) -> list[Line]:
    border = country.geometry.border
    return [
        Line(_nearest_kind(edge.kind, _EDGES, "wall"), border(*edge.ends), word=edge.kind)
        for edge in country.edges
    ]

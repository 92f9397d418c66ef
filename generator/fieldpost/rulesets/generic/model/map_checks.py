"""From `map.yaml` to a country, with every mistake named by its line."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import pairwise

from fieldpost.core.documents import Address
from fieldpost.core.geometry import LinkedPlaces
from fieldpost.core.grid import Grid
from fieldpost.core.hexes import Hexes
from fieldpost.core.problems import Problem, quoted, refuse_errors
from fieldpost.core.ruleset import Files
from fieldpost.core.words import fold
from fieldpost.rulesets.generic.model.country import Country, Link, Place, pair
from fieldpost.rulesets.generic.model.files import Map, PlaceEntry
from fieldpost.rulesets.generic.model.tables import Tables


class Survey:
    """`country` is usable for looking places up even when there are `problems`."""

    def __init__(self, files: Files) -> None:
        self.file: Map = files.map
        self.tables: Tables = files.rules
        self.sides: Collection[str] = files.campaign.sides
        self.document = files.documents["map"]
        self.problems: list[Problem] = []
        geometry = self._geometry()
        self.places = dict.fromkeys(geometry.centres, Place())
        self.country = Country(geometry, self.places)
        for key, entry in self.file.places.items():
            self._describe(key, entry)
        self._tell_names_apart()
        self.country = Country(geometry, self.places)
        self._paint()
        self._check_centres(files)
        self.country = Country(geometry, self.places, tuple(self._links()), tuple(self._edges()))

    def _fault(self, address: Address, message: str, fix: str, rule: str | None = None) -> None:
        self.problems.append(self.document.problem(address, message, fix, rule))

    def _one_of(self, address: Address, name: str, known: Collection[str], kind: str) -> None:
        self.problems += self.document.one_of(address, name, known, kind)

    def _place(self, address: Address, written: str) -> str | None:
        if not (key := self.country.find(written)):
            self._fault(address, *self.country.lacks(written))
        return key

    def _geometry(self) -> Hexes | Grid | LinkedPlaces:
        if hexes := self.file.hexes:
            return Hexes(hexes.columns, hexes.rows, hexes.top, hexes.shifted)
        if squares := self.file.squares:
            return Grid(squares.columns, squares.rows, None)
        entries = self.file.places.items()
        refuse_errors(
            self.document.problem(
                ("places", key), f"{key} has no position", "add one such as at: [120, 80]", "M3"
            )
            for key, entry in entries
            if not entry.at
        )
        return LinkedPlaces(
            {key: entry.at for key, entry in entries if entry.at},
            {key: entry.outline for key, entry in entries if entry.outline},
        )

    def _describe(self, written: str, entry: PlaceEntry) -> None:
        at = ("places", written)
        if not (key := self._place(at, written)):
            return
        if self.country.is_grid and (entry.at or entry.outline):
            self._fault(at, f"{key} lies where the grid puts it", "remove at and outline")
        if 0 < len(entry.outline) < 3:
            self._fault((*at, "outline"), "an outline needs three corners", "add more")
        if self.places[key] != Place():
            self._fault(at, f"{key} is described twice", "keep one")
        if entry.terrain:
            self._one_of((*at, "terrain"), entry.terrain, self.tables.terrains, "terrain")
        if entry.held_by:
            self._one_of((*at, "held_by"), entry.held_by, self.sides, "side")
        for side in entry.supplies:
            self._one_of((*at, "supplies"), side, self.sides, "side")
        terrain = entry.terrain or Place().terrain
        self.places[key] = Place(
            terrain, entry.name or "", entry.points, entry.held_by, entry.supplies
        )

    def _tell_names_apart(self) -> None:
        """Orders ignore capitals, accents and punctuation, so names must differ by more."""
        bearers: dict[tuple[str, ...], str] = {}
        for written, entry in self.file.places.items():
            for name in filter(None, (written, entry.name)):
                at = ("places", written)
                if not fold(name) or set(name) & set("#;?"):
                    fix = "use letters or digits, without # ; or ?"
                    self._fault(at, f"{quoted(name)} cannot be written in an order", fix)
                elif (other := bearers.setdefault(fold(name), written)) != written:
                    self._fault(at, f"orders cannot tell {name} from {other}", "rename one")

    def _paint(self) -> None:
        painted = {self.country.find(key): entry.terrain for key, entry in self.file.places.items()}
        for terrain, places in self.file.terrain.items():
            self._one_of(("terrain", terrain), terrain, self.tables.terrains, "terrain")
            for index, written in enumerate(places):
                if key := self._place(at := ("terrain", terrain, index), written):
                    if (painted.get(key) or terrain) != terrain:
                        self._fault(at, f"{key} is both {painted[key]} and {terrain}", "keep one")
                    painted[key] = terrain
                    self.places[key] = replace(self.places[key], terrain=terrain)

    def _check_centres(self, files: Files) -> None:
        grid = self.file.hexes or self.file.squares
        if grid and grid.centres:
            at = ("hexes" if self.file.hexes else "squares", "centres")
            keys = {self._place((*at, written), written) for written in grid.centres}
            if not len(keys) == len(set(grid.centres.values())) == len(grid.centres) == 2:
                fix = 'give two that lie far apart, such as {"0101": [40, 35], "0806": [460, 420]}'
                self._fault(at, "two different centres place the grid on the image", fix, "M4")
        if (picture := files.picture) and not grid:
            for key, entry in self.file.places.items():
                if entry.at and (entry.at[0] > picture.width or entry.at[1] > picture.height):
                    fix = f"the image is {picture.width} pixels wide and {picture.height} high"
                    self._fault(("places", key, "at"), f"{key} lies off the image", fix, "M3")

    def _links(self) -> Iterator[Link]:
        for index, entry in enumerate(self.file.links):
            at = ("links", index)
            self._one_of((*at, "kind"), entry.kind, self.tables.links, "kind of link")
            path = [self._place((*at, "path", n), each) for n, each in enumerate(entry.path)]
            for one, other in pairwise(path):
                if not (one and other):
                    continue
                if one == other:
                    self._fault(at, f"the path goes from {one} to itself", "remove one")
                elif self.country.is_grid and not (entry.length or self._touch(one, other)):
                    fix = "list those between them, or give the link a length"
                    self._fault(at, f"{one} and {other} do not touch", fix, "M5")
                yield Link(pair(one, other), entry.kind, entry.length or 1)

    def _edges(self) -> Iterator[Link]:
        for index, entry in enumerate(self.file.edges):
            self._one_of(("edges", index, "kind"), entry.kind, self.tables.edges, "kind of edge")
            for n, ends in enumerate(entry.between):
                at = ("edges", index, "between", n)
                one, other = (self._place(at, end) for end in ends)
                if one and other and self._touch(one, other):
                    yield Link(pair(one, other), entry.kind)
                elif one and other:
                    fix = "give two hexes or squares that touch"
                    self._fault(at, f"{one} and {other} share no edge", fix, "M5")

    def _touch(self, one: str, other: str) -> bool:
        return other in self.country.beside[one]

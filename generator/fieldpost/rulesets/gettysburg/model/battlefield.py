"""The map: what each line and corner costs, and the cheapest way between squares."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from typing import NamedTuple

from fieldpost.core.grid import Grid
from fieldpost.core.words import Names, fold
from fieldpost.rulesets.gettysburg.model.files import Map, Road, Square
from fieldpost.rulesets.gettysburg.model.tables import Tables, Terrain

ROAD_COST = 1
ENTRY_COST = 1
EXIT_COST = 1

_OPEN_SQUARE = Square()
_WORDS_FOR_ROAD = ("road", "pike", "turnpike", "rd")
_STRAIGHT, _DIAGONAL = 10, 14
_ANY_DISTANCE = 10**9
_LANDMARKS = 16


class Ways(NamedTuple):
    """The cost from one square to others, cheapest first, and the square before each."""

    cost: dict[str, int]
    before: dict[str, str]


@dataclass(frozen=True, slots=True)
class Route:
    """The way that an order takes, and how far along it a unit's points carry it."""

    path: tuple[str, ...]
    costs: tuple[int, ...]
    """The running cost at each square of the path."""
    reached: tuple[str, ...]


def crossing_squares(crossing: str) -> list[str]:
    """The squares of a key such as `H6-I6`."""
    return [word.upper() for word in fold(crossing)]


def road_names(roads: tuple[Road, ...]) -> Names[Road]:
    """GR24: any word for a road serves, or none, and so does the source's "Emmittsburg"."""

    def variants(name: str) -> list[str]:
        words = fold(name)
        stem = " ".join(words[:-1] if words[-1:] and words[-1] in _WORDS_FOR_ROAD else words)
        stems = (stem, stem.replace("emmitsburg", "emmittsburg"), stem.replace("mitts", "mits"))
        return [f"{stem} {word}" for stem in stems if stem for word in ("", *_WORDS_FOR_ROAD)]

    return Names((road.name, variants(road.name), road) for road in roads)


class Battlefield:
    def __init__(self, chart: Map, rules: Tables) -> None:
        self.chart = chart
        self.grid = Grid(chart.columns, chart.rows, "columns")
        self.roads = {road.name: road for road in chart.roads}
        self.gates = {road.path[0]: road.name for road in chart.roads if road.to_washington}
        """The squares from which a road leaves for Washington."""
        self.order = {square: place for place, square in enumerate(self.grid.cells)}
        """Each square's place in reading order."""
        self.objectives = {
            square: chart.squares[square].points
            for square in self.grid.cells
            if self.square(square).points
        }
        self.terrain = {
            square: rules.terrain.get(self.square(square).terrain) or Terrain()
            for square in self.grid.cells
        }
        self.cover = {square: terrain.defence for square, terrain in self.terrain.items()}
        self.lookouts = {square for square, terrain in self.terrain.items() if terrain.lookout}
        self.longest_march: int = max(rules.movement.model_dump().values())
        # Self-play asks for the same few thousand routes over and over.
        self.route = lru_cache(maxsize=1 << 16)(self._route)
        self.towards = lru_cache(maxsize=1 << 14)(self._towards)
        self.reach = lru_cache(maxsize=1 << 14)(self._reach)
        self._marches = lru_cache(maxsize=1 << 10)(self._ends_of_marches)
        self.in_range = lru_cache(maxsize=None)(self._in_range)
        self.beside = lru_cache(maxsize=1 << 14)(self._beside)
        self.approach = lru_cache(maxsize=1 << 16)(self._approach)
        self.approaches = lru_cache(maxsize=None)(self._approaches)
        self.nearby = lru_cache(maxsize=None)(self._nearby)
        self.everywhere = lru_cache(maxsize=256)(self._search)

    def square(self, square: str) -> Square:
        return self.chart.squares.get(square, _OPEN_SQUARE)

    def in_order(self, squares: Iterable[str]) -> list[str]:
        """Row by row from the north-west."""
        return sorted(squares, key=self.order.__getitem__)

    def label(self, square: str) -> str:
        """The square first, as G25 has it: `H6 (Cemetery Hill)`."""
        name = self.square(square).name
        return f"{square} ({name})" if name else square

    @cached_property
    def road_names(self) -> Names[Road]:
        return road_names(self.chart.roads)

    @cached_property
    def place_names(self) -> Names[str]:
        return Names(
            (at, [entry.name], at) for at, entry in self.chart.squares.items() if entry.name
        )

    @cached_property
    def within_one(self) -> dict[str, frozenset[str]]:
        return {square: frozenset((square, *near)) for square, near in self.grid.around.items()}

    @cached_property
    def within_two(self) -> dict[str, frozenset[str]]:
        one = self.within_one
        return {square: near.union(*(one[step] for step in near)) for square, near in one.items()}

    @cached_property
    def costs(self) -> dict[str, dict[str, int]]:
        """G1, G2: a listed cost beats a road, and a road beats the lie of the land."""
        chart, beside = self.chart, self.grid.beside
        corner = chart.corner_cost or chart.crossing_cost
        least = {square: self.square(square).cost or 0 for square in self.grid.cells}
        costs = {
            square: {
                step: max(
                    chart.crossing_cost if step in beside[square] else corner,
                    least[square],
                    least[step],
                )
                for step in around
            }
            for square, around in self.grid.around.items()
        }
        for road in chart.roads:
            for one, other in pairwise(road.path):
                costs[one][other] = costs[other][one] = ROAD_COST
        for crossing, cost in chart.crossings.items():
            one, other = crossing_squares(crossing)
            costs[one][other] = costs[other][one] = cost
        return costs

    def distance(self, one: str, other: str) -> int:
        """In squares, a diagonal counting as one."""
        (west, north), (east, south) = self.grid.cells[one], self.grid.cells[other]
        return max(abs(east - west), abs(south - north))

    def _reach(self, origin: str, points: int) -> frozenset[str]:
        """The squares that so many movement points reach, `origin` among them."""
        return frozenset(at for at, cost in self.nearby(origin).cost.items() if cost <= points)

    def _towards(self, origin: str, goal: str, points: int) -> list[tuple[str, tuple[str, ...]]]:
        """The squares within reach and their approaches: nearest to the goal, then cheapest."""
        ways = self.nearby(goal)
        cost = (ways if origin in ways.cost else self.everywhere(goal)).cost
        return sorted(self._marches(origin, points), key=lambda to: cost.get(to[0], _ANY_DISTANCE))

    def _ends_of_marches(self, origin: str, points: int) -> list[tuple[str, tuple[str, ...]]]:
        ways, cost = self.approaches(origin), self.nearby(origin).cost
        return [(square, ways[square]) for square in cost if cost[square] <= points]

    def _beside(self, origin: str, target: str, points: int) -> list[str]:
        """The squares within reach that are next to a target, the cheapest first."""
        near = sorted(self.reach(origin, points) & self.within_one[target])
        return sorted(near, key=self.nearby(origin).cost.__getitem__)

    def _in_range(self, origin: str) -> dict[str, int]:
        """The cost of getting to the nearest objectives and gates, and anywhere in one march."""
        places = sorted({**self.objectives, **self.gates}, key=lambda at: self.distance(origin, at))
        landmarks = {at: self.everywhere(at).cost[origin] for at in places[:_LANDMARKS]}
        return landmarks | self.nearby(origin).cost

    def _route(self, waypoints: tuple[str, ...], points: int) -> Route:
        """GR5: the cheapest way through the waypoints, whoever may stand in it."""
        path = [waypoints[0]]
        for origin, square in pairwise(waypoints):
            ways = self.nearby(origin)
            before = ways.before if square in ways.cost else self.everywhere(origin).before
            leg = []
            while square != origin:
                leg.append(square)
                square = before[square]
            path += reversed(leg)
        costs = tuple(accumulate((self.costs[a][b] for a, b in pairwise(path)), initial=0))
        return Route(tuple(path), costs, tuple(path[: sum(cost <= points for cost in costs)]))

    def _approach(self, origin: str, square: str) -> tuple[str, ...]:
        """The cheapest way to a square, without the square itself."""
        return self._route((origin, square), 0).path[:-1]

    def _approaches(self, origin: str) -> dict[str, tuple[str, ...]]:
        """The same for every square within one march."""
        ways = {origin: tuple[str, ...]()}
        for square, before in self.nearby(origin).before.items():
            ways.setdefault(square, (*ways[before], before))
        return ways

    def _nearby(self, origin: str) -> Ways:
        return self._search(origin, self.longest_march)

    def _search(self, origin: str, most: int = _ANY_DISTANCE) -> Ways:
        """Of equally cheap ways, the shortest as the crow flies wins, then the first by name."""
        ways, beside, costs = Ways({}, {}), self.grid.beside, self.costs
        frontier = [(0, 0, origin, origin)]
        while frontier:
            cost, length, square, before = heappop(frontier)
            if square in ways.cost:
                continue
            ways.cost[square], ways.before[square] = cost, before
            for step, price in costs[square].items():
                if step not in ways.cost and cost + price <= most:
                    stride = _STRAIGHT if step in beside[square] else _DIAGONAL
                    heappush(frontier, (cost + price, length + stride, step, square))
        return ways

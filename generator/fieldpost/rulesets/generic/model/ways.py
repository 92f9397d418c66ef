"""What each step costs (M5), the cheapest ways, and how far a force sees (M16)."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from heapq import heappop, heappush
from math import dist, lcm

from fieldpost.core.choices import Roads
from fieldpost.rulesets.generic.model.country import Country, Link, Pair, pair
from fieldpost.rulesets.generic.model.tables import Tables, exact

_SEARCHES_KEPT = 200
_Costs = Mapping[str, float | None]


class Ways:
    """The map with the links that rulings have `opened` and `cut`. Everyone knows all of it."""

    def __init__(
        self, country: Country, tables: Tables, opened: Iterable[Link], cut: Collection[Pair]
    ) -> None:
        self.country, self.tables, self.terrains = country, tables, tables.terrains
        self.links: dict[Pair, list[Link]] = {}
        for link in (*(link for link in country.links if link.ends not in cut), *opened):
            self.links.setdefault(link.ends, []).append(link)
        self.edges: dict[Pair, set[str]] = {}
        for edge in country.edges:
            self.edges.setdefault(edge.ends, set()).add(edge.kind)
        self.beside = dict(country.beside)
        for ends in self.links:
            for one, other in (ends, ends[::-1]):
                if other not in self.beside[one]:
                    self.beside[one] += (other,)
        self._goings: dict[frozenset[str], Going] = {}
        self._fields: dict[tuple[str, int], frozenset[str]] = {}

    def going(self, types: Iterable[str] = ()) -> "Going":
        """For troops of these types together, or with none for couriers and supplies."""
        known = self.tables.types
        key = frozenset(each if known[each].costs else "" for each in types) or frozenset([""])
        if key not in self._goings:
            self._goings[key] = Going(self, [known[each].costs if each else {} for each in key])
        return self._goings[key]

    def in_sight(self, place: str, sight: int) -> frozenset[str]:
        if (place, sight) not in self._fields:
            near, rim, places = {place}, {place}, self.country.places
            for _ in range(sight):
                rim = {other for each in rim for other in self.beside[each]} - near
                near |= rim
            self._fields[place, sight] = frozenset(
                each
                for each in near
                if each == place or not self.terrains[places[each].terrain].hides
            )
        return self._fields[place, sight]


class Going:
    """The map as one mix of troops finds it. Searches count in whole `parts` of a point of cost."""

    def __init__(self, ways: Ways, own_costs: Sequence[_Costs]) -> None:
        self.ways, self._own_costs, tables = ways, own_costs, ways.tables
        figures = [*tables.links.values(), *tables.edges.values()]
        figures += (terrain.cost for terrain in ways.terrains.values())
        figures += (cost for costs in own_costs for cost in costs.values())
        lengths = {link.length for links in ways.links.values() for link in links}
        self.parts = _denominator(figures) * _denominator(lengths)
        self._plain = {terrain: self._dearest(terrain) for terrain in ways.terrains}
        self._into: dict[str, dict[str, int]] = {}
        self._regions: dict[str, tuple[str, ...]] = {}
        self.towards = lru_cache(_SEARCHES_KEPT)(self._search)

    def cost(self, start: str, end: str) -> Fraction | None:
        """Of one step, or None if it cannot be made."""
        parts = self.into(end).get(start)
        return None if parts is None else Fraction(parts, self.parts)

    def into(self, place: str) -> dict[str, int]:
        """Each place from which a step leads here, and its cost in parts."""
        if place not in self._into:
            ways, terrain = self.ways, self.ways.country.places[place].terrain
            steps = self._into[place] = {}
            for start in ways.beside[place]:
                ends = pair(start, place)
                plain = ends not in ways.links and ends not in ways.edges
                if cost := self._plain[terrain] if plain else self._dearest(terrain, ends):
                    steps[start] = cost
        return self._into[place]

    def exits(self, place: str) -> list[str]:
        return [other for other in self.ways.beside[place] if place in self.into(other)]

    def route(self, start: str, goals: Iterable[str]) -> tuple[str, ...] | None:
        """The places to enter on the cheapest way through `goals`, or None if there is no way."""
        route = [start]
        for goal in goals:
            search = self.towards(goal)
            if search.distance(route[-1]) is None:
                return None
            while route[-1] != goal:
                route.append(self._next(route[-1], goal, search))
        return tuple(route[1:])

    def distance(self, start: str, goal: str) -> Fraction | None:
        parts = self.towards(goal).distance(start)
        return None if parts is None else Fraction(parts, self.parts)

    def out_of_reach(self, start: str) -> tuple[str, ...]:
        """The places to which no way leads from `start`."""
        for root, barred in self._regions.items():
            if start not in barred and self.towards(root).distance(start) is not None:
                return barred
        reached, rim = {start}, {start}
        while rim := {other for each in rim for other in self.exits(each)} - reached:
            reached |= rim
        self._regions[start] = tuple(sorted(self.ways.beside.keys() - reached))
        return self._regions[start]

    @cached_property
    def roads(self) -> Roads:
        """For the composer, which must find the same way as `route`."""
        places, centres = sorted(self.ways.beside), self.ways.country.geometry.centres
        numbers = {place: number for number, place in enumerate(places)}
        steps = (
            tuple((numbers[start] - numbers[end], cost) for start, cost in self.into(end).items())
            for end in places
        )
        return Roads(tuple(places), tuple(centres[place] for place in places), tuple(steps))

    def _search(self, goal: str) -> "Search":
        return Search(self, [goal])

    def _next(self, place: str, goal: str, search: "Search") -> str:
        """MR3: of steps that are equally cheap, the one that ends nearest the goal."""
        left, centres = search.settled, self.ways.country.geometry.centres
        steps = [
            other
            for other in self.ways.beside[place]
            if other in left and self.into(other).get(place) == left[place] - left[other]
        ]
        return min(steps, key=lambda step: (round(dist(centres[step], centres[goal]), 6), step))

    def _dearest(self, terrain: str, ends: Pair | None = None) -> int | None:
        costs = [self._step(own, terrain, ends) for own in self._own_costs]
        return int(max(filter(None, costs)) * self.parts) if all(costs) else None

    def _step(self, own: _Costs, terrain: str, ends: Pair | None) -> Fraction | None:
        ways, tables = self.ways, self.ways.tables
        costs = [own.get(terrain, ways.terrains[terrain].cost)]
        if ends:
            by_link = [
                exact(cost) * exact(link.length)
                for link in ways.links.get(ends, ())
                if (cost := own.get(link.kind, tables.links[link.kind]))
            ]
            if by_link or ends[1] not in ways.country.beside[ends[0]]:
                return min(by_link, default=None)
            costs += (own.get(kind, tables.edges[kind]) for kind in ways.edges.get(ends, ()))
        return None if None in costs else sum((exact(each) for each in costs if each), Fraction())


class Search:
    """The cost from each place to the nearest of some goals, worked out only as far as is asked.

    A way may start in a `closed` place, but not pass through one or end in one.
    """

    def __init__(self, going: Going, goals: Iterable[str], closed: Collection[str] = ()) -> None:
        self._going, self._closed = going, closed
        self._best = dict.fromkeys(goals, 0)
        self._rim = sorted((0, goal) for goal in self._best)
        self.settled: dict[str, int] = {}

    def distance(self, start: str) -> int | None:
        settled, best, rim, into = self.settled, self._best, self._rim, self._going.into
        while rim and start not in settled:
            so_far, place = heappop(rim)
            if place in settled:
                continue
            settled[place] = so_far
            if place not in self._closed:
                for other, cost in into(place).items():
                    if other not in best or so_far + cost < best[other]:
                        best[other] = so_far + cost
                        heappush(rim, (so_far + cost, other))
        return settled.get(start)


def _denominator(figures: Iterable[float | None]) -> int:
    return lcm(*(exact(figure).denominator for figure in figures if figure))

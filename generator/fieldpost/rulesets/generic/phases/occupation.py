"""Who is in each place, and who holds it (M20)."""

from collections.abc import Iterator, Mapping

from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.state import State


class Occupation:
    """An index of the forces by place. The sides in a place are in the order of their coming."""

    def __init__(self, state: State, armies: Mapping[str, Army]) -> None:
        self.state = state
        self.teams = {side: state.team(side) for side in armies}
        self.places: dict[str, dict[str, list[str]]] = {
            place: {side: [] for side in sides} for place, sides in state.shared.items()
        }
        for side, army in armies.items():
            for unit, force in army.forces.items():
                self.enter(side, unit, force.at)

    def enter(self, side: str, force: str, place: str) -> None:
        self.places.setdefault(place, {}).setdefault(side, []).append(force)

    def leave(self, side: str, force: str, place: str) -> None:
        sides = self.places[place]
        sides[side].remove(force)
        if not sides[side]:
            del sides[side]

    def forces(self, place: str) -> Iterator[tuple[str, str]]:
        """The side and the id of each force there."""
        for side, forces in self.places.get(place, {}).items():
            yield from ((side, force) for force in sorted(forces))

    def enemies(self, side: str, place: str) -> list[tuple[str, str]]:
        return [found for found in self.forces(place) if found[0] not in self.teams[side]]

    def has_enemy(self, side: str, place: str) -> bool:
        return any(other not in self.teams[side] for other in self.places.get(place, ()))

    def contested(self) -> list[str]:
        places = self.places.items()
        return sorted(
            place for place, sides in places if sides and self.has_enemy(min(sides), place)
        )

    def settle(self, place: str) -> None:
        """M20, MR13: allies there together leave it to their holder, or the first to come."""
        sides, control = list(self.places.get(place, ())), self.state.control
        if not sides or self.has_enemy(sides[0], place):
            return
        if len(sides) == 1 or control.get(place) not in self.teams[sides[0]]:
            control[place] = sides[0]

    def record(self) -> None:
        places = sorted(place for place, sides in self.places.items() if len(sides) > 1)
        self.state.shared = {place: tuple(self.places[place]) for place in places}

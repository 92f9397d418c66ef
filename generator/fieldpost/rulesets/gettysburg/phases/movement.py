"""The movement phase. One side makes all its moves, and then the other."""

from dataclasses import dataclass

from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.battlefield import EXIT_COST, Route
from fieldpost.rulesets.gettysburg.model.events import Exit, Halt, March
from fieldpost.rulesets.gettysburg.model.known import movement_points, strongest_first
from fieldpost.rulesets.gettysburg.orders.kinds import Despatch, Hold, Move
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn

EXIT_FACTOR = 2


@dataclass(slots=True)
class Marcher:
    """A unit under way, which has got `steps` squares along its route."""

    order: Move
    route: Route
    steps: int
    halt: Halt

    @property
    def square(self) -> str:
        return self.route.path[self.steps]

    @property
    def spent(self) -> int:
        return self.route.costs[self.steps] + EXIT_COST * (self.halt == "exited")


class Movement:
    """Both sides' moves, and what the attack phase needs to know of them."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.marchers: dict[str, Marcher] = {}
        self.reinforcements = {u for camp in turn.camps.values() for u in camp.position.entering}
        self.attackers: dict[str, Camp] = {}
        """GR7: the side that entered each contested square."""

    def move(self, camp: Camp, despatch: Despatch) -> None:
        headquarters = camp.army.headquarters
        escorts = camp.combat_units(camp.at[headquarters]) if headquarters in camp.at else []
        points = movement_points(camp.army, camp.position)
        marchers = []
        for unit, order in despatch.moves.items():
            if unit not in camp.at:
                self.turn.obeyed(camp, order, "gone")
            elif unit != headquarters:
                marchers.append(self._set_out(camp, order, points[unit], despatch.late))
        _make_room(camp, marchers)
        for marcher in marchers:
            self._finish(camp, marcher, marcher.order.unit, str(marcher.order))
        if escorts:
            self._move_headquarters(camp, despatch, escorts, points[headquarters])
        elif despatch.rides:
            self.turn.obeyed(camp, despatch.rides[0], "gone")
        for hold in despatch.holds:
            if hold.unit not in self.marchers:
                self.turn.obeyed(camp, hold, "held" if hold.unit in camp.at else "gone")

    def _set_out(self, camp: Camp, order: Move, points: int, late: bool) -> Marcher:
        """G10, G14, GR5, GR7: how far a unit gets, if it finds room."""
        route, leaves = order.plan(self.turn.field, points)
        if late:
            return Marcher(order, route, 0, "late")
        enemy, reached = camp.enemy.stacks, route.reached
        for steps, square in enumerate(reached):
            if square in enemy:
                entry: Halt = "joined" if self.attackers.get(square) is camp.enemy else "attacked"
                return Marcher(order, route, steps, entry if steps else "pinned")
        if leaves:
            return Marcher(order, route, len(reached) - 1, "exited")
        short = order.exit or len(reached) < len(route.path)
        return Marcher(order, route, len(reached) - 1, "spent" if short else "arrived")

    def _finish(self, camp: Camp, marcher: Marcher, unit: str, order: str) -> None:
        route, steps, halt = marcher.route, marcher.steps, marcher.halt
        path = route.path[: steps + 1]
        ordered = route.path if len(path) < len(route.path) and halt != "escorted" else ()
        self.turn.events.append(March(camp.side, unit, order, path, marcher.spent, halt, ordered))
        self.marchers[unit] = marcher
        if halt == "exited":
            self._exit(camp, unit, marcher.order.exit)
        elif steps:
            camp.place(unit, path[-1])
            if halt == "attacked":
                self.attackers[path[-1]] = camp

    def _exit(self, camp: Camp, unit: str, road: str) -> None:
        """G33 to G35: only the invader scores, and only on a road to Washington."""
        value, points = camp.strength[unit], 0
        if camp.side == self.turn.scenario.invader and self.turn.field.roads[road].to_washington:
            points = EXIT_FACTOR * value
            camp.score("exits", points)
            camp.enemy.position.owed += value
        camp.depart(unit, "exited")
        camp.enemy.forget(unit)
        self.turn.events.append(Exit(camp.side, unit, road, value, points))

    def _move_headquarters(
        self, camp: Camp, despatch: Despatch, escorts: list[str], points: int
    ) -> None:
        """G27, GH6: it moves last, and stays with an escort whatever has become of the plan."""
        unit, ride = camp.army.headquarters, next(iter(despatch.rides), None)
        order = despatch.moves.get(unit)
        if order:
            marcher = self._set_out(camp, order, points, despatch.late)
            if self._finds_an_escort(camp, marcher):
                self._finish(camp, marcher, unit, str(order))
                return
        leader = self.marchers.get(ride.escort) if ride else None
        if not leader and camp.combat_units(camp.at[unit]):
            if ride:
                self.turn.obeyed(camp, ride, "held")
            return
        if not leader:
            on_the_map = [escort for escort in escorts if escort in camp.at]
            leader = self.marchers[strongest_first(on_the_map or escorts, camp.strength)[0]]
        halt: Halt = "escorted" if leader.steps and leader.halt != "exited" else leader.halt
        follower = Marcher(leader.order, leader.route, leader.steps, halt)
        self._finish(camp, follower, unit, str(order or ride or Hold(unit)))

    def _finds_an_escort(self, camp: Camp, marcher: Marcher) -> bool:
        """Bring a headquarters back along its route to the last square that has a combat unit."""
        if marcher.halt == "exited":
            if self._has_left_by(camp, marcher.order.exit):
                return True
            marcher.halt = "unescorted"
        while marcher.steps and not camp.combat_units(marcher.square):
            marcher.steps, marcher.halt = marcher.steps - 1, "unescorted"
        return bool(camp.combat_units(marcher.square))

    def _has_left_by(self, camp: Camp, road: str) -> bool:
        return any(
            marcher.halt == "exited" and marcher.order.exit == road and unit in camp.army.units
            for unit, marcher in self.marchers.items()
        )


def _make_room(camp: Camp, marchers: list[Marcher]) -> None:
    """G6, GR10: the last to reach a full square stop short, and may crowd others in their turn."""
    crowd = {square: len(stack) for square, stack in camp.stacks.items()}
    if square := camp.at.get(camp.army.headquarters):
        crowd[square] -= 1
    comers: dict[str, list[Marcher]] = {}
    for marcher in marchers:
        crowd[marcher.route.path[0]] -= 1
        if marcher.halt != "exited":
            square = marcher.route.path[marcher.steps]
            crowd[square] = crowd.get(square, 0) + 1
            if marcher.steps:
                comers.setdefault(square, []).append(marcher)
    full = [square for square in comers if crowd[square] > STACKING_LIMIT]
    if not full:
        return
    for queue in comers.values():
        queue.sort(key=lambda marcher: marcher.spent)
    while full:
        square = full.pop()
        while crowd[square] > STACKING_LIMIT:
            marcher = comers[square].pop()
            marcher.steps, marcher.halt = marcher.steps - 1, "crowded"
            crowd[square] -= 1
            crowd[marcher.square] = crowd.get(marcher.square, 0) + 1
            if marcher.steps:
                comers.setdefault(marcher.square, []).append(marcher)
            full.append(marcher.square)

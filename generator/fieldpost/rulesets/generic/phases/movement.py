"""All forces march at once, and meet (M9 to M11)."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from heapq import heappop, heappush

from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.events import Ending, Evaded, Marched
from fieldpost.rulesets.generic.model.state import Force
from fieldpost.rulesets.generic.orders.kinds import March
from fieldpost.rulesets.generic.phases.retreat import way_back
from fieldpost.rulesets.generic.phases.turn import Turn

_START, _END = Fraction(0), Fraction(1)


@dataclass(slots=True)
class _Column:
    army: Army
    unit: str
    force: Force
    order: str
    path: list[str]
    ending: Ending = "held"
    since: Fraction = _START
    """The moment up to which `force.paid` is reckoned."""


def plot(turn: Turn, army: Army, unit: str) -> bool:
    """MR3: give a marching force its route, unless it has a good one. False if there is no way."""
    force, going = army.forces[unit], turn.going(army, unit)
    _tick_off(force)
    if not (force.route and force.goals and going.cost(force.at, force.route[0])):
        force.route = going.route(force.at, force.goals) or ()
    if force.goals and not (force.route and army.profile(unit).speed):
        force.goals = force.route = ()
        return False
    return True


def _tick_off(force: Force) -> None:
    while force.goals[:1] == (force.at,):
        force.goals = force.goals[1:]


class Movement:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.columns: dict[str, _Column] = {}
        for army, unit in turn.forces():
            force = army.forces[unit]
            order = str(March.standing(unit, force))
            self.columns[unit] = _Column(army, unit, force, order, [force.at])
        self._entries: list[tuple[Fraction, int, str]] = []

    def run(self, newly_ordered: Collection[str]) -> None:
        turn = self.turn
        for column in self.columns.values():
            if column.force.goals:
                self._set_out(column)
        for place in turn.occupation.contested():
            self._slip_away(place, _START)
        while self._entries:
            moment, _, unit = heappop(self._entries)
            if self.columns[unit].ending == "marching":
                self._enter(self.columns[unit], moment)
        for unit, column in self.columns.items():
            self._pay(column, _END)
            if column.ending != "held" or unit in newly_ordered:
                path, side = tuple(column.path), column.army.side
                turn.events.append(Marched(side, unit, column.order, path, column.ending))

    def _set_out(self, column: _Column) -> None:
        """Begin on the next link, or go on with it."""
        army, unit, force = column.army, column.unit, column.force
        if not plot(self.turn, army, unit):
            column.ending = "no way"
        elif not force.goals:
            column.ending = "arrived"
        else:
            column.ending = "marching"
            if force.toward != force.route[0]:
                force.toward, force.paid = force.route[0], Fraction()
            cost = self.turn.going(army, unit).cost(force.at, force.toward) or Fraction()
            owed = max(cost - force.paid, Fraction())
            if (moment := column.since + owed / army.profile(unit).speed) <= _END:
                heappush(self._entries, (moment, self.turn.lot(unit), unit))

    def _pay(self, column: _Column, moment: Fraction) -> None:
        if column.ending == "marching":
            column.force.paid += (moment - column.since) * column.army.profile(column.unit).speed
        column.since = moment

    def _stop(self, column: _Column, moment: Fraction, why: Ending) -> None:
        if column.ending == "marching":
            self._pay(column, moment)
            column.ending = why

    def _enter(self, column: _Column, moment: Fraction) -> None:
        turn, force, side = self.turn, column.force, column.army.side
        enemies = turn.occupation.enemies(side, place := force.toward)
        if enemies and force.stance == "cautious" and turn.watch.sees(side, place):
            self._stop(column, moment, "cautious")
            return
        force.route = force.route[1:]
        self._go(column, place, moment)
        _tick_off(force)
        if not enemies:
            self._set_out(column)
            return
        column.ending = "contact"
        for _, enemy in enemies:
            self._stop(self.columns[enemy], moment, "contact")
        self._slip_away(place, moment)

    def _go(self, column: _Column, place: str, moment: Fraction) -> None:
        self.turn.march(column.army, column.unit, place)
        column.since = self.turn.entered[column.unit] = moment
        column.path.append(place)

    def _slip_away(self, place: str, moment: Fraction) -> None:
        """M11. The fastest go first, which may leave others faster than all who remain."""
        turn = self.turn
        speeds = {
            unit: turn.armies[side].profile(unit).speed
            for side, unit in turn.occupation.forces(place)
        }
        for unit in sorted(speeds, key=lambda unit: (-speeds[unit], turn.lot(unit))):
            column = self.columns[unit]
            army, enemies = column.army, turn.occupation.enemies(column.army.side, place)
            faster = bool(enemies) and all(speeds[unit] > speeds[enemy] for _, enemy in enemies)
            if column.force.stance == "evade" and faster and (back := way_back(turn, army, unit)):
                saw = turn.watch.sightings(army.side, enemies)
                turn.events.append(Evaded(army.side, unit, place, back, saw))
                self._go(column, back, moment)
                column.ending, column.force.route = "evaded", ()

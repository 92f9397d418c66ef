"""The GM's rulings, each told only to those who may know of it."""

from operator import add

from fieldpost.core.documents import Plain
from fieldpost.core.problems import counted, listed
from fieldpost.core.rulings import Change, Ruled, Rulings
from fieldpost.core.view import PUBLIC
from fieldpost.gamekit.rulings import NotApplied, Referee, Told
from fieldpost.rulesets.konrad.model.command import UNHURT, Command
from fieldpost.rulesets.konrad.model.forces import Asset, Division
from fieldpost.rulesets.konrad.phases.dawn import deploy
from fieldpost.rulesets.konrad.phases.retreat import bury
from fieldpost.rulesets.konrad.phases.turn import Turn
from fieldpost.rulesets.konrad.report.phrases import men_and_vehicles

_DETAILS = ("position", "type", "name", "full")


def announce(turn: Turn, rulings: Rulings) -> None:
    if rulings.weather:
        turn.state.weather = rulings.weather
        turn.events.append(Ruled(rulings.forecast, rulings.weather_reason, (PUBLIC,)))
    for side, command in turn.commands.items():
        army = command.army
        own = [
            army.title(name) if name != side else "all its divisions"
            for name in rulings.initiative
            if name == side or name in army.divisions
        ]
        if own:
            whose = turn.scenario.campaign.side_name(side)
            text = f"The umpire set the {whose} initiative for {listed(own)}."
            turn.events.append(Ruled(text, rulings.initiative_reason, (side,)))
    if rulings.initiative:
        text = f"The first to move, in order: {', '.join(rulings.initiative)}."
        turn.events.append(Ruled(text, rulings.initiative_reason, ()))


def added_kind(written: Plain) -> type[Division] | type[Asset]:
    return Asset if {"men", "mobility"} & set(written) else Division


class KonradReferee(Referee[Turn]):
    announces_first = True

    def move(self, change: Change) -> Told:
        (command, title), division, to = self._owner(change), change.subject, str(change.to)
        if not (at := command.force.positions.get(division)):
            raise NotApplied(f"{title} is not on the map, so it cannot be moved", command.side)
        if at != to:
            self._need_room(command, to, f"{title} stays in {at}")
            command.place(division, to)
        return f"{title} is moved to {self.turn.country.place(to)}.", command.side

    def damage(self, change: Change) -> Told:
        command, title = self._owner(change)
        if not (battalions := command.battalions(change.subject)):
            raise NotApplied(f"{title} is out of the game, so it loses nothing", command.side)
        men = _shared(change.loses or 0, [command.men(battalion) for battalion in battalions])
        vehicles = _shared(change.vehicles or 0, [command.vehicles(b) for b in battalions])
        for battalion, lost, wrecked in zip(battalions, men, vehicles, strict=True):
            command.lose(battalion, lost, wrecked)
        if division := command.army.division_of(change.subject):
            bury(self.turn, command, division)
        also = f" and {counted(sum(vehicles), 'vehicle')}" if sum(vehicles) else ""
        return f"{title} loses {counted(sum(men), 'man', 'men')}{also}.", command.side

    def restore(self, change: Change) -> Told:
        command, title = self._owner(change)
        if not (battalions := command.battalions(change.subject)):
            raise NotApplied(f"{title} is out of the game, so it gains nothing", command.side)
        tolls = [command.force.tolls.get(battalion.id, UNHURT) for battalion in battalions]
        full = [battalion.men for battalion in battalions]
        armour = [battalion.vehicles for battalion in battalions]
        men = _given(change.gains or 0, [toll.men for toll in tolls], full)
        short = [toll.vehicles for toll in tolls]
        vehicles = _given(change.vehicles or 0, short, armour if any(armour) else full)
        for battalion, *gain in zip(battalions, men, vehicles, strict=True):
            command.restore(battalion, *gain)
        self.turn.commands[command.side] = self.turn.scenario.command(self.turn.state, command.side)
        return f"{title} gains {men_and_vehicles(sum(men), sum(vehicles))}.", command.side

    def add(self, change: Change) -> Told:
        turn, side = self.turn, str(change.side)
        unit = added_kind(change.add).model_validate(change.add)
        force, due = turn.commands[side].force, unit.arrives <= turn.state.day + 1
        if isinstance(unit, Asset):
            force.added_assets.append(unit)
        else:
            if due:
                self._need_room(turn.commands[side], unit.at, f"{unit.title} does not join")
            force.added_divisions.append(unit)
        command = turn.commands[side] = turn.scenario.command(turn.state, side)
        if not due:
            return f"{unit.title} will arrive on day {unit.arrives}.", side
        if isinstance(unit, Asset):
            return f"{unit.title} joins the army's assets.", side
        deploy(command, unit, unit.at)
        return f"{unit.title} joins at {turn.country.place(unit.at)}.", side

    def remove(self, change: Change) -> Told:
        (command, title), unit = self._owner(change), change.subject
        if unit in command.force.gone:
            raise NotApplied(f"{title} is already out of the game", command.side)
        command.strike_off([unit], "withdrawn")
        if division := command.army.division_of(unit):
            bury(self.turn, command, division, "withdrawn")
        return f"{title} is withdrawn from the campaign.", command.side

    def control(self, change: Change) -> Told:
        turn, at, side = self.turn, change.subject, str(change.side)
        place, name = turn.country.place(at), turn.scenario.campaign.side_name(side)
        if turn.commands[turn.scenario.campaign.enemy_of(side)].stack(at):
            raise NotApplied(f"{place} cannot pass to {name} while its enemy stands there")
        turn.control[at] = side
        return f"{place} passes to {name}.", PUBLIC

    def score(self, change: Change) -> Told:
        self.turn.state.forces[change.subject].awarded += change.points or 0
        return change.award(self.turn.scenario.campaign.side_name(change.subject)), PUBLIC

    def reveal(self, change: Change) -> Told:
        (command, title), division = self._owner(change), change.subject
        if not (at := command.force.positions.get(division)):
            raise NotApplied(f"{title} is not on the map, so it is not revealed")
        revealed, detail = self.turn.revealed, change.detail or "full"
        revealed[division] = max(detail, revealed.get(division, detail), key=_DETAILS.index)
        what = {
            "position": "An enemy division",
            "type": f"An enemy {command.army.divisions[division].symbol} division",
            "name": title,
            "full": f"{title}, with {counted(command.strength(division), 'man', 'men')},",
        }
        return f"{what[detail]} is reported at {self.turn.country.place(at)}.", str(change.to)

    def _owner(self, change: Change) -> tuple[Command, str]:
        """The command that has the unit, and the unit's title."""
        for command in self.turn.commands.values():
            if change.subject in command.army.units:
                return command, command.army.title(change.subject)
        raise NotApplied(f"{change.subject} never joined the campaign")

    def _need_room(self, command: Command, at: str, otherwise: str) -> None:
        if self.turn.control[at] != command.side:
            raise NotApplied(f"{otherwise}, since the enemy holds {at}", command.side)
        if not command.has_room(at):
            raise NotApplied(f"{otherwise}, since {at} is full", command.side)


def _shared(loss: int, strengths: list[int]) -> list[int]:
    return _in_proportion(min(loss, sum(strengths)), strengths)


def _given(gain: int, shortfalls: list[int], full: list[int]) -> list[int]:
    """First by what each battalion is short, and beyond that by its full strength."""
    back = _shared(gain, shortfalls)
    return list(map(add, back, _in_proportion(gain - sum(back), full)))


def _in_proportion(amount: int, weights: list[int]) -> list[int]:
    """Whole shares that add up exactly."""
    shares, left = [], sum(weights)
    for weight in weights:
        shares.append(amount * weight // left if left else 0)
        amount, left = amount - shares[-1], left - weight
    return shares

"""The GM's rulings, each told only to those who may know of it."""

from fieldpost.core.problems import counted, listed
from fieldpost.core.rulings import Change, Ruled, Rulings
from fieldpost.core.view import PUBLIC
from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.forces import Asset, Division
from fieldpost.rulesets.konrad.phases.dawn import deploy
from fieldpost.rulesets.konrad.phases.retreat import bury
from fieldpost.rulesets.konrad.phases.turn import Turn

_DETAILS = ("position", "type", "name", "full")


def announce(turn: Turn, rulings: Rulings) -> None:
    if rulings.weather:
        turn.state.weather = rulings.weather
        turn.events.append(Ruled(rulings.forecast, rulings.why, (PUBLIC,)))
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
            turn.events.append(Ruled(text, rulings.why, (side,)))
    if rulings.initiative:
        text = f"The first to move, in order: {', '.join(rulings.initiative)}."
        turn.events.append(Ruled(text, rulings.why, ()))


def apply_changes(turn: Turn, rulings: Rulings) -> None:
    for change in rulings.changes_in_order:
        before = len(turn.events)
        text, audiences = _VERBS[change.verb](turn, change)
        turn.events.insert(before, Ruled(text, change.why, audiences))


Told = tuple[str, tuple[str, ...]]
"""What a change did, and who may read it besides the umpire."""


def _owner(turn: Turn, unit: str) -> Command | None:
    return next((c for c in turn.commands.values() if unit in c.army.units), None)


def _barred(turn: Turn, command: Command, at: str) -> str | None:
    if turn.control[at] != command.side:
        return f"the enemy holds {at}"
    return None if command.has_room(at) else f"{at} is full"


def _move(turn: Turn, change: Change) -> Told:
    division, to = str(change.move), str(change.to)
    if not (command := _owner(turn, division)):
        return _never_added(division)
    title, at = command.army.title(division), command.force.positions.get(division)
    if not at:
        return f"Not applied: {title} is not on the map, so it cannot be moved.", (command.side,)
    if at != to:
        if reason := _barred(turn, command, to):
            return f"Not applied: {title} stays in {at}, since {reason}.", (command.side,)
        command.place(division, to)
    return f"{title} is moved to {turn.country.place(to)}.", (command.side,)


def _damage(turn: Turn, change: Change) -> Told:
    unit = str(change.damage)
    if not (command := _owner(turn, unit)):
        return _never_added(unit)
    title, battalions = command.army.title(unit), command.battalions(unit)
    if not battalions:
        return f"Not applied: {title} is out of the game, so it loses nothing.", (command.side,)
    men = _shared(change.loses or 0, [command.men(battalion) for battalion in battalions])
    vehicles = _shared(change.vehicles or 0, [command.vehicles(b) for b in battalions])
    for battalion, lost, wrecked in zip(battalions, men, vehicles, strict=True):
        command.lose(battalion, lost, wrecked)
    if division := command.army.division_of(unit):
        bury(turn, command, division)
    also = f" and {counted(sum(vehicles), 'vehicle')}" if sum(vehicles) else ""
    return f"{title} loses {counted(sum(men), 'man', 'men')}{also}.", (command.side,)


def _shared(loss: int, strengths: list[int]) -> list[int]:
    """A loss in proportion to strength, adding up exactly."""
    shares, left = [], sum(strengths)
    loss = min(loss, left)
    for strength in strengths:
        share = loss * strength // left if left else 0
        shares.append(share)
        loss, left = loss - share, left - strength
    return shares


def added_kind(change: Change) -> type[Division] | type[Asset]:
    return Asset if {"men", "mobility"} & set(change.add or ()) else Division


def _add(turn: Turn, change: Change) -> Told:
    side, unit = str(change.side), added_kind(change).model_validate(change.add)
    force, due = turn.commands[side].force, unit.arrives <= turn.state.day + 1
    if isinstance(unit, Asset):
        force.added_assets.append(unit)
    elif due and (reason := _barred(turn, turn.commands[side], unit.at)):
        return f"Not applied: {unit.title} does not join, since {reason}.", (side,)
    else:
        force.added_divisions.append(unit)
    command = turn.commands[side] = turn.scenario.command(turn.state, side)
    if not due:
        return f"{unit.title} will arrive on day {unit.arrives}.", (side,)
    if isinstance(unit, Asset):
        return f"{unit.title} joins the army's assets.", (side,)
    deploy(command, unit, unit.at)
    return f"{unit.title} joins at {turn.country.place(unit.at)}.", (side,)


def _remove(turn: Turn, change: Change) -> Told:
    unit = str(change.remove)
    if not (command := _owner(turn, unit)):
        return _never_added(unit)
    title = command.army.title(unit)
    if unit in command.force.gone:
        return f"Not applied: {title} is already out of the game.", (command.side,)
    command.strike_off([unit], "withdrawn")
    if division := command.army.division_of(unit):
        bury(turn, command, division, "withdrawn")
    return f"{title} is withdrawn from the campaign.", (command.side,)


def _control(turn: Turn, change: Change) -> Told:
    at, side = str(change.control), str(change.side)
    place, name = turn.country.place(at), turn.scenario.campaign.side_name(side)
    if turn.commands[turn.scenario.campaign.enemy_of(side)].stack(at):
        return f"Not applied: {place} cannot pass to {name} while its enemy stands there.", ()
    turn.control[at] = side
    return f"{place} passes to {name}.", (PUBLIC,)


def _score(turn: Turn, change: Change) -> Told:
    side, points = str(change.score), change.points or 0
    turn.state.forces[side].awarded += points
    return change.award(turn.scenario.campaign.side_name(side)), (PUBLIC,)


def _reveal(turn: Turn, change: Change) -> Told:
    division, detail = str(change.reveal), change.detail or "full"
    if not (command := _owner(turn, division)):
        return _never_added(division)
    listing, at = command.army.divisions[division], command.force.positions.get(division)
    if not at:
        return f"Not applied: {listing.title} is not on the map, so it is not revealed.", ()
    turn.revealed[division] = max(detail, turn.revealed.get(division, detail), key=_DETAILS.index)
    what = {
        "position": "An enemy division",
        "type": f"An enemy {listing.symbol} division",
        "name": listing.title,
        "full": f"{listing.title}, with {counted(command.strength(division), 'man', 'men')},",
    }
    return f"{what[detail]} is reported at {turn.country.place(at)}.", (str(change.to),)


def _never_added(unit: str) -> Told:
    return f"Not applied: {unit} never joined the campaign.", ()


_VERBS = {
    "move": _move,
    "damage": _damage,
    "add": _add,
    "remove": _remove,
    "control": _control,
    "score": _score,
    "reveal": _reveal,
}

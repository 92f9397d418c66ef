"""The reconnaissance phase: what each side sees, and so what the public does (GR15, GR28)."""

from collections.abc import Iterable

from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.rulesets.gettysburg.army import Army
from fieldpost.rulesets.gettysburg.battlefield import Battlefield
from fieldpost.rulesets.gettysburg.state import Glimpse, Position, Sighting
from fieldpost.rulesets.gettysburg.turn import Camp, Turn


def vantage_points(field: Battlefield, army: Army, position: Position) -> set[str]:
    """The side's squares that see two squares: those with cavalry, and hills."""
    at = position.at
    return field.lookouts.intersection(at.values()).union([at[u] for u in army.cavalry if u in at])


def in_contact(field: Battlefield, squares: Iterable[str], enemy: set[str]) -> list[str]:
    """Those of `squares` that touch one of the enemy's."""
    within_one = field.within_one
    return [square for square in squares if not within_one[square].isdisjoint(enemy)]


def reconnoitre(turn: Turn) -> None:
    objectives, state = turn.field.objectives, turn.state
    for camp in turn.camps.values():
        for square in camp.stacks:
            if square in objectives and (
                state.control.get(square) != camp.side
                or camp.position.control.get(square) != camp.side
            ):
                turn.credit(UMPIRE, state.control, square, camp.side)
                turn.credit(camp.side, camp.position.control, square, camp.side)
        _look(turn, camp)


def _look(turn: Turn, camp: Camp) -> None:
    field, now, enemy, position = turn.field, turn.state.turn, camp.enemy, camp.position
    own, vantage = set(camp.stacks), vantage_points(field, camp.army, position)
    oldest = now - turn.tables.rules.sightings_fade_after
    position.glimpses = {
        square: glimpse
        for square, glimpse in position.glimpses.items()
        if glimpse.turn >= oldest
        and field.within_one[square].isdisjoint(own)
        and (glimpse.turn == now or field.within_two[square].isdisjoint(vantage))
    }
    for square in sorted(enemy.stacks):
        if not field.within_one[square].isdisjoint(own):
            for unit in sorted(enemy.stacks[square]):
                position.seen[unit] = Sighting(square, now, enemy.strength[unit])
            if square in field.objectives:
                turn.credit(PUBLIC, turn.state.public_control, square, enemy.side)
        elif field.within_two[square].isdisjoint(vantage):
            continue
        elif square not in position.glimpses:
            position.glimpses[square] = Glimpse(now)
        if square in field.objectives:
            turn.credit(camp.side, position.control, square, enemy.side)

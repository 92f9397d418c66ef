"""The reconnaissance phase: what each side sees, and so what the public does (GR15, GR28)."""

from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.rulesets.gettysburg.model.known import vantage_points
from fieldpost.rulesets.gettysburg.model.state import Glimpse, Sighting
from fieldpost.rulesets.gettysburg.phases.turn import Camp, Turn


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
                camp.meet(unit, Sighting(square, now, enemy.strength[unit]))
            if square in field.objectives:
                turn.credit(PUBLIC, turn.state.public_control, square, enemy.side)
        elif field.within_two[square].isdisjoint(vantage):
            continue
        elif square not in position.glimpses:
            position.glimpses[square] = Glimpse(now)
        if square in field.objectives:
            turn.credit(camp.side, position.control, square, enemy.side)

"""Falling back one link, from a contact (M11) or a lost battle (M15)."""

from collections.abc import Collection

from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.phases.turn import Turn


def way_back(
    turn: Turn, army: Army, unit: str, wanted: str = "", leaving: Collection[str] = ()
) -> str | None:
    """MR10: where a force falls back to, if it can. Enemies that are `leaving` bar no place."""
    force, going, occupation = army.forces[unit], turn.going(army, unit), turn.occupation
    if not army.profile(unit).speed:
        return None
    behind_the_enemy = {
        turn.armies[side].forces[enemy].came_from
        for side, enemy in occupation.enemies(army.side, force.at)
        if enemy in turn.entered
    }
    free = [
        place
        for place in going.exits(force.at)
        if all(enemy in leaving for _, enemy in occupation.enemies(army.side, place))
    ]
    team, held = occupation.teams[army.side], army.position.control
    return min(
        free,
        key=lambda place: (
            place != wanted,
            place in behind_the_enemy,
            place != force.came_from,
            held.get(place) not in team,
            going.into(place)[force.at],
            turn.lot(f"{unit} for {place}"),
        ),
        default=None,
    )

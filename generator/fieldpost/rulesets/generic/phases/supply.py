"""M21: forces that can trace no way to their supplies waste away."""

from fieldpost.rulesets.generic.model.events import Starved
from fieldpost.rulesets.generic.model.tables import exact
from fieldpost.rulesets.generic.model.ways import Search
from fieldpost.rulesets.generic.phases.turn import Turn


def feed(turn: Turn) -> None:
    if not (supply := turn.tables.supply):
        return
    going, occupation = turn.ways.going(), turn.occupation
    places = turn.scenario.country.places
    depots = [key for key, place in places.items() if place.supplies]
    reach, part = exact(supply.range) * going.parts, exact(supply.loss) / 100
    turn.settle()
    for side, army in turn.armies.items():
        sources = [
            key
            for key in depots
            if side in places[key].supplies
            and turn.state.control.get(key) in occupation.teams[side]
        ]
        closed = {place for place in occupation.places if occupation.has_enemy(side, place)}
        search = Search(going, sources, closed)
        for unit, force in sorted(army.forces.items()):
            distance = search.distance(force.at)
            force.unsupplied = distance is None or distance > reach
            if force.unsupplied:
                lost = {
                    each: turn.rounded(f"hunger of {each}", part * army.strength(each))
                    for each in army.troops(unit)
                }
                for each in sorted(lost):
                    army.lose(each, lost[each], {})
                turn.events.append(Starved(side, unit, force.at, sum(lost.values())))
    turn.clear_away()

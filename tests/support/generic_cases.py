"""The table for the map campaign's rule cases.

A case gives `forces` by side, each as `id type strength place` or as in `forces.yaml`. It may give
`teams`, and keys for `campaign`, `map` and `rules`. A step has `orders` by side, `results` by
place, `rulings`, and `rolls` for the dice whose labels match. Without a `map` of its own it is:

    Ash - Birch - Cedar - Dale - Elm        - and | are roads, which cost 1
            :       |                       : is a track, which costs 2
           Fir    Glen                      Fir is a wood, and Dale a town
"""

from fieldpost.core.documents import Document
from fieldpost.core.problems import refuse_errors
from fieldpost.core.turn import NO_RULINGS, Submission
from fieldpost.rulesets.generic.phases.played import battle_in
from support.cases import CaseTable, by_name, whole
from support.games import LoadedDice, read_orders, scenario_of

PLACES = {
    "Ash": {"at": [100, 100]},
    "Birch": {"at": [200, 100]},
    "Cedar": {"at": [300, 100]},
    "Dale": {"at": [400, 100], "terrain": "town"},
    "Elm": {"at": [500, 100]},
    "Fir": {"at": [200, 200], "terrain": "wood"},
    "Glen": {"at": [300, 200]},
}
LINKS = [
    {"kind": "road", "path": ["Ash", "Birch", "Cedar", "Dale", "Elm"]},
    {"kind": "track", "path": ["Birch", "Fir"]},
    {"kind": "road", "path": ["Cedar", "Glen"]},
]
TYPES = {
    "foot": {"speed": 1},
    "light": {"speed": 2},
    "horse": {"speed": 3, "sight": 2},
    "guns": {"speed": 0.5, "sight": 0, "power": 4},
    "tank": {"speed": 2, "costs": {"wood": None, "track": None, "river": 4}},
    "fort": {"speed": 0},
}


def unit(written):
    if not isinstance(written, str):
        return written | {"units": [unit(each) for each in written.get("units", ())]}
    return dict(zip(("id", "type", "strength", "at"), written.split(), strict=False))


def scenario(case):
    teams, own = case.get("teams", {}), case.get("places", {})
    sides = {side: {"name": side.title(), "team": teams.get(side)} for side in case["forces"]}
    places = {name: place | own.get(name, {}) for name, place in PLACES.items()}
    campaign = {"format": 1, "title": "Case", "ruleset": "generic", "turns": 9, "sides": sides}
    return scenario_of(
        campaign=campaign | case.get("campaign", {}),
        map=case.get("map", {"places": places, "links": LINKS}),
        forces={side: list(map(unit, units)) for side, units in case["forces"].items()},
        rules={"types": TYPES} | case.get("rules", {}),
    )


def shown(table, name, audience="umpire"):
    return next((each for each in table.view(audience).units if each.id == name), None)


def sees(table, side):
    """Each other side's troops in a view, as `place: side name strength`, and then their age."""
    return sorted(
        f"{each.at}: {each.side} {each.name} {each.strength}".strip()
        + f", {each.age} old" * bool(each.age)
        for each in table.view(side).units
        if each.side != side and each.counter
    )


def battles(table, audience):
    return [
        f"{each.at}: {each.attacker} attacks {each.defender}, "
        + ("awaited" if each.awaited else f"{each.winner} holds" if each.winner else "a draw")
        for each in table.view(audience).battles
    ]


def letters(table, side):
    read = table.view(side).extra["letters"]
    return [f"{each['from']} to {each['to']}: {each['text']}" for each in read]


def told(table, wanted):
    """Those of the phrases that an audience's view does hold."""
    return {who: [w for w in words if w in repr(table.view(who))] for who, words in wanted.items()}


def not_told(table, wanted):
    found = told(table, wanted)
    return {who: [w for w in words if w not in found[who]] for who, words in wanted.items()}


def requests(table):
    waiting = table.ruleset.requests(table.scenario, table.state, {}, NO_RULINGS)
    return [f"{each.side}: {each.text}" for each in waiting]


class Table(CaseTable):
    facts = {
        "at": by_name(lambda table, name: (each := shown(table, name)) and each.at),
        "strength": by_name(lambda table, name: shown(table, name).extra["total"]),
        "counts": by_name(lambda table, name: shown(table, name).extra["counts"]),
        "order": by_name(lambda table, name: shown(table, name).extra["order"]),
        "forces": by_name(lambda table, side: sorted(table.state.sides[side].forces)),
        "formations": by_name(
            lambda t, side: sorted(t.loaded.order_reader(t.state, side).formations)
        ),
        "sees": by_name(sees),
        "watched": by_name(lambda table, side: table.view(side).watched),
        "battles": by_name(battles),
        "letters": by_name(letters),
        "control": by_name(lambda table, audience: table.view(audience).control),
        "score": by_name(lambda table, audience: table.view(audience).score),
        "casualties": by_name(lambda table, audience: table.view(audience).casualties),
        "told": told,
        "not_told": not_told,
        "requests": whole(requests),
        "waits": whole(lambda table: [q.what for q in table.outcome.questions]),
        "result": whole(lambda table: [*table.state.result.winners, table.state.result.level]),
    }

    def __init__(self, case):
        self.open(scenario(case), LoadedDice(case.get("rolls", {}), 0))

    def play(self, step):
        sides, turn = {}, self.state.turn + 1
        for side in self.loaded.sides:
            lines = step.get("orders", {}).get(side, ())
            orders, problems = read_orders(self.loaded, self.state, side, lines)
            refuse_errors(problems)
            sides[side] = Submission(orders)
        self.adjudicate(step, sides, lambda: LoadedDice(step.get("rolls", {}), turn))

    def answers(self, step):
        results, waiting = step.get("results", {}), self.outcome
        return {
            question.id: self.ruleset.read_results(
                self.scenario, waiting, question, Document("results.yaml", results[at])
            )
            for question in waiting.questions
            if (at := battle_in(waiting, question).at) in results
        }

"""What must hold in any game, with orders and rulings drawn at random."""

from random import Random

import pytest

from fieldpost.core.documents import Document
from fieldpost.core.plain import events_from_plain, events_to_plain, from_plain, to_plain
from fieldpost.core.problems import Refused, errors, refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Submission
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, read_orders, scenario_of
from support.generic_games import hex_campaign, random_lines


def random_rulings(loaded, state, rng):
    scenario, sides = loaded.scenario, sorted(loaded.sides)
    units, places = sorted(scenario.all_units(state)), sorted(scenario.country.places)
    kept = []
    for number in range(6):
        unit, place, side = rng.choice(units), rng.choice(places), rng.choice(sides)
        new, amount = f"N{state.turn}x{number}", rng.choice([1, 300, 9000])
        body = {"id": new, "type": "cavalry", "strength": 50}
        change = rng.choice(
            [
                {"move": unit, "to": place},
                {"damage": unit, "loses": amount, "counts": {"guns": 2}},
                {"restore": unit, "gains": amount, "counts": {"guns": 1}},
                {"add": body | rng.choice([{"at": place}, {"parent": unit}]), "side": side},
                {"remove": unit},
                {"control": place, "side": side},
                {"reveal": unit, "to": side},
                {"split": unit, "into": new, "strength": amount},
                *({"merge": unit, "into": other} for other in rng.sample(units, 3)),
                {"team": side, "to": rng.choice([*sides, "none"])},
                {"open": [place, rng.choice(places)]},
                {"cut": list(rng.choice(scenario.country.links).ends)},
            ]
        )
        document = Document("rulings.yaml", {"changes": [*kept, change | {"why": "chance"}]})
        try:
            rulings = document.read(Rulings)
            refuse_errors(loaded.ruleset.check_rulings(scenario, state, rulings, document))
        except Refused:
            continue
        kept = document.data["changes"]
    return Rulings.model_validate({"changes": kept})


def random_game(files, seed, with_rulings):
    loaded = scenario_of(**files)
    match = GameInMemory(loaded, SEED)
    while not match.standing.result:
        state, sides = match.outcome.state, {}
        for side in loaded.sides:
            lines = random_lines(loaded, state, side, Random(f"{seed} {side} {state.turn}"))
            sides[side] = Submission(read_orders(loaded, state, side, lines)[0])
        rng = Random(f"{seed} {state.turn}")
        rulings = random_rulings(loaded, state, rng) if with_rulings else Rulings()
        yield loaded, match.play(sides, rulings=rulings)


@pytest.mark.parametrize("seed", range(6))
def test_any_rulings_leave_a_game_that_is_stored_shown_and_ordered(seed):
    files = hex_campaign(5, 40, 6, seed, 8, shared_sight=bool(seed % 2))
    for loaded, outcome in random_game(files, seed, True):
        ruleset, state = loaded.ruleset, outcome.state
        assert from_plain(ruleset.state_type, to_plain(state)) == state
        assert events_from_plain(ruleset, events_to_plain(outcome.events)) == outcome.events
        for audience in loaded.audiences:
            ids = [unit.id for unit in ruleset.view(loaded.scenario, outcome, audience).units]
            assert len(set(ids) - {None}) == len(ids) - ids.count(None)
        for side in loaded.sides:
            reader = loaded.order_reader(state, side)
            form = ruleset.form(reader.known, reader.formations)
            lines = [f"{line.unit} {line.order}" for line in form if line.order]
            assert errors(read_orders(loaded, state, side, lines)[1]) == []
            army = reader.known.army
            assert all(army.force_of(u) or u in army.due for u in army.units if army.strength(u))


def relisted(files, rng):
    """The sides and units in another order. Each side's first force stays its headquarters."""

    def shuffled(things):
        return rng.sample(list(things), len(things))

    forces = {
        side: [
            unit | ({"units": unit["units"][::-1]} if "units" in unit else {})
            for unit in (units[0], *shuffled(units[1:]))
        ]
        for side, units in shuffled(files["forces"].items())
    }
    sides = dict(shuffled(files["campaign"]["sides"].items()))
    return files | {"forces": forces, "campaign": files["campaign"] | {"sides": sides}}


@pytest.mark.parametrize(("sides", "seed"), [(3, 0), (3, 1), (12, 2), (12, 3)])
def test_no_result_depends_on_the_order_in_which_sides_or_units_are_listed(sides, seed):
    files = hex_campaign(sides, 16 * sides, 8, seed, 6)
    for units in files["forces"].values():
        # A headquarters that is lost passes to the next listed, so this one is made to last.
        units[0] |= {"units": [], "type": "infantry", "strength": 90_000}
    games = (random_game(each, seed, False) for each in (files, relisted(files, Random(seed))))

    for (_, one), (_, other) in zip(*games, strict=True):
        assert one == other

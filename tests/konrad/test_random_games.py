"""Seeded random games keep the game's invariants."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from fieldpost.core.plain import events_from_plain, events_to_plain, from_plain, to_plain
from fieldpost.core.turn import Outcome
from fieldpost.rulesets.konrad.model.events import Fought, Marched, Retreated
from fieldpost.umpire.simulation.game_in_memory import GameInMemory
from support.games import SEED, scenario_of
from support.konrad_random import play_randomly, random_files

SEEDS = range(25)


@cache
def game(seed):
    rng = Random(seed)
    match = GameInMemory(scenario_of(**random_files(rng, divisions=8)), SEED)
    days = [match.outcome]
    while not match.standing.result:
        before = to_plain(match.outcome.state)
        play_randomly(match, rng)
        assert to_plain(days[-1].state) == before
        days.append(match.outcome)
    return match.loaded, days


def test_the_games_reach_every_kind_of_event_and_of_march():
    events = [event for seed in SEEDS for day in game(seed)[1] for event in day.events]
    kinds = {kind.__name__ for kind in game(0)[0].ruleset.event_types}

    assert kinds - {type(event).__name__ for event in events} == {"Late"}
    assert {e.cause for e in events if isinstance(e, Retreated)} == {"beaten", "unfit", "displaced"}
    marches = {event.outcome for event in events if isinstance(event, Marched)}
    assert marches >= {"moved", "took", "attacked", "pinned", "full", "cancelled"}


@pytest.mark.parametrize("seed", SEEDS)
def test_divisions_stand_two_at_most_on_their_own_ground_and_every_loss_is_counted(seed):
    loaded, days = game(seed)
    for day in days:
        control = loaded.scenario.control(day.state)
        assert (
            max(Counter(e.at for e in day.events if isinstance(e, Fought)).values(), default=1) == 1
        )
        for side, command in loaded.scenario.commands(day.state).items():
            force = command.force
            assert all(control[at] == side for at in force.positions.values())
            assert max(Counter(force.positions.values()).values(), default=0) <= 2
            assert max(Counter(force.attached.values()).values(), default=0) <= 2
            assert force.gone.keys().isdisjoint({*force.attached, *force.attached.values()})
            assert all(command.regiments(division) for division in force.positions)
            assert force.casualties == sum(toll.casualties for toll in force.tolls.values())
            for name, toll in force.tolls.items():
                battalion = command.army.battalions[name]
                assert 0 <= toll.men <= battalion.men and 0 <= toll.vehicles <= battalion.vehicles
                assert (toll.men == battalion.men) <= (name in force.gone)


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_stored_day_reads_back_the_same_and_the_public_knows_no_more_than_either_side(seed):
    loaded, days = game(seed)
    ruleset = loaded.ruleset
    for day in days:
        stored = Outcome(
            from_plain(ruleset.state_type, to_plain(day.state)),
            events_from_plain(ruleset, events_to_plain(day.events)),
        )
        assert stored == day
        public, *others = (ruleset.view(loaded.scenario, day, a) for a in loaded.audiences)
        assert not (public.units or public.fates or public.arrows or public.tables)
        for view in others:
            assert set(public.headlines) <= set(view.headlines)
            assert (view.control, view.score) == (public.control, public.score)
            assert [b.summary[:1] for b in view.battles] == [b.summary for b in public.battles]
            listed = {None}
            for unit in view.units:
                assert unit.parent in listed
                listed.add(unit.id)


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_a_side_sees_exactly_its_neighbours_and_names_only_those_it_has_fought(seed):
    loaded, days = game(seed)
    scenario, fought = loaded.scenario, set()
    for day in days:
        battles = [event for event in day.events if isinstance(event, Fought)]
        fought.update(*(party.divisions for battle in battles for party in battle.parties))
        for side, force in day.state.forces.items():
            near = {
                to for at in force.positions.values() for to in scenario.country.grid.beside[at]
            }
            there = day.state.forces[scenario.campaign.enemy_of(side)].positions.values()
            view = loaded.ruleset.view(scenario, day, side)
            seen = [u for u in view.units if u.side != side and u.echelon == "division"]

            assert sorted(u.at for u in seen if u.at in near) == sorted(
                a for a in there if a in near
            )
            assert {unit.id for unit in seen} <= {None, *fought}


@pytest.mark.parametrize("seed", SEEDS[:10])
def test_the_computer_writes_legal_orders_in_any_position(seed):
    loaded, days = game(seed)
    match = GameInMemory(loaded, SEED)
    for match.outcome in days[:-1]:
        for side, sent in match.submissions().items():
            reader = loaded.order_reader(match.outcome.state, side)
            problems = list(loaded.ruleset.check(reader.known, sent.orders, reader.formations))
            assert problems == []

"""The coming day: its weather, and what a side must decide."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Facts, Note, Outlook
from fieldpost.rulesets.konrad.model.known import Known, observe
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.model.tables import Tables
from fieldpost.rulesets.konrad.phases.sighting import seen_on

_NOTICE = 3
"""The days of warning that a side gets of a reinforcement, and of the end."""


def outlook(scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
    day, decisions = state.day + 1, list[Note]()
    if (left := scenario.campaign.turns - state.day) <= _NOTICE:
        words = "This is the last day." if left <= 1 else f"Only {left} days are left."
        decisions.append(Note(words, "KH13"))
    if audience in scenario.armies:
        known = observe(scenario, state, audience)
        for notes in (_dangers, _openings, _condition, _reinforcements):
            decisions += notes(known)
    weather = weather_facts(scenario.tables, rulings.weather or state.forecast)
    return Outlook(scenario.day_title(day), weather, tuple(decisions))


def weather_facts(tables: Tables, name: str) -> Facts:
    if not name:
        return ()
    weather = tables.weather_named(name)
    factors = {"attacks": weather.attack, "armour": weather.armour, "artillery": weather.artillery}
    effects = ", ".join(f"{what} at {f:.0%}" for what, f in factors.items() if f != 1)
    return (("Weather", name.capitalize() + f" ({effects})" * bool(effects)),)


def _seen_today(known: Known) -> set[str]:
    return seen_on(known.day - 1, known.command.force.contacts)


def _by_worth(known: Known) -> list[str]:
    return sorted(known.country.points, key=lambda at: -known.country.points[at])


def _dangers(known: Known) -> Iterator[Note]:
    command, country, enemy = known.command, known.country, _seen_today(known)
    for division in command.divisions:
        at = command.force.positions[division]
        if country.isolated(at, command.side, known.control):
            title = command.army.title(division)
            yield Note(f"{title} is isolated at {country.place(at)}: if beaten, it is lost.", "K60")
    exposed = [
        country.place(at)
        for at in _by_worth(known)
        if known.control[at] == command.side
        and not command.stack(at)
        and not enemy.isdisjoint(country.exits[at].values())
    ]
    if exposed:
        yield Note(f"The enemy is next to {listed(exposed)}, where you have no division.", "KH13")


def _openings(known: Known) -> Iterator[Note]:
    command, country, enemy = known.command, known.country, _seen_today(known)
    for at in _by_worth(known):
        near = [division for by in country.exits[at].values() for division in command.stack(by)]
        if near and known.control[at] != command.side and at not in enemy:
            worth = counted(country.points[at], "point")
            reach = f"within reach of {listed(near)}"
            yield Note(f"{country.place(at)}, an objective of {worth}, lies open {reach}.", "KH13")


def _condition(known: Known) -> Iterator[Note]:
    command, army, force = known.command, known.command.army, known.command.force
    if shattered := sorted(force.shattered, key=army.rank.__getitem__):
        yield Note(f"Shattered, and so in reserve today: {listed(shattered)}.", "KH7")
    steady = known.tables.morale.rally
    shaky = [
        r for r, morale in force.morale.items() if morale < steady and r not in force.shattered
    ]
    if shaky:
        shaky.sort(key=army.rank.__getitem__)
        yield Note(f"Close to shattering, and in need of rest: {listed(shaky)}.", "KH7")
    idle = [
        asset.id
        for asset in army.assets.values()
        if asset.id not in force.attached and command.at_hand(asset, known.day)
    ]
    if idle:
        yield Note(f"Idle until attached: {listed(idle)}.", "K42")


def _reinforcements(known: Known) -> Iterator[Note]:
    army, gone = known.command.army, known.command.force.gone
    arrivals = [(d.arrives, d.title, d.id) for d in army.divisions.values()]
    arrivals += ((a.arrives, a.title, a.id) for a in army.assets.values())
    for day, title, unit in sorted(arrivals):
        if known.day < day <= known.day + _NOTICE and unit not in gone:
            yield Note(f"{title} is due on day {day}.", "KH9")

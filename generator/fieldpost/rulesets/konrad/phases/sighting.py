"""KR29, KH12: what each side learns of the other. Nothing else writes a side's contacts."""

from collections.abc import Iterable
from dataclasses import replace

from fieldpost.rulesets.konrad.model.command import Command
from fieldpost.rulesets.konrad.model.country import Country
from fieldpost.rulesets.konrad.model.events import Sighted, Vanquished
from fieldpost.rulesets.konrad.model.state import Contact, Force
from fieldpost.rulesets.konrad.phases.turn import Turn


def watched(country: Country, force: Force) -> set[str]:
    """A side's own divisions' sectors, and those that share an edge with them."""
    own = set(force.positions.values())
    return own.union(*(country.grid.beside[at] for at in own))


def reconnoitre(turn: Turn) -> None:
    for side, command in turn.commands.items():
        _look(turn, command, turn.commands[turn.scenario.campaign.enemy_of(side)])


def report_sightings(turn: Turn) -> None:
    """Where the enemy has appeared since dawn, and where he is seen to be no longer."""
    today, in_order = turn.state.day, turn.country.in_order
    for side, force in turn.state.forces.items():
        before, now = (
            seen_on(today - 1, turn.contacts_at_dawn[side]),
            seen_on(today, force.contacts),
        )
        left = (
            at for at in (before - now) & watched(turn.country, force) if turn.control[at] != side
        )
        news = tuple(sorted(now - before, key=in_order)), tuple(sorted(left, key=in_order))
        if any(news):
            turn.events.append(Sighted(side, *news))


def seen_on(day: int, contacts: Iterable[Contact]) -> set[str]:
    return {contact.at for contact in contacts if contact.day == day and not contact.left}


def _look(turn: Turn, own: Command, enemy: Command) -> None:
    today, before = turn.state.day, _without_attackers(turn, enemy, own.force.contacts)
    in_sight = watched(turn.country, own.force)
    named = {contact.division: contact for contact in before if contact.division}
    named |= _met_in_battle(turn, enemy.side, named)
    for event in turn.events:
        if isinstance(event, Vanquished):
            named.pop(event.division, None)
    fresh = []
    for division, at in enemy.force.positions.items():
        detail = turn.revealed.get(division)
        if at not in in_sight and not detail:
            continue
        contact = Contact(at, today)
        if at in in_sight or detail != "position":
            contact = replace(contact, type=enemy.army.divisions[division].symbol)
        if detail == "full":
            regiments, men = tuple(enemy.regiments(division)), enemy.strength(division)
            contact = replace(contact, division=division, regiments=regiments, men=men)
        elif detail == "name" or (at in in_sight and division in named):
            regiments = named[division].regiments if division in named else ()
            contact = replace(contact, division=division, regiments=regiments)
        if contact.division:
            named.pop(division, None)
        fresh.append(contact)
    occupied = {contact.at for contact in fresh}

    def empty(at: str) -> bool:
        return at in in_sight or turn.control[at] == own.side

    lingering = [c for c in before if not (c.division or empty(c.at) or c.at in occupied)]
    lost = [replace(c, left=True) if empty(c.at) else c for c in named.values()]
    own.force.contacts = sorted(
        [*fresh, *lingering, *lost],
        key=lambda c: (turn.country.in_order(c.at), -c.day, c.division or "", c.type),
    )


def _without_attackers(turn: Turn, enemy: Command, contacts: list[Contact]) -> list[Contact]:
    """An unnamed contact that has attacked now has a name, and is not marked twice."""
    kept, named = list(contacts), {contact.division for contact in contacts}
    attacks = (battle.attack for battle in turn.battles if battle.attack.side == enemy.side)
    for division, start in (each for party in attacks for each in party.divisions.items()):
        at_dawn = Contact(start, turn.state.day - 1, enemy.army.divisions[division].symbol)
        if division not in named and at_dawn in kept:
            kept.remove(at_dawn)
    return kept


def _met_in_battle(turn: Turn, enemy: str, named: dict[str, Contact]) -> dict[str, Contact]:
    """The enemy divisions that fought today, with those of their regiments that were met."""
    army, met = turn.commands[enemy].army, dict[str, Contact]()
    for battle in turn.battles:
        party = battle.attack if battle.attack.side == enemy else battle.defence
        for division in party.divisions:
            earlier = met.get(division) or named.get(division)
            regiments = {r for r in party.seen if army.parent[r] == division}
            regiments.update(earlier.regiments if earlier else ())
            symbol = army.divisions[division].symbol
            met[division] = Contact(
                battle.at, turn.state.day, symbol, division, tuple(sorted(regiments))
            )
    return met

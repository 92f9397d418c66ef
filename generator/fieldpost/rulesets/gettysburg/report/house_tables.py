"""The house tables in force, for the campaign's rules page."""

from collections.abc import Iterator

from fieldpost.core.view import Note, Table
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.tables import Lookup, Tactic
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES
from fieldpost.rulesets.gettysburg.report.phrases import signed

_GROUND = {
    "contests": "as the die says",
    "yields": "given up, if there is a way out",
    "stands": "never given up",
}
_EFFECTS = ("Own losses", "Enemy losses", "Die, if from two squares", "Die, if meeting")


def house_tables(scenario: Scenario) -> Iterator[Table]:
    tables = scenario.tables
    yield from _tactics(tables)
    yield from _results(tables)
    yield Table(
        "Terrain",
        ("Terrain", "Adds to the die", "Sees two squares"),
        tuple(
            (name.capitalize(), signed(terrain.defence), "yes" if terrain.lookout else "no")
            for name, terrain in tables.rules.terrain.items()
        ),
        Note(f"An attack from more than one square adds {tables.rules.combat.flanked:+}.", "GH8"),
    )
    yield Table(
        "Movement points",
        ("Type", "Points"),
        tuple((kind.replace("-", " ").capitalize(), n) for kind, n in tables.movement.items()),
        Note("The map gives the cost of every line and corner.", "G2"),
    )
    if roads := scenario.field.roads.values():
        yield Table(
            "Roads",
            ("Road", "Enters at", "Leads to Washington"),
            tuple((r.name, r.path[0], "yes" if r.to_washington else "no") for r in roads),
            Note(
                f"Only the {scenario.campaign.side_name(scenario.invader)} side scores by leaving.",
                "G33",
            ),
        )


def _tactics(tables: Lookup) -> Iterator[Table]:
    yield Table(
        "Tactics matrix",
        ("Attack", *DEFENCES.titles.values()),
        tuple(
            (title, *map(signed, tables.attacks[tactic].against))
            for tactic, title in ATTACKS.titles.items()
        ),
        Note("The figure is added to the die, and low rolls favour the attacker.", "G18"),
    )
    yield Table(
        "The attacker's tactics",
        ("Tactic", *_EFFECTS),
        tuple(
            (f"{number} {title}", *_effects(tables.attacks[tactic]))
            for number, (tactic, title) in enumerate(ATTACKS.titles.items(), 1)
        ),
        Note("The last two need guns in or beside the square.", "G22"),
    )
    standing = tables.rules.combat.standing_costs
    yield Table(
        "The defender's tactics",
        ("Tactic", *_EFFECTS, "The square is"),
        tuple(
            (f"{number} {title}", *_effects(entry), _GROUND[entry.ground])
            for number, (tactic, title) in enumerate(DEFENCES.titles.items(), 1)
            for entry in [tables.defences[tactic]]
        ),
        Note(f"Standing where the die says to fall back costs {standing} more.", "GH4"),
    )


def _effects(tactic: Tactic) -> Iterator[str]:
    figures = tactic.own_losses, tactic.enemy_losses, tactic.if_flanked, tactic.if_meeting
    return map(signed, figures)


def _results(tables: Lookup) -> Iterator[Table]:
    combat, bombardment = tables.rules.combat, tables.rules.bombardment
    yield Table(
        "Combat results by odds",
        ("Modified die", *combat.odds),
        tuple((roll, *row) for roll, row in sorted(combat.rolls.items())),
        Note("Odds are rounded down. A roll beyond the table reads the nearest row.", "GH1"),
    )
    yield Table(
        "What the results mean",
        ("Code", "Result", "Winner", "Attacker loses", "Defender loses"),
        tuple(
            (code, result.name, result.winner, result.attacker_loses, result.defender_loses)
            for code, result in combat.results.items()
        ),
        Note("Losses are in combat points.", "GH2"),
    )
    yield Table(
        "Bombardment",
        ("Modified die", *(f"{least} or more" for least in bombardment.firepower)),
        tuple((roll, *row) for roll, row in sorted(bombardment.rolls.items())),
        Note("Combat points lost, by the value of all the guns that fire.", "GH3"),
    )

"""A campaign's `rules.yaml`, as tables for its rules page."""

from collections.abc import Iterable

from pydantic import BaseModel

from fieldpost.core.view import Note, Table
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.tables import Tables

_FACTORS = "A factor multiplies fire: 1 changes nothing."


def house_tables(scenario: Scenario) -> list[Table]:
    parts = (_from_the_source, _conditions, _quick_battle, _aftermath)
    return [table for part in parts for table in part(scenario.tables)]


def _table(title: str, columns: str, rows: Iterable[Iterable[object]], note: Note) -> Table:
    cells = tuple(tuple(f"{c:g}" if isinstance(c, float) else str(c) for c in row) for row in rows)
    return Table(title, tuple(columns.split("|")), cells, note)


def _described(figures: BaseModel) -> list[tuple[object, ...]]:
    fields = type(figures).model_fields
    return [(fields[key].description, value) for key, value in figures]


def _from_the_source(rules: Tables) -> list[Table]:
    rear, guns = rules.arrival.mob_rear, rules.arrival.def_forw
    arrivals = [("MOB-REAR", rear.from_turn, f"{rear.chance}%")]
    arrivals += (
        (f"Attacking DEF-FORW, {mobility}", guns.from_turn, f"{chance}%")
        for mobility, chance in guns
        if mobility != "from_turn"
    )
    each = Note("Each battalion rolls on every battle turn until it comes.", "KR7")
    shortfall = Note("In per cent of what a battalion is short.", "K54")
    return [
        _table("Arrival", "Order|From turn|Chance", arrivals, each),
        _table("Replacements", "For|Per cent", _described(rules.replacements), shortfall),
    ]


def _conditions(rules: Tables) -> list[Table]:
    total = sum(row.chance for row in rules.weather.values())
    weather = (
        (name, f"{row.chance / total:.0%}", row.attack, row.armour, row.artillery)
        for name, row in rules.weather.items()
    )
    terrain = (
        (name, row.defence, row.armour) if row.passable else (name, "impassable", "")
        for name, row in rules.terrain.items()
    )
    longer = Note("The last row also serves for any longer time.", "KH10")
    return [
        _table("Weather", "Weather|Chance|Attack|Armour|Artillery", weather, Note(_FACTORS, "KH1")),
        _table("Terrain", "Terrain|Defence|Armour", terrain, Note(_FACTORS, "KH2")),
        _table("Prepared positions", "Days dug|Factor", enumerate(rules.digging_in), longer),
    ]


def _quick_battle(rules: Tables) -> list[Table]:
    battle = rules.quick_battle
    fire = ((arm, row.man, row.vehicle, row.exposure) for arm, row in rules.fire.items())
    exposure = Note("Exposure multiplies a battalion's losses.", "KH4")
    rounds = Note(
        f"A battle has {battle.rounds} rounds. Defenders who begin out of position reach the "
        f"fight in round {battle.in_position}.",
        "KH3",
    )
    losses = Note("Losses grow with the square root of the odds against.", "KH5")
    odds = ((row.odds, f"{row.chance}%") for row in battle.odds)
    between = Note("Between two rows the chance lies in proportion.", "KH6")
    return [
        _table("Fire", "Type|A man|A vehicle|Exposure", fire, exposure),
        _table("Modifiers", "For|Factor", _described(battle.modifiers), Note(_FACTORS, "KH4")),
        _table("The luck of a round", "Die|Factor", enumerate(battle.luck, 1), rounds),
        _table("Losses", "Item|Figure", _described(battle.losses), losses),
        _table("Odds", "Attacker's fire to defender's|Attacker wins", odds, between),
    ]


def _aftermath(rules: Tables) -> list[Table]:
    victory = rules.victory
    scoring = Note(
        f"An objective's points count \u00d7 {victory.held} for its first owner and \u00d7 "
        f"{victory.captured} for its captor. Every {victory.men_per_point:,} enemy casualties "
        "score one more.",
        "KH13",
    )
    morale = Note("A regiment starts at 100.", "KH7")
    return [
        _table("Morale", "Item|Figure", _described(rules.morale), morale),
        _table("Victory", "Level|Lead in points", victory.levels.items(), scoring),
    ]

"""The tables in force, for the campaign's rules page."""

from collections.abc import Iterator

from fieldpost.core.problems import listed
from fieldpost.core.view import Note, Table
from fieldpost.rulesets.orbat.model.scenario import Scenario
from fieldpost.rulesets.orbat.model.state import KIND_NAMES
from fieldpost.rulesets.orbat.model.tables import Card, Tables
from fieldpost.rulesets.orbat.report.phrases import FACES

_CALLED = {str(kind): name for kind, name in KIND_NAMES.items()} | {"team": "any Team"}


def house_tables(scenario: Scenario) -> Iterator[Table]:
    tables = scenario.tables
    yield from (_dice(tables), _units(tables), _figures(tables), _terrain(tables))
    if scenario.campaign.activation == "cards":
        rows = tuple(_card(tables, card) for card in tables.cards)
        columns = ("Card", "Copies", "Leader", "Calls", "They")
        yield Table("Order cards", columns, rows, Note("Each side has this deck.", "OH11"))


def _dice(tables: Tables) -> Table:
    dice = tables.dice
    rows: tuple[tuple[str | Note, ...], ...] = (
        (Note("Order", "O7"), *(KIND_NAMES[face] for face in dice.order)),
        (Note("ABC", "O7"), *dice.abc),
        (Note("Tank", "O28"), *dice.tank),
        (Note("Combat", "O22"), *(FACES[face] for face in dice.combat)),
        (Note("Armour", "OR12"), *(FACES[face] for face in dice.armour)),
        (Note("Medic", "O24"), *dice.medic),
    )
    return Table("The dice", ("Die", *"123456"), rows)


def _units(tables: Tables) -> Table:
    reach = tables.ranges
    weapons = {
        "team": f"{reach.team:g}; grenades {reach.grenade:g}, against tanks {reach.anti_tank:g}",
        "tank": f"cannon {reach.cannon:g}, machine gun {reach.tank_mg:g}",
        "medic": "unarmed",
    }
    rows = tuple(
        (name, f"{tables.moves.of(kind):g}", weapons.get(kind) or f"{reach.longest(kind):g}")
        for kind, name in KIND_NAMES.items()
    )
    note = Note("In centimetres, from centre to centre.", "OR7")
    return Table("Moves and ranges", ("Unit", "Move", "Range"), rows, note)


def _figures(tables: Tables) -> Table:
    far, needs = tables.distances, tables.needs
    rows = (
        (Note("Between markers, at most", "O13"), f"{far.between_markers:g} cm"),
        (Note("A marker's fields reach", "O14"), f"{far.around_marker:g} cm"),
        (Note("Nobody is hidden below", "O19"), f"{far.no_hiding:g} cm"),
        (Note("A machine gun's spread", "O27"), f"{far.mg_spread:g} cm"),
        (Note("The medic's reach", "OR9"), f"{far.medic_reach:g} cm"),
        (Note("A carrying medic moves", "O25"), f"{tables.moves.carrying:g} cm"),
        (Note("A withdrawal", "O6"), f"{tables.moves.withdrawal:g} cm"),
        (Note("Sight into a wood or building", "OH7"), f"{far.sight_into:g} cm"),
        (Note("Sight passes bocage within", "OH7"), f"{far.behind_cover:g} cm of either stand"),
        (Note("A hedge or wall covers those within", "OH8"), f"{far.behind_cover:g} cm"),
        (Note("A bullet passes cover on", "OH8"), f"{needs.cover} or more"),
        (Note("A tank finds infantry in ruins on", "O30"), f"{needs.ruins} or more"),
        (Note("A track is mended on", "O32"), f"{needs.mend_track} or more"),
        (Note("Armour hits that destroy a tank", "O31"), str(tables.tank_hits)),
        (Note("Turns that an old sighting is kept", "OH12"), str(tables.turns_remembered)),
    )
    return Table("Distances and rolls", ("What", "Figure"), rows)


def _terrain(tables: Tables) -> Table:
    terrain = tables.terrain
    effects = (
        (Note("Blocks sight", "OH7"), terrain.blocks_sight),
        (Note("Gives cover", "OH8"), terrain.gives_cover),
        (Note("Counts as ruins", "O30"), terrain.counts_as_ruins),
        (Note("Stops tanks", "OH6"), terrain.stops_tanks),
    )
    rows = tuple((effect, listed(kinds) or "nothing") for effect, kinds in effects)
    return Table("Terrain", ("Effect", "Terrain"), rows)


def _card(tables: Tables, card: Card) -> tuple[str | int, ...]:
    command = tables.command.cmd if card.leader == "cmd" else tables.command.sgt
    return (
        card.name,
        card.copies,
        f"{KIND_NAMES[card.leader]}: {command.units} units within {command.ruler:g} cm",
        listed([_CALLED.get(call, f"Team {call}") for call in card.calls]),
        "withdraw" if card.disturbance else "act",
    )

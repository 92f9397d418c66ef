"""The set-up sheet, from which two people could play the battle. A side gets only its half."""

from collections.abc import Iterator
from typing import Any

from fieldpost.core.problems import counted
from fieldpost.core.view import Note, Table
from fieldpost.rulesets.konrad.model.compass import SPOKEN
from fieldpost.rulesets.konrad.model.events import Fought, Group, Party, Placing
from fieldpost.rulesets.konrad.report.witness import Witness

_COLUMNS = ("Order", "Battalion", "Men", "Vehicles", "Comes on")


def setup(party: Party) -> Iterator[dict[str, Any]]:
    for group in party.groups:
        for placing in group.battalions:
            yield {
                "unit": placing.unit,
                "chance": placing.chance,
                "from_turn": placing.from_turn,
                "area": placing.area,
                "deployment": group.deployment,
                "loaded": placing.loaded,
                "prepared": placing.prepared,
                "off_board": placing.off_board,
            }


def sheet(witness: Witness, battle: Fought) -> Iterator[Table]:
    if own := witness.own(battle):
        yield Table("The battlefield", ("Item", "Setting"), tuple(_battlefield(witness, battle)))
        yield from (_half(witness, battle, party) for party in own)


def _battlefield(witness: Witness, battle: Fought) -> Iterator[tuple[str, str | Note]]:
    country = witness.scenario.country
    yield "Sector", Note(f"{witness.place(battle.at)}, 10 km square, north at the top", "K16")
    yield "Terrain", country.terrain_name[battle.at]
    yield "Weather", f"{witness.weather}, by {'night' if battle.night else 'day'}"
    for division, edge in sorted(battle.edges.items()):
        river = country.river_between(battle.attack.divisions[division], battle.at)
        yield f"{division} enters", f"by the {SPOKEN[edge]} edge{', across a river' * river}"
    first = SPOKEN[next(iter(battle.edges.values()))]
    yield "The defender", Note(f"sets up in the half away from the {first} edge", "K51")
    if len(set(battle.edges.values())) > 1:
        shared = "the defender sets up first, at least 1 km from any attacker's edge"
        yield "If both sides have one area", Note(shared, "KH16")
    yield "HQs", Note("The main HQ stays off the map. A forward HQ usually comes on.", "K27")
    for party in witness.own(battle):
        for division, days in party.dug_in.items():
            yield f"{division} has dug", Note(f"for {counted(days, 'day')}", "KH10")


def _half(witness: Witness, battle: Fought, party: Party) -> Table:
    arms = witness.commands[party.side].army.battalions
    rows = tuple(
        (
            "" if number else Note(f"{group.unit}: {group.order}", group.rule),
            f"{placing.unit} ({arms[placing.unit].type}, {arms[placing.unit].mobility})",
            placing.men,
            placing.vehicles or "",
            _entrance(placing, group, party is battle.attack),
        )
        for group in party.groups
        for number, placing in enumerate(group.battalions)
    )
    role = "attacking" if party is battle.attack else "defending"
    return Table(f"{witness.scenario.campaign.side_name(party.side)}, {role}", _COLUMNS, rows)


def _entrance(placing: Placing, group: Group, attacking: bool) -> str | Note:
    """Where the area is not the one that was ordered, it cites the rule that shifted it."""
    if not placing.area:
        return "Fires from off the board" if placing.off_board else "Does not appear"
    when = "Turn" if placing.chance == 100 else f"{placing.chance}% a turn from turn"
    state = "loaded" if placing.loaded else "prepared" if placing.prepared else "not loaded"
    text = f"{when} {placing.from_turn}, in {placing.area}, {state}"
    mode, *middle = group.order.split("-")
    if not middle or middle[-2] == placing.area:
        return text
    if attacking:
        return Note(text, "KR14" if mode == "DEF" else "KR10")
    if group.rule == "K35":
        return Note(text, "K35")
    return Note(f"{text}; drawn back from {middle[-2]}", "KR13")

"""What an audience is told of the open turn."""

from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.rulings import Rulings
from fieldpost.core.view import Note, Outlook
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model.column import column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State


def outlook(scenario: Scenario, state: State, rulings: Rulings, audience: str) -> Outlook:
    turn = state.turn + 1
    first = "whoever hands in first"
    if rulings.initiative:
        first = f"{scenario.campaign.side_name(rulings.initiative[0])}, by a ruling"
    conditions = (("Turn", f"{turn} of {scenario.campaign.turns}"), ("First to move", first))
    decisions = _decisions(Known(scenario, state, audience)) if audience in scenario.sides else ()
    return Outlook(scenario.title(turn), conditions, tuple(decisions))


def _decisions(known: Known) -> Iterator[Note]:
    field, position = known.field, known.position

    def names(units: list[str]) -> str:
        return listed([known.name(unit) for unit in units])

    if position.owed:
        owed = counted(position.owed, "combat point")
        yield Note(f"You must send {owed} to Washington: choose, or the referee will.", "G34")
    if known.turn == known.last_turn:
        yield Note("This is the last turn. Each objective counts for whoever held it last.", "G30")
    entries = grouped((known.at[unit], unit) for unit in position.entering)
    for square, units in entries.items():
        yield Note(f"Entering at {square}, with one movement point spent: {names(units)}.", "GR26")
    front = [at for at in known.stacks if not field.within_one[at].isdisjoint(known.in_sight)]
    if known.at.get(known.army.headquarters) in front:
        name = known.name(known.army.headquarters)
        yield Note(f"{name} is next to the enemy, and is captured if his escort falls.", "GR12")
    if front:
        places = listed([field.label(square) for square in field.in_order(front)])
        yield Note(f"The enemy is next to {places}: choose how to defend.", "G23")
    for square, guns in known.targets().items():
        firepower = sum(known.strength[gun] for gun in guns)
        harm = any(known.tables.bombardment_losses(firepower, field.terrain[square].defence))
        caveat = "" if harm else ", but would need more guns to do any harm"
        yield Note(f"{names(guns)} can bombard {field.label(square)}{caveat}.", "G20")
    due = [each for each in column(known.army, position) if each.turn <= known.turn + 1]
    if due and known.turn < known.last_turn:
        who = listed([f"{known.name(each.unit)} ({each.road})" for each in due])
        yield Note(f"Due next turn, if there is room on the road: {who}.", "GR22")

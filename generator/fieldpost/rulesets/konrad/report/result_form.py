"""The form for a played battle's result (KH11). A side reports only its own losses (KR30)."""

from collections.abc import Iterator

from fieldpost.core.answer_forms import (
    AnswerForm,
    Button,
    Buttons,
    Combatant,
    Field,
    Losses,
    Strength,
    Ticks,
)
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.view import Note
from fieldpost.rulesets.konrad.model.events import Fought, Party
from fieldpost.rulesets.konrad.model.scenario import Scenario
from fieldpost.rulesets.konrad.model.state import State
from fieldpost.rulesets.konrad.phases.played import DRAW, QUICK, battle_in
from fieldpost.rulesets.konrad.report.sheets import sheet
from fieldpost.rulesets.konrad.report.witness import Witness

_HALF = Note("Give your own losses. The other side gives its own, and must agree who holds.")


def result_form(
    scenario: Scenario, waiting: Outcome[State], question: Question, audience: str
) -> AnswerForm | None:
    witness = Witness(scenario, waiting, audience)
    battle = battle_in(waiting, question)
    if not (own := witness.own(battle)):
        return None
    regiments = [g.unit for party in own for g in party.groups if g.unit != g.division]
    fields: tuple[Field, ...] = (
        Buttons(f"Who holds {battle.at} at the end?", tuple(_holders(scenario, battle))),
        Losses("Losses", "losses", tuple(u for party in own for u in _combatants(witness, party))),
        Ticks("Shattered", "shattered", tuple((each, witness.title(each)) for each in regiments)),
    )
    title = f"Result of the {'night ' * battle.night}battle at {witness.place(battle.at)}"
    return AnswerForm(
        title, fields, _HALF if len(own) == 1 else None, tuple(sheet(witness, battle))
    )


def _holders(scenario: Scenario, battle: Fought) -> Iterator[Button]:
    attacker, defender = (scenario.campaign.side_name(party.side) for party in battle.parties)
    yield Button(attacker, f"holds: {battle.attack.side}", "The attack takes the sector.")
    yield Button(defender, f"holds: {battle.defence.side}", "The attack is beaten off.")
    yield Button("Draw", f"holds: {DRAW}", "The defender keeps the sector.")
    yield Button("Leave it to the dice", f"{QUICK}: true", "It was not played out.", final=True)


def _combatants(witness: Witness, party: Party) -> Iterator[Combatant]:
    side = witness.scenario.campaign.side_name(party.side)
    for group in party.groups:
        heading = "HQ of " * (group.unit == group.division) + witness.title(group.unit)
        for placing in group.battalions:
            if placing.chance or placing.off_board:
                vehicles = (Strength("vehicles", placing.vehicles),) * bool(placing.vehicles)
                strengths = (Strength("men", placing.men), *vehicles)
                yield Combatant(placing.unit, placing.unit, side, strengths, heading)

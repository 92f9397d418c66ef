"""What became of each unit's standing order."""

from collections import Counter
from collections.abc import Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import Fate, Note
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.orbat.model import events
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import length, roughly
from fieldpost.rulesets.orbat.model.state import Unit
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder, task
from fieldpost.rulesets.orbat.report.phrases import IDLE, sentence, times
from fieldpost.rulesets.orbat.report.witness import Deed, Witness

_UNREMARKABLE = ("nothing-to-do", "no-target", "no-route", "nobody-to-help")


def fates(witness: Witness) -> Iterator[Fate]:
    if not witness.turn:
        return
    ordered = {event.unit: event for event in witness.of(events.Ordered)}
    refused = {event.unit: event for event in witness.of(events.Unchanged)}
    calls = Counter(unit for activation in witness.activations for unit in activation.units)
    deeds = grouped(
        (witness.unit(d.firer).id if isinstance(d, events.Shot) else d.unit, d)
        for d in witness.deeds
    )
    struck = {witness.unit(shot.target).id for shot in witness.shots}
    for platoon in witness.platoons.values():
        for unit in platoon.units.values():
            if not (platoon.living(unit) or calls[unit.id] or unit.id in {*ordered, *struck}):
                continue
            line = _order(platoon, unit, ordered.get(unit.id))
            outcome = _outcome(witness, platoon, unit, calls[unit.id], deeds.get(unit.id, []))
            if fault := refused.get(unit.id):
                text = f"Its old order stood: {fault.why}. {outcome.text}"
                outcome = Note(text, fault.rule or "OR2")
            yield Fate(unit.id, line, outcome)


def _order(platoon: Platoon, unit: Unit, ordered: events.Ordered | None) -> str:
    """Fieldpost 1.0 recorded only new orders. Of the others, the half about fire is still known."""
    if ordered:
        return str(StandingOrder(unit, ordered.plan)) + " (as before)" * ordered.kept
    known = f"; {task(unit, platoon.plan(unit))}" if platoon.living(unit) else ""
    return f"{unit.id}: carry on{known}"


def _outcome(witness: Witness, platoon: Platoon, unit: Unit, calls: int, deeds: list[Deed]) -> Note:
    moves = [deed for deed in deeds if isinstance(deed, events.Moved)]
    shots = sum(isinstance(deed, events.Shot) for deed in deeds)
    tended = sum(isinstance(deed, events.Tended) for deed in deeds)
    done, rule = [], "O28" if unit.kind == "tank" else "O8"
    if moves:
        far = round(sum(length(move.path) for move in moves))
        done.append(f"moved {far} cm to {witness.table.describe(roughly(moves[-1].path[-1]))}")
    if markers := sum(move.markers for move in moves):
        done.append(f"left {counted(markers, 'marker')}")
    if shots:
        done.append(f"fired {counted(shots, 'shot')}")
    if tended:
        done.append(f"tended {counted(tended, 'wounded stand')}")
    if any(isinstance(deed, events.Recovered) for deed in deeds):
        done.append("brought his patient back")
    busy = bool(done)
    for reason, count in Counter(d.reason for d in deeds if isinstance(d, events.Idle)).items():
        if not busy or reason not in _UNREMARKABLE:
            done.append(IDLE[reason].text + f" ({times(count)})" * (count < calls))
            rule = IDLE[reason].rule or rule
    if calls:
        text = listed([f"was activated {times(calls)}", *done])
    else:
        text, rule = "was not activated" + f", but {listed(done)}" * busy, "OR2"
    text = sentence(f"{witness.name(unit.id)} {text}")
    if not platoon.living(unit):
        text += " The unit is lost."
    elif route := platoon.plan(unit).route:
        text += f" Still to go: {round(length((platoon.centre(unit), *route)))} cm."
    return Note(text, rule)

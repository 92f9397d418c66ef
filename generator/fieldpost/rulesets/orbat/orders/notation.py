"""Reading a line of orders. What it cannot be sure of, it refuses."""

from dataclasses import replace

from fieldpost.core.words import Misread, Words, fold
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.state import Plan, Unit
from fieldpost.rulesets.orbat.orders import prose
from fieldpost.rulesets.orbat.orders.clauses import Clauses
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder, task
from fieldpost.rulesets.orbat.orders.route import refuse_doubtful_numbers

_PASS = ("pass", "no orders", "no changes", "no change", "carry on", "all carry on")


def parse(known: Known, words: Words, scope: frozenset[str]) -> list[StandingOrder] | None:
    units = _addressees(known, words)
    if not units:
        if words.take(*_PASS) and not words:
            return []
        words.position = 0
        prose.refuse_unless_prose(known, words)
        return None
    words.heads = units[0].id * (len(units) == 1 and not words)
    if not prose.meant_as_an_order(known, words, units[0]):
        return None
    try:
        refuse_doubtful_numbers(words)
        clauses = Clauses(known, words, units[0])
        return [StandingOrder(unit, _plan(known, words, unit, clauses)) for unit in units]
    except Misread as fault:
        fault.formations = tuple(unit.id for unit in units if known.platoon.living(unit))
        raise


def _addressees(known: Known, words: Words) -> list[Unit]:
    """One unit, or several before a colon."""
    own = known.vocabulary.own
    head, colon, _ = words.written.text.partition(":")
    before_colon = len(fold(head)) if colon else 0
    try:
        first = words.name(own) or (words.take("the") and words.name(own))
    except Misread:
        if colon or prose.has_orders_words(known, words):
            raise
        return []
    units = [first] if first else []
    while units and words.position < before_colon:
        start = words.position
        words.take("and")
        if not (unit := words.name(own)):
            words.position = start
            break
        units.append(unit)
    return units


def _plan(known: Known, words: Words, unit: Unit, said: Clauses) -> Plan:
    """OH2: a line replaces the whole order, unless it says `carry on`."""
    if not known.platoon.living(unit):
        raise Misread(f"{unit.id} is no longer on the table", "remove the line")
    medic = unit.kind == "medic"
    if medic and said.firing and not said.firing.hold_fire:
        raise Misread(f"{unit.id} is a medic, and does not fire", "write help anyone", "O24")
    if said.helping and not medic:
        raise Misread(f"{unit.id} is no medic", "send the medic to the wounded", "O24")
    old, usual = known.platoon.plan(unit), Plan(helps=medic)
    left_out = old if said.carry_on else usual
    moving, duty = said.moving, said.helping if medic else said.firing
    if not moving and old.route != left_out.route:
        fix = 'add "carry on" to keep its route, or "stay" if that is meant'
        words.warn(f"this also halts {unit.id}, which is on its way", fix, "OH2")
    if not duty and task(unit, old) != task(unit, left_out):
        message = f'this also changes {unit.id} from "{task(unit, old)}" to "{task(unit, usual)}"'
        words.warn(message, "write out whichever is meant", "OH2")
    way = moving or left_out
    rush = way.rush and unit.kind not in ("tank", "medic")  # neither chooses between move and fire
    return replace(duty or left_out, route=way.route, rush=rush)

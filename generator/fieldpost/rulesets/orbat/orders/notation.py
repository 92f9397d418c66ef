"""Reading a line of orders. What it cannot be sure of, it refuses."""

import re
from dataclasses import replace

from fieldpost.core.problems import nearest, quoted, suggest
from fieldpost.core.words import Misread, Words, fold
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.state import Plan, Unit
from fieldpost.rulesets.orbat.orders.clauses import KEYWORDS, Clauses
from fieldpost.rulesets.orbat.orders.route import refuse_doubtful_numbers
from fieldpost.rulesets.orbat.orders.standing import StandingOrder, task

_PASS = ("pass", "no orders", "no changes", "no change", "carry on", "all carry on")
_MILITARY = frozenset(
    (
        *KEYWORDS,
        *("attack", "attacks", "assault", "charge", "hide", "follow", "follows", "cover", "defend"),
        *("retreat", "withdraw", "moves", "goes", "fires", "stays", "holds", "helps", "rushes"),
        *("cancel", "ignore", "instead"),
    )
)
_EVERYDAY = frozenset(("go", "help", "stay", "hold", "wait", "stop", "take", "carry", "run"))
"""Orders' words that a covering note uses too. It takes more to make a line look like an order."""
_POINT = re.compile(r"(?<![\d,])\d{1,3} ?, ?\d{1,3}(?![\d,])")


def parse(known: Known, words: Words) -> list[StandingOrder] | None:
    units = _addressees(known, words)
    if not units:
        if words.take(*_PASS) and not words:
            return []
        words.position = 0
        _refuse_a_stray_order(known, words)
        return None
    if not _meant_as_an_order(known, words, units[0]):
        return None
    try:
        refuse_doubtful_numbers(words)
        clauses = Clauses(known, words, units[0].id)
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
        if colon or _has_orders_words(known, words):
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


def _has_orders_words(known: Known, words: Words) -> bool:
    rest = words.rest
    return (
        not _MILITARY.isdisjoint(rest)
        or bool(_POINT.search(words.written.text))
        or any(known.table.places.leading(rest[i : i + 20])[0] for i in range(len(rest)))
        or any(nearest(word, KEYWORDS, 0.75) for word in rest[:1])
    )


def _meant_as_an_order(known: Known, words: Words, unit: Unit) -> bool:
    """`Sergeant Miller` is a signature, and `A good evening` a greeting."""
    named = words.all[: words.position]
    by_id = named == fold(unit.id) and len("".join(named)) > 1 and named != fold(unit.name)
    return by_id or ":" in words.written.text or _has_orders_words(known, words)


def _refuse_a_stray_order(known: Known, words: Words) -> None:
    """A line that begins with no unit of this side may still be meant as an order."""
    text, own = words.written.text, known.vocabulary.own
    head, colon, _ = text.partition(":")
    addressed = bool(colon) and 0 < len(fold(head)) <= 4
    military = _MILITARY.intersection(words.all)
    close = own.nearest(words.all)
    placed = bool(_POINT.search(text)) or words.mentions(known.table.places)
    named = any(
        length and words.all[i : i + length] != ("a",)
        for i in range(len(words.all))
        for length in [own.leading(words.all[i : i + 20])[0]]
    )
    begins = words.all[0] in _MILITARY - _EVERYDAY or (
        len(words.all) <= 3 and words.all[-1] in ("stay", "fire", "help", "hold")
    )
    verb_follows = addressed and not _MILITARY.isdisjoint(words.all[len(fold(head)) :][:1])
    if not (
        begins
        or verb_follows
        or (military and (placed or named or close))
        or (placed and (addressed or close))
        or _POINT.match(text)
    ):
        return
    units = [unit.id for unit in known.platoon.in_play()]
    if addressed or (close and not begins):
        said = head if addressed else words.all[0]
        fix = f"did you mean {close}?" if close else suggest(said, units)
        raise Misread(f"you have no unit {quoted(said)}", fix, "O2")
    fix = f"write it as {next(iter(units), 'UNIT')}: move 45,60, or put # before a note"
    raise Misread(f"{quoted(text)} looks like an order, but begins with no unit", fix, "OR2")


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

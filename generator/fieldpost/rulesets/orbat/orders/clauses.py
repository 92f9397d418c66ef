"""What follows a unit's name in an order: where it goes, and whom it fires on or helps."""

import re
from dataclasses import replace

from fieldpost.core.problems import nearest, quoted
from fieldpost.core.words import Misread, Words, fold
from fieldpost.rulesets.orbat.model.known import Known
from fieldpost.rulesets.orbat.model.state import Plan, Unit
from fieldpost.rulesets.orbat.model.vocabulary import KINDS
from fieldpost.rulesets.orbat.orders.kinds import task
from fieldpost.rulesets.orbat.orders.route import centimetres, no_place, read_route

_MOVE = ("move", "go", "advance", "drive", "take")
_RUSH = ("rush", "run", "dash")
_STAY = ("stay put", "stay", "stand fast", "halt", "stop", "wait", "hold position")
_HOLD_FIRE = ("hold fire", "hold your fire", "cease fire", "do not fire", "dont fire")
_FIRE = ("fire", "open fire", "shoot", "engage")
_HELP = ("help", "heal", "tend")
_CARRY_ON = ("carry on", "continue", "no change", "as before", "pass")

KEYWORDS = (
    *(*_MOVE, *_RUSH, *_HELP),
    *("stay", "halt", "stop", "wait", "hold", "fire", "shoot", "engage", "carry", "continue"),
)

_HOLD_THEN_FIRE = re.compile(r"hold\s*[,;.]\s*fire", re.IGNORECASE)
_HINTS = {
    **dict.fromkeys(("?", "/", "or"), "the umpire cannot choose for you, so say which"),
    "attack": 'write "move" and a place, or "fire at" and a target',
    "hide": 'a unit hides whenever it moves, and "hold fire" keeps it hidden',
    "follow": 'write "move" and a place: the unit finds the markers that lead there',
    "withdraw": 'write "rush" and the place to fall back to',
    "retreat": 'write "rush" and the place to fall back to',
}


class Clauses:
    """Each part is a plan that holds that part alone, or None if the line leaves it out."""

    def __init__(self, known: Known, words: Words, unit: Unit) -> None:
        self._known, self._words, self._unit = known, words, unit.id
        self._example = f"{unit.id}: move 45,60; {task(unit, known.platoon.plan(unit))}"
        self.moving: Plan | None = None
        self.firing: Plan | None = None
        self.helping: Plan | None = None
        self.carry_on = False
        if not words:
            raise Misread(
                f"{unit.id} is given no order", f"write {unit.id}: carry on, or give it one"
            )
        while words:
            self._clause(joined=bool(words.take("and then", "and", "then", "but")))

    def _clause(self, joined: bool) -> None:
        words, table = self._words, self._known.table
        two_orders = _HOLD_THEN_FIRE.search(words.written.text)
        if words.take(*_CARRY_ON):
            self.carry_on = True
        elif not two_orders and words.take(*_HOLD_FIRE):
            limited = words.take("until within", "until")
            self._fire(Plan(within=self._range()) if limited else Plan(hold_fire=True))
        elif joined and self.moving and words.take(*_STAY, "hold"):
            words.take("there")  # as it would anyway, once it has arrived
        elif words.take(*_STAY):
            self._move(Plan())
        elif words.take("hold"):
            self._move(Plan(read_route(words, table)))
        elif verb := words.take(*_MOVE, *_RUSH):
            if not (route := read_route(words, table)):
                raise no_place(words, table)
            self._move(Plan(route, rush=verb in _RUSH))
        elif words.take(*_FIRE):
            aim = self._target()
            self._fire(replace(aim, within=self._range()) if words.take("within") else aim)
        elif words.take(*_HELP):
            self._once(self.helping, "whom to help")
            self.helping = self._patient()
        elif not (self.firing or self.helping) and (route := read_route(words, table)):
            self._move(Plan(route))
        else:
            raise self._unread()

    def _once(self, earlier: Plan | None, what: str) -> None:
        if earlier:
            raise Misread(f"the order for {self._unit} says twice {what}", "keep one", "OH2")

    def _move(self, plan: Plan) -> None:
        self._once(self.moving, "where to go")
        self.moving = plan

    def _fire(self, plan: Plan) -> None:
        self._once(self.firing, "how to fire")
        self.firing = plan

    def _range(self) -> float:
        reach = centimetres(self._words)
        if reach is None or not 1 <= reach <= 1000:
            message = "a range must be from 1 to 1,000 cm"
            raise Misread(message, "write it as fire at will within 20", "OH2")
        return round(reach, 1)

    def _target(self) -> Plan:
        words, enemy = self._words, self._known.vocabulary.enemy
        if words.take("at will"):
            return Plan()
        aimed = words.take("at", "on")
        if enemy.leading(words.rest)[0] < 2 and words.take("any"):
            aimed, unit = "any", None
        elif not (unit := words.name(enemy)):
            words.take("the enemy", "the", "enemy", "their")
            unit = words.name(enemy)
        if unit:
            return Plan(target=unit.id)
        if kind := words.name(KINDS):
            return Plan(target_kind=kind)
        if not aimed:
            return Plan()
        close = enemy.nearest(words.rest) or KINDS.nearest(words.rest)
        fix = "name a unit that you have identified, or write fire at any mg, or fire at will"
        message = f"you know of no target {quoted(' '.join(words.rest[:3]))}"
        raise Misread(
            message if words else "the order does not say whom to fire at",
            f"did you mean {close}?" if close else fix,
            "OR19",
        )

    def _patient(self) -> Plan:
        words = self._words
        if words.take("nearby"):
            return Plan()
        if words.take("anyone", "the wounded", "wounded", "all"):
            return Plan(helps=True)
        unit = words.name(self._known.vocabulary.own)
        return Plan(helps=True, patient=unit.id if unit else None)

    def _unread(self) -> Misread:
        words, unit = self._words, self._unit
        rest = words.rest or fold("and")
        close = nearest(rest[0], KEYWORDS, 0.7) or self._known.table.places.nearest(rest)
        close = close or (self._known.vocabulary.own.nearest(rest) if self.helping else None)
        fix = f"write it as {self._example}"
        if self._known.vocabulary.own.leading(rest)[0]:
            fix = "give each unit a line, or list the units before a colon"
        elif close and fold(close) != rest[: len(fold(close))]:
            fix = f"did you mean {close}?"
        message = f"cannot read {quoted(' '.join(rest))} in the order for {unit}"
        return Misread(message, _HINTS.get(rest[0], fix), "OH2")

"""Playing an ORBAT rule case.

A case gives `german` (whose edge is north) and `soviet`, each with `units`, and perhaps `orders`
and `markers`. A unit is its id, type, letter if a Team, and place. `marked` puts tokens on stands,
or `dead`. `terrain` lists a kind and its points. `campaign`, `rules`, `objectives` and `rulings`
are as in a campaign's files. A side that is left out has one medic in a far corner.

`activate` lists the units that act, in order, and `dice` must then give every roll. Without it the
turn is played in full, and the dice that are not given fall as they may. `then` lists later turns,
each with its own `activate`, `orders` by side, `dice` and `rulings`.
"""

import re
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

from fieldpost.core.dice import Dice
from fieldpost.core.problems import refuse_errors
from fieldpost.core.turn import Submission
from fieldpost.rulesets.orbat.model.events import Activated, Idle, Shot
from fieldpost.rulesets.orbat.model.ruler import written
from fieldpost.rulesets.orbat.model.state import Marker
from fieldpost.rulesets.orbat.orders.kinds import StandingOrder
from fieldpost.rulesets.orbat.phases import sequence
from fieldpost.rulesets.orbat.phases.action import act, drive
from fieldpost.rulesets.orbat.phases.sighting import reconnoitre
from fieldpost.rulesets.orbat.phases.turn import Turn
from support.cases import CaseTable, by_name, whole
from support.games import SEED, read_orders, scenario_of

SIDES = {"german": "north", "soviet": "south"}
KEYS = {
    *("rule", "title", "german", "soviet", "marked", "terrain", "objectives", "campaign", "rules"),
    *("opening", "activate", "dice", "rulings", "then", "expect"),
}
_BYSTANDERS = {"german": ["GX medic 0,0"], "soviet": ["SX medic 90,120"]}
_LINES = ("road", "railway", "hedge", "bocage", "wall", "stream")
_FLAGS = {"V": "visible", "W": "wounded", "G": "grounded", "T": "track_lost", "R": "ricochet"}


class ListedDice(Dice):
    """Each kind of die gives the listed rolls in turn."""

    def __init__(self, listed, turn, strict):
        super().__init__(SEED, turn)
        self.left, self.strict = {die: list(rolls) for die, rolls in listed.items()}, strict

    def roll(self, label, faces=6):
        fair = super().roll(label, faces)
        rolls = self.left.get(re.match(r"(?:step \d+, )?(\w+)", label)[1])
        assert rolls or not self.strict, f"the case gives no roll for {label}"
        return int(rolls.pop(0)) if rolls else fair


def point(text):
    return tuple(float(figure) for figure in text.split(","))


def loaded(case):
    features = {"areas": [], "lines": []}
    for kind, *points in map(str.split, case.get("terrain", ())):
        group, key = ("lines", "path") if kind in _LINES else ("areas", "outline")
        features[group].append({"kind": kind, key: [point(each) for each in points]})
    return scenario_of(
        campaign={
            "format": 1,
            "title": "A case",
            "ruleset": "orbat",
            "turns": 10,
            "sides": {side: {"name": side.title(), "edge": edge} for side, edge in SIDES.items()},
            **case.get("campaign", {}),
        },
        map={"objectives": case.get("objectives", {"Farm": {"at": [85, 5]}}), **features},
        forces={
            side: [_unit(text) for text in case.get(side, {}).get("units", _BYSTANDERS[side])]
            for side in SIDES
        },
        rules=case.get("rules"),
    )


def _unit(text):
    name, kind, *letter, at = text.split()
    return {"id": name, "type": kind, "at": point(at), "letter": next(iter(letter), None)}


class Table(CaseTable):
    """A case's position, and the turns played from it."""

    def __init__(self, case):
        assert set(case) <= KEYS
        dice = ListedDice({"opening": [case.get("opening", 1)]}, 0, strict=True)
        self.open(loaded(case), dice)
        self.events, self.warnings = [], []
        for stand, marks in case.get("marked", {}).items():
            self._mark(self.stands[stand], marks.split())
        for side, force in self.state.forces.items():
            if (markers := case.get(side, {}).get("markers")) is not None:
                force.markers = [Marker(point(at), force.stands[0].id) for at in markers]
        for audience, known in self.state.intelligence.items():
            self.state.intelligence[audience] = replace(known, sightings=(), met=())
        reconnoitre(Turn(self.scenario, self.state, dice))

    @staticmethod
    def steps(case):
        orders = {side: case.get(side, {}).get("orders", ()) for side in SIDES}
        *earlier, last = case | {"orders": orders, "expect": {}}, *case.get("then", ())
        return [*earlier, last | {"expect": case.get("expect", {})}]

    @classmethod
    def played(cls, case):
        table = cls(case)
        for step in cls.steps(case):
            table.play(step)
        return table

    @property
    def stands(self):
        return {stand.id: stand for force in self.state.forces.values() for stand in force.stands}

    def _mark(self, stand, marks):
        for mark in marks:
            if mark == "dead":
                stand.lost = "died"
            elif mark.startswith("A"):
                stand.hits = len(mark)
            else:
                setattr(stand, _FLAGS[mark], True)

    def play(self, turn):
        sides = {}
        for side in SIDES:
            lines = turn.get("orders", {}).get(side, ())
            orders, problems = read_orders(self.loaded, self.state, side, lines)
            refuse_errors(problems)
            sides[side], self.warnings = Submission(orders), self.warnings + problems
        listed = dict(turn.get("dice", {}))
        deck = [card.name for card in self.scenario.tables.cards for _ in range(card.copies)]
        listed["card"] = [deck.index(name) + 1 for name in listed.get("card", ())]
        scripted = "activate" in turn
        dice = ListedDice(listed, self.state.turn + 1, strict=scripted)
        script = patch.object(sequence, "alternate", _activating(turn.get("activate")))
        with script if scripted else nullcontext():
            self.adjudicate(turn, sides, lambda: dice)
        assert not any(dice.left.values()), f"these dice were never rolled: {dice.left}"
        self.events += self.outcome.events


def _activating(units):
    def alternate(turn, first):
        for name in units:
            (platoon,) = (each for each in turn.platoons.values() if name in each.units)
            unit, turn.step = platoon.units[name], turn.step + 1
            if unit.kind == "tank":
                drive(turn, platoon, unit)
            else:
                turn.events.append(Activated(turn.step, platoon.side, (), (name,)))
                act(turn, platoon, unit)

    return alternate


def unit(table, name):
    (platoon,) = (p for p in table.scenario.platoons(table.state).values() if name in p.units)
    return platoon, platoon.units[name]


def place(table, name):
    if name in table.stands:
        return written(table.stands[name].at)
    platoon, team = unit(table, name)
    return written(platoon.centre(team))


def tokens(table, name):
    return table.stands[name].lost or " ".join(table.stands[name].tokens)


def order(table, name):
    platoon, ordered = unit(table, name)
    return StandingOrder(ordered, platoon.plan(ordered)).text


def seen(table, audience):
    return [
        f"{piece.id or piece.name} {written(piece.at)}" + f" age {piece.age}" * bool(piece.age)
        for piece in table.view(audience).units
        if piece.side != audience and piece.counter
    ]


def each(table, kind, describe):
    return [describe(event) for event in table.events if isinstance(event, kind)]


BY_NAME = {
    "at": place,
    "tokens": tokens,
    "order": order,
    "markers": lambda table, side: [written(m.at) for m in table.state.forces[side].markers],
    "sees": seen,
    "control": lambda table, audience: table.view(audience).control,
    "score": lambda table, audience: list(table.view(audience).score.values()),
    "casualties": lambda table, audience: list(table.view(audience).casualties.values()),
    "reported": lambda table, audience: [fate.order for fate in table.view(audience).fates],
    "rulings": lambda table, audience: [ruling.text for ruling in table.view(audience).rulings],
}
WHOLE = {
    "shots": lambda t: each(t, Shot, lambda s: f"{s.firer} > {s.target} {s.weapon} {s.effect}"),
    "idle": lambda t: each(t, Idle, lambda idle: f"{idle.unit} {idle.reason}"),
    "activated": lambda t: each(t, Activated, lambda event: " ".join(event.units)),
    "result": lambda t: t.state.result and f"{t.state.result.winner} {t.state.result.level}",
    "warnings": lambda t: [problem.rule for problem in t.warnings],
}
Table.facts = {key: by_name(fact) for key, fact in BY_NAME.items()}
Table.facts |= {key: whole(fact) for key, fact in WHOLE.items()}

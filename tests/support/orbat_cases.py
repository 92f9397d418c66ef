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
from fieldpost.core.documents import Document
from fieldpost.core.problems import refuse_errors
from fieldpost.core.rulings import Rulings
from fieldpost.core.turn import Inputs, Submission
from fieldpost.rulesets.orbat.model.events import Activated
from fieldpost.rulesets.orbat.model.state import Marker
from fieldpost.rulesets.orbat.phases import sequence
from fieldpost.rulesets.orbat.phases.action import act, drive
from fieldpost.rulesets.orbat.phases.sighting import reconnoitre
from fieldpost.rulesets.orbat.phases.turn import Turn
from support.games import SEED, read_orders, scenario_of

SIDES = {"german": "north", "soviet": "south"}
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


class Table:
    """A case's position, and the turns played from it."""

    def __init__(self, case):
        self.loaded = loaded(case)
        self.ruleset, self.scenario = self.loaded.ruleset, self.loaded.scenario
        dice = ListedDice({"opening": [case.get("opening", 1)]}, 0, strict=True)
        self.outcome = self.ruleset.opening(self.scenario, dice)
        self.events, self.warnings = [], []
        for stand, marks in case.get("marked", {}).items():
            self._mark(self.stands[stand], marks.split())
        for side, force in self.state.forces.items():
            if (markers := case.get(side, {}).get("markers")) is not None:
                force.markers = [Marker(point(at), force.stands[0].id) for at in markers]
        for audience, known in self.state.intelligence.items():
            self.state.intelligence[audience] = replace(known, sightings=(), met=())
        reconnoitre(Turn(self.scenario, self.state, dice))

    @classmethod
    def played(cls, case):
        table = cls(case)
        orders = {side: case.get(side, {}).get("orders", ()) for side in SIDES}
        for turn in ({**case, "orders": orders}, *case.get("then", ())):
            table.play(turn)
        return table

    @property
    def state(self):
        return self.outcome.state

    @property
    def stands(self):
        return {stand.id: stand for force in self.state.forces.values() for stand in force.stands}

    def view(self, audience):
        return self.ruleset.view(self.scenario, self.outcome, audience)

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
        document = Document("rulings.yaml", turn.get("rulings"))
        rulings = document.read(Rulings)
        refuse_errors(self.ruleset.check_rulings(self.scenario, self.state, rulings, document))
        listed = dict(turn.get("dice", {}))
        deck = [card.name for card in self.scenario.tables.cards for _ in range(card.copies)]
        listed["card"] = [deck.index(name) + 1 for name in listed.get("card", ())]
        scripted = "activate" in turn
        dice = ListedDice(listed, self.state.turn + 1, strict=scripted)
        script = patch.object(sequence, "alternate", _activating(turn.get("activate")))
        with script if scripted else nullcontext():
            inputs = Inputs(sides, rulings=rulings)
            self.outcome = self.ruleset.adjudicate(self.scenario, self.state, inputs, dice)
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

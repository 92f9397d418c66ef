"""Reading the result of a battle that was played out (M13)."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from fieldpost.core.documents import Address, Document, FileModel, Plain
from fieldpost.core.problems import Problem, listed, quoted, refuse_errors, suggest
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.words import fold
from fieldpost.gamekit.losses import part_of, share_in
from fieldpost.rulesets.generic.model.events import Engaged, Fought, Share
from fieldpost.rulesets.generic.model.files import DRAW, QUICK, without_separators
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import State
from fieldpost.rulesets.generic.phases.played import STRENGTH, battle_in

LONGEST_REPORT = 4000
_NUMBER = re.compile(r"[0-9]{1,9}")


def _by_measure(written: Any) -> Any:
    measures = written if isinstance(written, dict) else {STRENGTH: written}
    return {
        key: str(loss) if isinstance(loss, int) else loss or "0" for key, loss in measures.items()
    }


class Results(FileModel):
    at: str | None = None
    holds: str | None = None
    losses: Annotated[
        dict[str, Annotated[dict[str, str], BeforeValidator(_by_measure)]],
        BeforeValidator(lambda losses: losses or {}),
    ] = {}
    retreat: str | dict[str, str | None] | None = None
    report: str | None = Field(None, max_length=LONGEST_REPORT)


def read_results(
    scenario: Scenario, waiting: Outcome[State], question: Question, reply: Document
) -> Plain:
    return ResultReader(scenario, waiting.state, battle_in(waiting, question), reply).read()


class ResultReader:
    def __init__(self, scenario: Scenario, state: State, battle: Fought, reply: Document) -> None:
        self.scenario, self.state, self.battle, self.reply = scenario, state, battle, reply
        self.results, self.forces = reply.read(Results), battle.forces
        self.problems: list[Problem] = []

    def read(self) -> Plain:
        results, battle = self.results, self.battle
        if results.at and self.scenario.country.find(results.at) != battle.at:
            message = f"this result is for {quoted(results.at)}, and the battle is at {battle.at}"
            refuse_errors([self.reply.problem(("at",), message, "use that battle's own form")])
        holds, losses = self._holder(), self._losses()
        if holds == QUICK and (losses or results.retreat):
            fix = "name the side that holds the field, or leave the rest empty"
            self._fault(("holds",), "the battle is marked quick, but it also has a result", fix)
        retreat = self._retreats(holds) if holds and holds != QUICK else {}
        if holds in battle.sides:
            shares = (s for e in self.forces if e.side in battle.team(holds) for s in e.shares)
            if all(losses.get(s.unit, {}).get(STRENGTH) == s.strength for s in shares):
                self._fault(("holds",), f"{holds} has nobody left to hold the field", "correct it")
        refuse_errors(sorted(self.problems, key=lambda problem: problem.source))
        report = (results.report or "").strip()
        read = {"holds": holds, "losses": losses, "retreat": retreat, "report": report}
        return {key: value for key, value in read.items() if value}

    def _fault(self, at: Address, message: str, fix: str) -> None:
        self.problems.append(self.reply.problem(at, message, fix, "M13"))

    def _holder(self) -> str:
        sides, written = self.battle.sides, self.results.holds or ""
        names = {fold(self.scenario.campaign.side_name(side)): side for side in sides}
        names |= {fold(word): word for word in (*sides, DRAW, QUICK)}
        if fold(written) not in names:
            message = f"{quoted(written)} is not in this battle" if written else "holds is empty"
            self._fault(("holds",), message, f"write {listed([*sides, DRAW, QUICK], 'or')}")
        return names.get(fold(written), "")

    def _losses(self) -> dict[str, dict[str, int]]:
        """A force's percentage stands for each of its units that has no line of its own."""
        shares = {share.unit: share for engaged in self.forces for share in engaged.shares}
        named = {engaged.force: engaged.shares for engaged in self.forces}
        named |= {unit: [share] for unit, share in shares.items()}
        ids, losses = {fold(unit): unit for unit in named}, {}
        given = self.results.losses.items()
        for written, measures in sorted(given, key=lambda item: ids.get(fold(item[0])) in shares):
            at = ("losses", written)
            if not (unit := ids.get(fold(written))):
                message = f"{quoted(written)} is no unit in this battle"
                self._fault(at, message, suggest(written, shares))
            elif len(named[unit]) > 1 and not all("%" in each for each in measures.values()):
                self._fault(at, f"{unit} is several units", "give each its line, or a percentage")
            else:
                for share in named[unit]:
                    if lost := self._lost(at, share, measures):
                        losses[share.unit] = lost
        return dict(sorted(losses.items()))

    def _lost(self, at: Address, share: Share, measures: Mapping[str, str]) -> dict[str, int]:
        """A percentage alone takes its part of the guns and the like too."""
        has, lost = {STRENGTH: share.strength, **share.counts}, {}
        if list(measures) == [STRENGTH] and "%" in measures[STRENGTH]:
            measures = dict.fromkeys(has, measures[STRENGTH])
        for name, written in measures.items():
            number = without_separators(written)
            if name not in has:
                self._fault(at, f"{share.unit} has no {quoted(name)}", suggest(name, has))
            elif (part := share_in(written)) is None and not _NUMBER.fullmatch(number):
                self._fault(at, f"{quoted(written)} is no loss", "write one such as 300 or 15%")
            else:
                lost[name] = int(number) if part is None else part_of(has[name], part)
                if lost[name] > has[name] or (part or 0) > 1:
                    message = f"{share.unit} cannot lose {written} of its {name}"
                    self._fault(at, message, f"write {has[name]} at most")
        return {name: lost[name] for name in has if lost.get(name)}

    def _retreats(self, holds: str) -> dict[str, str]:
        written, battle = self.results.retreat, self.battle
        losers = [e for e in self.forces if holds != DRAW and holds not in battle.team(e.side)]
        wanted = {None: written} if isinstance(written, str) else written or {}
        retreats: dict[str, str] = {}
        for who, where in sorted(wanted.items(), key=lambda item: item[0] not in battle.sides):
            at = ("retreat", who) if who else ("retreat",)
            forces = [e for e in losers if not who or fold(who) in (fold(e.side), fold(e.force))]
            if not where:
                continue
            if not forces:
                message = f"{quoted(who)} has not lost this battle" if who else "nobody retreats"
                self._fault(at, message, "remove it")
            elif not (place := self.scenario.country.find(where)):
                self._fault(at, *self.scenario.country.lacks(where))
            else:
                retreats |= {e.force: place for e in forces if self._can_go(at, e, place)}
        return dict(sorted(retreats.items()))

    def _can_go(self, at: Address, engaged: Engaged, place: str) -> bool:
        exits = self._exits(engaged)
        if place not in exits:
            fix = f"write {listed(exits, 'or')}" if exits else "remove it, and it surrenders"
            self._fault(at, f"{engaged.force} cannot retreat to {place}", fix)
        return place in exits

    def _exits(self, engaged: Engaged) -> list[str]:
        """A place with a battle of its own may yet be freed."""
        state, team = self.state, self.state.team(engaged.side)
        going = self.scenario.ways(state).going(share.type for share in engaged.shares)
        fought = {place for place, sides in state.shared.items() if set(sides) & set(team)}
        enemies = (position for side, position in state.sides.items() if side not in team)
        held = {force.at for position in enemies for force in position.forces.values()}
        return sorted(set(going.exits(self.battle.at)) - (held - fought))

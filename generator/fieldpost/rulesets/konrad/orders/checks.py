"""The rules that a division's orders must keep."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fieldpost.core.problems import NOWHERE, Problem, Severity, Source, listed
from fieldpost.rulesets.konrad.model.compass import ALONG, SPOKEN, on_edge
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders import kinds
from fieldpost.rulesets.konrad.orders.assets import attachment_problems


def check(
    known: Known, orders: Sequence[kinds.KonradOrder], scope: frozenset[str]
) -> Iterator[Problem]:
    plans = kinds.plans_of(orders)
    for division in known.command.divisions:
        if division in scope or division in plans:
            yield from _Inspection(known, division, plans.get(division) or kinds.Plan()).problems()
    yield from attachment_problems(known, [o for o in orders if isinstance(o, kinds.Attachment)])


@dataclass(slots=True)
class _Inspection:
    known: Known
    division: str
    plan: kinds.Plan

    def problems(self) -> Iterator[Problem]:
        yield from self.shattered_regiments_rest()
        yield from self.moves_one_way()
        regiments = self.known.command.regiments(self.division)
        if missing := [regiment for regiment in regiments if regiment not in self.plan.regiments]:
            yield self.every_regiment_has_an_order(missing)
            return
        yield from self.keeps_a_reserve()
        yield from self.keeps_a_regiment_in_the_line()
        yield from self.attacks_by_night()

    def problem(
        self, source: Source, message: str, fix: str, rule: str, severity: Severity = "error"
    ) -> Problem:
        return Problem(source, message, fix, rule, severity, (self.division,))

    def every_regiment_has_an_order(self, missing: list[str]) -> Problem:
        """K7."""
        verb = "has" if len(missing) == 1 else "have"
        message = f"{listed(missing)} of {self.division} {verb} no order"
        rests = missing[0] in self.known.command.force.shattered
        fix = f"add a line such as {missing[0]}: {kinds.RESERVE if rests else kinds.STAND_FAST}"
        return self.problem(NOWHERE, message, fix, "K7")

    def shattered_regiments_rest(self) -> Iterator[Problem]:
        """K25."""
        for regiment, order in self.plan.regiments.items():
            if regiment in self.known.command.force.shattered and order.posture != kinds.RESERVE:
                message = f"{regiment} is shattered, and can only be in reserve"
                yield self.problem(order.source, message, f"try {regiment}: RES", "K25")

    def moves_one_way(self) -> Iterator[Problem]:
        """K31, and K15 and KR27 for each move."""
        movers = sorted(self.plan.movers, key=lambda order: order.source)
        for order in movers:
            first, posture, regiment = movers[0], order.posture, order.regiment
            way = first.posture.direction
            mended = posture._replace(direction=way, area=on_edge(posture.area, way))
            if posture.direction != way:
                message = (
                    f"{regiment} moves {SPOKEN[posture.direction]}, but {first.regiment} "
                    f"({first.source.seen_from(order.source)}) moves {SPOKEN[way]}. "
                    "A division moves one way"
                )
                yield self.problem(order.source, message, f"try {regiment}: {mended}", "K31")
            elif posture.area not in ALONG[way]:
                areas = listed(ALONG[way], "or")
                message = (
                    f"{regiment} moves {SPOKEN[way]}, so its area is {areas}, not {posture.area}"
                )
                yield self.problem(order.source, message, f"try {regiment}: {mended}", "K15")
        if movers:
            yield from self.stays_on_the_map(movers[0].posture.direction, movers[0].source)

    def stays_on_the_map(self, way: str, source: Source) -> Iterator[Problem]:
        country, at = self.known.country, self.known.command.force.positions[self.division]
        if way in country.exits[at]:
            return
        ways = listed(list(country.exits[at]), "or")
        fix = f"move {ways}, or stay" if ways else "stay"
        if to := country.grid.step(at, way):
            message = f"{self.division} cannot enter {to}, which is impassable"
            yield self.problem(source, message, fix, "KH2")
        else:
            message = f"{self.division} is in {at}, so a move {SPOKEN[way]} leaves the map"
            yield self.problem(source, message, fix, "KR27")

    def keeps_a_reserve(self) -> Iterator[Problem]:
        """K29: a division of two or more regiments holds one back."""
        orders = self.plan.regiments.values()
        if len(orders) > 1 and all(order.posture != kinds.RESERVE for order in orders):
            last = max(orders, key=lambda order: order.source)
            message = f"{self.division} has no regiment in reserve"
            fix = f"hold one back, such as {last.regiment}: RES"
            yield self.problem(last.source, message, fix, "K29")

    def keeps_a_regiment_in_the_line(self) -> Iterator[Problem]:
        """K30, unless all are shattered (KR15)."""
        orders = self.plan.regiments
        if any(order.posture != kinds.RESERVE for order in orders.values()):
            return
        if fit := self.known.command.fit(self.division):
            message = f"{self.division} has nothing but reserves"
            yield self.problem(
                orders[fit[0]].source, message, f"try {fit[0]}: {kinds.STAND_FAST}", "K30"
            )

    def attacks_by_night(self) -> Iterator[Problem]:
        """K57."""
        night, known = self.plan.night, self.known
        if not night:
            return
        if not (movers := self.plan.movers):
            message = f"{self.division} attacks by night, but none of its regiments moves"
            fix = "give one a MOB order with a direction, or remove this line"
            yield self.problem(night.source, message, fix, "K57")
            return
        at = known.command.force.positions[self.division]
        to = known.country.exits[at].get(movers[0].posture.direction)
        if to and known.control[to] == known.command.side:
            message = f"{to} is friendly, so {self.division} only waits for dark to move there"
            yield self.problem(night.source, message, "remove this line", "K57", "warning")

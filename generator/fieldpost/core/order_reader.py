"""From written lines to legal orders, the same way for `check`, `submit` and `resolve`."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from fieldpost.core.orders import Defaulted, Order
from fieldpost.core.problems import NOWHERE, Problem, Source, errors, in_order, quoted
from fieldpost.core.ruleset import AnyRuleset
from fieldpost.core.words import Misread, Words, Written

LONGEST_LINE = 1000


@dataclass
class Reading:
    orders: list[Order] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    passed: bool = False
    """A line said `pass`."""
    heads: str = ""
    """The formation that a line names, if it says no more."""

    @property
    def gives_orders(self) -> bool:
        """Whether anything here is an order, or is meant as one."""
        return bool(self.orders or self.passed or errors(self.problems))


@dataclass(frozen=True)
class OrderReader:
    """Reads and checks one side's orders, knowing only what the side knows."""

    ruleset: AnyRuleset
    known: object

    @property
    def formations(self) -> frozenset[str]:
        return frozenset(self.ruleset.formations(self.known))

    def read(self, lines: Iterable[Written], scope: frozenset[str]) -> Reading:
        """The orders on these lines, with what could not be read and what was passed over."""
        return self.gather([self.read_line(line, scope) for line in lines])

    def read_line(self, line: Written, scope: frozenset[str]) -> Reading:
        words = Words(replace(line, text=line.text[:LONGEST_LINE]))
        try:
            return self._read_line(line, words, scope)
        except Misread as fault:
            return Reading(problems=[fault.problem(line.source)], heads=words.heads)

    def gather(self, lines: Sequence[Reading]) -> Reading:
        """The readings of single lines, taken together."""
        merged = self.merge(order for line in lines for order in line.orders)
        problems = [problem for line in lines for problem in line.problems] + merged.problems
        return Reading(merged.orders, problems, any(line.passed for line in lines))

    def merge(self, orders: Iterable[Order]) -> Reading:
        """One order for each subject. Two that differ are an error that names both lines."""
        kept: dict[str, Order] = {}
        problems = []
        for order in orders:
            earlier = kept.setdefault(order.subject, order)
            if str(earlier) != str(order):
                message = (
                    f'{order.subject} has two orders: "{order}" here, and "{earlier}" '
                    f"({earlier.source.seen_from(order.source)})"
                )
                both = tuple(sorted({earlier.formation, order.formation} - {""}))
                problems.append(Problem(order.source, message, "keep one", formations=both))
                if not both:
                    problems.append(Problem(earlier.source, "this is the other order", "keep one"))
        return Reading(self.ruleset.arrange(self.known, list(kept.values())), problems)

    def check(self, reading: Reading, scope: frozenset[str], file: str = "") -> list[Problem]:
        """The reading's own problems and the rules', in the order of their lines."""
        unread = {name for problem in errors(reading.problems) for name in problem.formations}
        problems = list(reading.problems)
        for problem in self.ruleset.check(self.known, reading.orders, scope):
            if problem.source != NOWHERE:
                problems.append(problem)
            elif not unread.intersection(problem.formations):  # else the misread line is the cause
                problems.append(replace(problem, source=Source(file)))
        return in_order(problems)

    def settle(
        self, orders: Sequence[Order], faults: Sequence[Problem], allotted: Collection[Source] = ()
    ) -> tuple[list[Order], list[Defaulted]]:
        """Make a whole side's orders legal. Only the formations at fault get the default.

        The orders on `allotted` lines stand or fall by themselves, whichever formation they serve.
        """
        everyone = self.formations
        defaulted: dict[str, Defaulted] = {}
        struck: set[Source] = set()
        while True:
            before = len(defaulted) + len(struck)
            for fault in errors(faults):
                if not fault.formations or fault.source in allotted:
                    struck.add(fault.source)
                    continue
                for name in fault.formations:
                    defaulted.setdefault(name, Defaulted(name, fault.message, fault.rule))
            kept = [
                order
                for order in orders
                if order.source not in struck
                and (order.formation not in defaulted or order.source in allotted)
            ]
            standing = self.ruleset.stand_fast(self.known, everyone.intersection(defaulted))
            settled = self.ruleset.arrange(self.known, [*kept, *standing])
            stuck = bool(errors(faults)) and before == len(defaulted) + len(struck)
            faults = errors(self.ruleset.check(self.known, settled, everyone))
            if not faults:
                return settled, [defaulted[name] for name in sorted(everyone & set(defaulted))]
            if stuck:
                raise AssertionError(f"default orders do not mend: {faults[0]}")

    def _read_line(self, line: Written, words: Words, scope: frozenset[str]) -> Reading:
        orders = self.ruleset.parse(self.known, words, scope) if words else None
        if orders is None:
            message = f"passed over, as no order: {quoted(line.text)}"
            return Reading(
                problems=[Problem(line.source, message, severity="note")], heads=words.heads
            )
        if len(line.text) > LONGEST_LINE:
            raise Misread(f"the line passes the limit of {LONGEST_LINE:,} characters", "split it")
        for order in orders:
            if order.formation and order.formation not in scope:
                message = f"{order.formation} is not under this command"
                raise Misread(message, "leave it to its own commander")
            order.source = line.source
        return Reading(list(orders), words.warnings, passed=not orders)

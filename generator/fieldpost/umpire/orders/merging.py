"""A side's files taken together: whose orders stand for each formation, and who is missing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from fieldpost.core.order_reader import Reading
from fieldpost.core.orders import Defaulted, Order
from fieldpost.core.problems import Problem, Source, errors, in_order
from fieldpost.umpire.orders.inbox import OrderInbox
from fieldpost.umpire.orders.reading import OrderFile


@dataclass(frozen=True)
class SideOrders:
    inbox: OrderInbox
    files: list[OrderFile]
    orders: list[Order]
    answering: dict[str, OrderFile]
    """The file whose orders stand for each formation that has one."""
    missing: dict[str | None, frozenset[str]]
    """Each commander who is waited for, or None for the side itself, with his formations."""
    allotted: frozenset[Source]
    """The lines on which the side's own file shares out what belongs to no commander."""

    def settle(self, too_late: frozenset[str] = frozenset()) -> tuple[list[Order], list[Defaulted]]:
        """Legal orders, with the default for whatever is absent or at fault."""
        folder = self.inbox.campaign.open_path("orders/")
        faults = [
            Problem(
                Source(), "no orders arrived" + " in time" * (name in too_late), formations=(name,)
            )
            for formations in self.missing.values()
            for name in formations
        ]
        for sent in self.files:
            # The record is published in the end, so it must not quote what a player wrote.
            unread = {(each.source, each.message) for each in sent.reading.problems}
            faults += [
                replace(fault, message="its orders could not be read")
                if (fault.source, fault.message) in unread
                else replace(fault, message=fault.message.replace(folder, ""))
                for fault in errors(sent.problems)
            ]
        return self.inbox.reader.settle(self.orders, faults, self.allotted)


def command_now(inbox: OrderInbox, part: str | None) -> frozenset[str]:
    """A commander's formations or, for the side itself, those that no commander has."""
    if part in inbox.commands:
        return inbox.commands[part]
    return inbox.everyone.difference(*inbox.commands.values())


def side_orders(inbox: OrderInbox, files: list[OrderFile]) -> SideOrders:
    """Check files together, and give each its problems."""
    answering = _answering(inbox, files)
    allotments = allotments_in(inbox, files)
    orders: list[Order] = []
    for sent in sorted(files, key=was_not_accepted):  # of two rival orders, the first is kept
        theirs = {
            name
            for name, other in answering.items()
            if other is not sent and inbox.commands.keys() & {sent.part, other.part}
        }
        sent.problems = list(without(theirs, sent.reading.problems))
        overruled: dict[str, Order] = {}
        for order in sent.reading.orders:
            allotment = allotments.get(order.subject)
            if allotment and sent.part in inbox.commands:
                if str(allotment) != str(order):
                    overruled[f'the side\'s own order stands, "{allotment}"'] = order
            elif allotment or order.formation not in theirs:
                orders.append(order)
            else:
                whose = answering[order.formation].part or "the side"
                overruled.setdefault(f"{whose}'s own orders stand for {order.formation}", order)
        sent.problems += (
            Problem(order.source, f"not obeyed: {why}", severity="warning")
            for why, order in overruled.items()
        )
    missing = dict(_missing(inbox, files, answering))
    merged = inbox.reader.merge(orders)
    unread = [problem for sent in files for problem in sent.problems]
    scope = inbox.everyone.difference(*missing.values())
    known = set(unread)
    for problem in inbox.reader.check(Reading(merged.orders, unread + merged.problems), scope):
        if files and problem not in known:
            owner = _owner(problem, files, answering)
            source = problem.source if problem.source.file else Source(owner.file)
            if at_fault := newcomers(problem, answering):
                problem, owner = replace(problem, formations=at_fault), answering[at_fault[0]]
                source = source if owner.holds(source) else Source(owner.file)
            owner.problems.append(replace(problem, source=source))
    for sent in files:
        sent.problems = in_order(sent.problems)
    allotted = frozenset(order.source for order in allotments.values())
    return SideOrders(inbox, files, merged.orders, answering, missing, allotted)


def allotments_in(inbox: OrderInbox, files: list[OrderFile]) -> dict[str, Order]:
    """By subject, those of the side's own file. They win over any commander's."""
    return {
        order.subject: order
        for sent in files
        if inbox.commands and sent.part not in inbox.commands
        for order in sent.reading.orders
        if order.is_allotment
    }


def without(formations: set[str], problems: list[Problem]) -> Iterator[Problem]:
    """What cannot be read in one file costs nothing to formations that another answers for."""
    for problem in problems:
        left = tuple(name for name in problem.formations if name not in formations)
        if left or not problem.formations:
            yield replace(problem, formations=left)


def _answering(inbox: OrderInbox, files: list[OrderFile]) -> dict[str, OrderFile]:
    """A file answers for the command that its sender had, and for any other that it orders.

    Where two do, that of the formation's own commander stands.
    """
    orphans = {order.formation for sent in inbox.set_aside() for order in sent.reading.orders}
    answering: dict[str, OrderFile] = {}
    for sent in sorted(files, key=lambda sent: sent.part in inbox.commands):
        own = command_now(inbox, sent.part)
        understood = sent.receipt and sent.receipt.understood
        had = understood.command if understood else None
        ordered = {order.formation for order in sent.reading.orders if not order.is_allotment}
        covered = ordered.union(own - orphans if had is None else had)
        if sent.part not in inbox.commands:
            covered.update(*(each for each in inbox.commands.values() if each & ordered))
        for name in inbox.everyone & covered:
            rival = answering.get(name)
            if name in own or not (rival and name in command_now(inbox, rival.part)):
                answering[name] = sent
    return answering


def _missing(
    inbox: OrderInbox, files: list[OrderFile], answering: dict[str, OrderFile]
) -> Iterator[tuple[str | None, frozenset[str]]]:
    """An overall commander is waited for even if every formation is another's."""
    if not (inbox.everyone or inbox.campaign.in_force.ruleset.waits_for_an_empty_side):
        return
    has_overall = inbox.campaign.in_force.settings.sides[inbox.side].overall
    own_is_due = has_overall or not (files or inbox.everyone)
    has_own = any(sent.part not in inbox.commands for sent in files)
    for part in (None, *inbox.commands):
        silent = command_now(inbox, part).difference(answering)
        if silent or (part is None and own_is_due and not has_own):
            yield part, silent


def was_not_accepted(sent: OrderFile) -> bool:
    return not sent.receipt or sent.receipt.anyway


def newcomers(clash: Problem, answering: dict[str, OrderFile]) -> tuple[str, ...]:
    """Where accepted orders clash with others, the formations of those others, who must yield."""
    sent = [name for name in clash.formations if name in answering]
    yielding = tuple(name for name in sent if was_not_accepted(answering[name]))
    return yielding if errors([clash]) and len(yielding) < len(sent) else ()


def _owner(problem: Problem, files: list[OrderFile], answering: dict[str, OrderFile]) -> OrderFile:
    concerned = [sent for sent in files if sent.holds(problem.source)]
    concerned = concerned or [answering[name] for name in problem.formations if name in answering]
    return (concerned or files)[-1]

"""Where an asset may go (K38 to K48)."""

from collections.abc import Iterator, Sequence

from fieldpost.core.problems import Problem, listed
from fieldpost.rulesets.konrad.model.command import MOST_ATTACHMENTS, Command
from fieldpost.rulesets.konrad.model.forces import INDIRECT_FIRE
from fieldpost.rulesets.konrad.model.known import Known
from fieldpost.rulesets.konrad.orders.kinds import Attachment


def assignment(command: Command, asset: str, to: str) -> Attachment:
    """The order, as the business of the division that owns, gets or gives up the asset."""
    army = command.army
    holder = to or command.force.attached.get(asset, "")
    owner = army.division_of(asset)
    return Attachment(owner or army.division_of(holder), asset, to, is_shared=not owner)


def open_to(known: Known, asset: str) -> str | None:
    """The division or corps within which an asset may be attached today.

    Empty for the whole army, and None if it must first go to a corps or is on its way there.
    """
    army = known.command.army
    if owner := army.parent.get(asset):
        return owner
    if not army.asset_delay:
        return ""
    placed = known.command.force.placed.get(asset)
    return placed.corps if placed and placed.ready <= known.day else None


def attachment_problems(known: Known, orders: Sequence[Attachment]) -> Iterator[Problem]:
    command = known.command
    for order in orders:
        if fault := _out_of_reach(known, order):
            yield Problem(order.source, *fault, formations=_formations(order))
        elif order.to in command.army.divisions:
            if command.army.assets[order.asset].type not in INDIRECT_FIRE:
                message = f"{order.asset} is no artillery, so it does nothing at an HQ"
                yield Problem(order.source, message, "attach it to a regiment", "KR16", "warning")
        elif not order.to and order.asset not in command.force.attached:
            message = f"{order.asset} is not attached"
            yield Problem(order.source, message, "remove the line", "KR28", "warning")
    yield from _at_most_two(command, orders)


def _formations(order: Attachment) -> tuple[str, ...]:
    return (order.division,) if order.division else ()


def _out_of_reach(known: Known, order: Attachment) -> tuple[str, str, str] | None:
    """What is wrong, the fix and the rule."""
    army, asset, to = known.command.army, order.asset, order.to
    owner, within = army.parent.get(asset), open_to(known, asset)
    division = army.division_of(to)
    corps = army.parent.get(division) if division else to
    if not to or within in ("", division or to) or (within and within == corps):
        return None
    if owner in army.divisions:
        return f"{asset} cannot leave {owner}", f"attach it within {owner}", "K38"
    if owner:
        return f"{asset} cannot leave {owner}", f"attach it to a division of {owner}", "K48"
    if not division:
        return None
    if not corps:
        message = f"{asset} comes through a corps, and {division} is in none"
        return message, "choose a division that is in a corps", "K46"
    placed = known.command.force.placed.get(asset)
    if placed and placed.corps == corps:
        return f"{asset} is on its way to {corps}", f"attach it on day {placed.ready}", "K46"
    fix = f"try attach {asset} to {corps}, and to {to} on day {known.day + army.asset_delay}"
    if placed:
        return f"{asset} is with {placed.corps}, but {division} is in {corps}", fix, "K47"
    return f"{asset} must go to a corps before it can join {division}", fix, "K46"


def _at_most_two(command: Command, orders: Sequence[Attachment]) -> Iterator[Problem]:
    """K39, K43, KR18: what a regiment or HQ already holds counts too."""
    moving = {order.asset for order in orders}
    joining: dict[str, list[Attachment]] = {}
    for order in orders:
        if order.to and order.to not in command.army.corps:
            joining.setdefault(order.to, []).append(order)
    for holder, new in joining.items():
        staying = [asset.id for asset in command.attachments(holder) if asset.id not in moving]
        if len(staying) + len(new) <= MOST_ATTACHMENTS:
            continue
        last = max(new, key=lambda order: order.source)
        others = [f"{o.asset} ({o.source.seen_from(last.source)})" for o in new if o is not last]
        at_hq = holder in command.army.divisions
        yield Problem(
            last.source,
            f"{'the HQ of ' * at_hq}{holder} cannot hold {last.asset} as well as "
            f"{listed([*staying, *others])}: two attachments are the most",
            f"attach it elsewhere, or add detach {staying[0]}"
            if staying
            else "attach it elsewhere",
            "K43" if at_hq else "K39",
            formations=_formations(last),
        )

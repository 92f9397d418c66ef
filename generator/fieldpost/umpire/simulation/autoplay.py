"""Letting the computer write orders."""

from collections.abc import Iterator
from datetime import datetime

from fieldpost.archive.turn_files import Receipt, Understood
from fieldpost.core.problems import refuse_errors
from fieldpost.umpire.campaign.rulings import open_rulings
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.filing import filing
from fieldpost.umpire.orders.inbox import OrderInbox
from fieldpost.umpire.orders.merging import side_orders
from fieldpost.umpire.orders.strays import strays
from fieldpost.umpire.simulation.game_in_memory import computer_orders
from fieldpost.umpire.turns.in_progress import TurnInProgress
from fieldpost.umpire.turns.resolve import Resolution, adjudicate, resolve


def autoplay(
    campaign: Campaign, now: datetime, turns: int, side: str | None
) -> Iterator[Resolution]:
    """Play up to `turns` turns. Orders that people have filed always stand.

    With `side`, the computer plays that side alone, and a turn resolves only when it is due.
    Without, it plays whoever is missing, and waits for no deadline or reply.
    """
    campaign.refuse_altered_record()
    campaign.refuse_if_over()
    campaign.refuse_uncommitted()
    for _ in range(turns):
        refuse_errors(strays(campaign))
        open_rulings(campaign)
        if not campaign.pending:
            for each in [side] if side else campaign.in_force.sides:
                campaign = _write_orders(campaign, each, now)
        resolution = _carry_on(campaign, side, now)
        yield resolution
        campaign = resolution.campaign
        if not resolution.resolved or campaign.result:
            return


def _carry_on(campaign: Campaign, side: str | None, now: datetime) -> Resolution:
    if side is None:
        return adjudicate(TurnInProgress(campaign, now), None, {None, *campaign.in_force.sides})
    return resolve(campaign, now, computer=side)


def _write_orders(campaign: Campaign, side: str, now: datetime) -> Campaign:
    """In the side's own file or, where a person has sent that, in each silent commander's."""
    inbox = OrderInbox(campaign, side)
    sent = side_orders(inbox, inbox.filed())
    written = {file.part for file in sent.files}
    if not sent.missing:
        return campaign
    commands = (
        sent.missing if None in written else {None: frozenset[str]().union(*sent.missing.values())}
    )
    orders = computer_orders(inbox.reader, campaign.secret.dice, campaign.turn, side)
    for part, command in commands.items():
        if part in written:
            continue
        mine = command if part else command | {""}
        lines = [str(order) for order in orders if order.formation in mine]
        understood = Understood(
            orders=tuple(enumerate(lines, 2)),
            command=tuple(sorted(command)) if inbox.commands else None,
        )
        text = "\n".join([f"# {inbox.heading._replace(part=part)}", *(lines or ["pass"]), ""])
        receipt = Receipt(
            digest="", received=now, computer=True, anyway=bool(written), understood=understood
        )
        changes, _ = filing(campaign, side, part, ".txt", text, receipt)
        what = f"the computer writes the orders of {side} for turn {campaign.turn}"
        campaign = campaign.commit(changes, what)
    return campaign

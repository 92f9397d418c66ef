"""Who has sent orders for the open turn, and who has not. It is for the umpire alone."""

from datetime import UTC, datetime

from fieldpost.core.problems import Refused
from fieldpost.core.publication import Sender, Sending
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.in_progress import Awaited
from fieldpost.umpire.turns.status import status

_TROUBLES: dict[Awaited, Sending] = {
    Awaited.LEGAL_ORDERS: "faulty",
    Awaited.READABLE_ORDERS: "faulty",
    Awaited.COMMIT: "not saved",
}
_ABSENCES: dict[Awaited, Sending] = {
    Awaited.ORDERS: "missing",
    Awaited.REPLY: "missing",
    Awaited.HELD_MAIL: "mail held",
}


def senders(campaign: Campaign) -> list[Sender]:
    """By side. While a turn waits half way, the sides whose answers are missing."""
    try:
        standing = status(campaign, datetime.fromtimestamp(0, UTC))  # when nobody is passed over
    except Refused:  # the GM is told of it when the turn is to be resolved
        return []
    sides = campaign.in_force.settings.sides

    def named(side: str, part: str | None) -> str:
        commander = sides[side].commanders.get(part or "")
        return (commander and commander.name) or part or ""

    troubles = {(w.side, w.part): _TROUBLES[w.kind] for w in standing.waits if w.kind in _TROUBLES}
    found = [
        Sender(
            sent.side,
            named(sent.side, sent.part),
            "set aside"
            if sent.is_set_aside
            else troubles.get((sent.side, sent.part), "late" if sent.is_late else "sent"),
            sent.received,
        )
        for sent in standing.on_file
    ]
    found += dict.fromkeys(
        Sender(wait.side, named(wait.side, wait.part), _ABSENCES[wait.kind])
        for wait in standing.waits
        if wait.side and wait.kind in _ABSENCES
    )
    return sorted(found, key=lambda sender: (list(sides).index(sender.side), sender.name))

"""Where a campaign stands, in words and in JSON. It ends up in logs, so none of it is secret.

The one exception is the sides' requests, which only the GM's own `status` gives.
"""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from fieldpost.cli.program import now, say
from fieldpost.core.problems import counted, listed, quoted

if TYPE_CHECKING:
    from fieldpost.umpire.campaign.stored import Campaign
    from fieldpost.umpire.turns.in_progress import Wait
    from fieldpost.umpire.turns.resolve import Resolution
    from fieldpost.umpire.turns.status import OnFile


_AWAITED = {
    "ORDERS": "orders",
    "LEGAL_ORDERS": "legal orders",
    "READABLE_ORDERS": "its accepted orders, which no longer read the same, to be submitted again",
    "GIT_HISTORY": "this folder's git history, without which its deadline is not known",
    "HELD_MAIL": "orders; a message from his address is held, so see fieldpost held",
    "MAILBOX": "the mailbox to be read, with fieldpost collect",
    "COMMIT": "a commit of its orders",
    "GO_AHEAD": "fieldpost resolve --now, after the rollback",
}


def spoken(campaign: "Campaign", moment: datetime) -> str:
    from fieldpost.umpire.campaign.typed_times import written_time

    return written_time(campaign, moment)


def sender(side: str, part: str | None) -> str:
    return f"{side} ({part})" if part else side


def verdict(campaign: "Campaign") -> str:
    result, sides = campaign.result, campaign.written.settings.sides
    assert result
    winners = listed([sides[side].name for side in result.winners])
    end = f"{winners} won ({result.level})" if winners else "it is a draw"
    return f"the game ended after turn {campaign.last}, and {end}."


def say_status(campaign: "Campaign", brief: bool = False) -> None:
    from fieldpost.umpire.publishing.new_links import unseen_links
    from fieldpost.umpire.turns.status import status

    now_standing, name = status(campaign, now()), "" if brief else f"{campaign.name}: "
    turn = f"{name}{'Turn' if brief else 'turn'} {campaign.turn}"
    if now_standing.result:
        say(name + verdict(campaign))
    elif now_standing.due:
        say(f"{turn} is due. Run fieldpost build.")
        say(*(f"  It will go ahead without {_wait(campaign, wait)}" for wait in now_standing.waits))
    else:
        due = now_standing.deadline
        overdue = f" Its deadline passed on {spoken(campaign, due)}." if due and due < now() else ""
        say(f"{turn} is open.{overdue} It waits for:", *_waits(campaign, now_standing.waits))
    if now_standing.on_file and not brief:
        say("On file:", *(f"  {_on_file(campaign, sent)}" for sent in now_standing.on_file))
    if now_standing.requests and not brief:
        rulings = campaign.open_path("rulings.yaml")
        say(f"Asked of the umpire. Answer with a message to that side alone, in {rulings}:")
        for each in now_standing.requests:
            say(f"  {each.side}, turn {each.turn}: {quoted(each.text, len(each.text))}")
    if not brief and (new := unseen_links(campaign)):
        say(f"These links have changed: {listed(new)}. See fieldpost keys, and send them out.")


def _on_file(campaign: "Campaign", sent: "OnFile") -> str:
    remark = (
        ", set aside: he is no longer a commander" if sent.is_set_aside else ", late" * sent.is_late
    )
    return f"{sender(sent.side, sent.part)}: received {spoken(campaign, sent.received)}{remark}"


def status_to_plain(campaign: "Campaign") -> dict[str, object]:
    from fieldpost.umpire.turns.status import status

    standing = status(campaign, now())
    result = standing.result
    return {
        "open_turn": None if result else campaign.turn,
        "last_turn": campaign.last,
        "deadline": standing.deadline and standing.deadline.isoformat(),
        "due": standing.due,
        "waiting_for": [
            {
                "side": wait.side,
                "part": wait.part,
                "what": _what(campaign, wait),
                "file": wait.asked and wait.asked.path,
            }
            for wait in standing.waits
        ],
        "on_file": [
            {
                "side": sent.side,
                "part": sent.part,
                "file": sent.file,
                "received": sent.received.astimezone(UTC).isoformat(),
                "late": sent.is_late,
                "set_aside": sent.is_set_aside,
            }
            for sent in standing.on_file
        ],
        "requests": [asdict(request) for request in standing.requests],
        "result": result
        and {"winner": result.winner, "level": result.level, "allies": result.allies},
    }


def say_resolution(resolution: "Resolution", dry_run: bool = False) -> None:
    campaign, record, turn = resolution.campaign, resolution.record, resolution.turn
    if record:
        verb = "would be" if dry_run else "is"
        done = "resolved" if resolution.resolved else "played as far as it can go"
        say(f"{campaign.name}: turn {turn} {verb} {done}.")
        for side, sent in record.inputs["sides"].items():
            if not sent["received"]:
                say(f"  {side} sent nothing.")
            elif sent["late"]:
                say(f"  {side} was late.")
            if sent["received"] and sent["defaulted"]:
                say(f"  {side}: default orders for {counted(len(sent['defaulted']), 'formation')}.")
    if resolution.waits:
        say(f"{campaign.name}: turn {turn} waits for:", *_waits(campaign, resolution.waits))
    elif campaign.result:
        say(f"{campaign.name}: {verdict(campaign)}")


def _what(campaign: "Campaign", wait: "Wait") -> str:
    if wait.until:
        return f"the deadline, {spoken(campaign, wait.until)}"
    return wait.asked.question.what if wait.asked else _AWAITED[wait.kind.name]


def _wait(campaign: "Campaign", wait: "Wait") -> str:
    who = f"{sender(wait.side, wait.part)}: " if wait.side else ""
    lacking = f" for {listed(wait.lacking)}" if wait.lacking else ""
    return who + _what(campaign, wait) + lacking + (f", in {wait.asked.path}" if wait.asked else "")


def _waits(campaign: "Campaign", waits: Sequence["Wait"]) -> list[str]:
    """A problem with an order would quote it, so only its place is given here."""
    lines = []
    for wait in waits:
        lines.append(f"  {_wait(campaign, wait)}")
        if wait.problems:
            file, line = wait.problems[0].source
            faults = counted(len(wait.problems), "problem")
            lines.append(
                f"    {file}:{line or 1}: {faults}; see fieldpost check -c {campaign.name}"
            )
    return lines

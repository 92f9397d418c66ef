"""Commands for what comes by post: collecting it, held mail, notes, and replacing a player."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fieldpost.cli.program import (
    campaign_option,
    chosen,
    complain,
    fieldpost,
    json_option,
    now,
    part_option,
    print_json,
    problem_to_plain,
    say,
    the_campaign,
    the_root,
)
from fieldpost.cli.reports import sender, spoken
from fieldpost.core.problems import Problem, Refused, counted, quoted

if TYPE_CHECKING:
    from fieldpost.umpire.campaign.stored import Campaign
    from fieldpost.umpire.turns.collecting.items import Collected, Item

_PREVIEW_LINES = 30


@fieldpost.command()
@click.argument(
    "paths", metavar="[PATH]...", nargs=-1, type=click.Path(path_type=Path, readable=False)
)
@click.option("--received", metavar="TIME", help="When these files reached you; now by default.")
@json_option
@campaign_option
def collect(paths: tuple[Path, ...], received: str | None, as_json: bool) -> None:
    """Take in all that is waiting: from these files and folders, or else from the mailbox."""
    from fieldpost.post.delivery import from_files
    from fieldpost.umpire.campaign.typed_times import read_time
    from fieldpost.umpire.turns.collecting import collect as collecting
    from fieldpost.umpire.turns.collecting.items import Collected

    if received and not paths:
        raise click.UsageError("--received is for files; a mail has its own time")
    collected, unread = Collected(), list[Problem]()
    with the_root() as root:
        for campaign in root.campaigns(chosen()):
            collected.items += collecting.collect_spool(campaign, now())[1].items
        campaigns = root.campaigns(chosen())
        if paths:
            stated = read_time(campaigns[0], received, now()) if received and campaigns else None
            more = collecting.collect(campaigns, from_files(paths, stated, unread), now())
        else:
            more = _from_mailbox(campaigns, unread)
        collected.items += more.items
    lists = {"filed": collected.filed, "held": collected.held, "ignored": collected.ignored}
    if as_json:
        plain = {name: [_plain(item, bool(paths)) for item in lists[name]] for name in lists}
        print_json({**plain, "problems": list(map(problem_to_plain, unread))})
    else:
        say_collected(collected, in_detail=bool(paths))
        say(", ".join(f"{len(items)} {name}" for name, items in lists.items()) + ".")
    complain(unread)
    raise SystemExit(1 if unread else 0)


def _from_mailbox(campaigns: list["Campaign"], unread: list[Problem]) -> "Collected":
    from fieldpost.umpire.turns.collecting.items import Collected
    from fieldpost.umpire.turns.mailbox import by_mailbox, collect_mailbox

    collected = Collected()
    for sharing in by_mailbox(campaigns):
        try:
            collected.items += collect_mailbox(sharing, now()).items
        except Refused as refused:
            unread += refused.problems
    return collected


def say_collected(collected: "Collected", in_detail: bool = False) -> None:
    """Only `in_detail` are orders quoted, since a job's log must never hold any."""
    junk = Counter(item.why.value for item in collected.ignored if item.why and not item.campaign)
    for item in collected.items:
        if item.campaign or (in_detail and junk.total() <= 20):
            say(*_told(item, in_detail))
            complain(item.problems if in_detail else ())
    if not in_detail or junk.total() > 20:
        say(*(f"Ignored {counted(number, 'message')}: {why}." for why, number in junk.items()))


def _told(item: "Item", in_detail: bool) -> Iterator[str]:
    what = f"the {item.kind}" if item.kind else "a message"
    whose = f" of {sender(item.side, item.part)}" if item.side else ""
    if item.held_as:
        what, whose = f"message {item.held_as}", f" from {quoted(item.address or 'nobody')}"
    where = f"{item.name}: " if in_detail and item.name else ""
    why = f": {item.why.value}" if item.why else ", late" * item.late
    yield f"{where}{item.fate.capitalize()} {what}{whose}{why}."
    if item.held_as:
        yield "  Read it with fieldpost held."
    elif item.fate == "held" or (item.fate, item.kind) == ("filed", "note"):
        yield "  Read it with fieldpost notes."


def _plain(item: "Item", in_detail: bool) -> dict[str, object]:
    why = item.why and item.why.value
    more = {"campaign": item.campaign, "kind": item.kind, "id": item.held_as, "from": item.address}
    problems = [problem_to_plain(problem) for problem in item.problems if in_detail]
    return {"side": item.side, "part": item.part, "why": why, **more, "problems": problems}


@fieldpost.command()
@json_option
@campaign_option
def held(as_json: bool) -> None:
    """List the mail that waits for you to accept or drop it."""
    from fieldpost.umpire.orders import held_mail

    with the_campaign() as campaign:
        mails = [
            (mail, held_mail.lines_of(campaign, mail)) for mail in held_mail.held_mail(campaign)
        ]
        if as_json:
            return print_json(
                [mail.model_dump(mode="json") | {"lines": lines} for mail, lines in mails]
            )
        for mail, lines in mails:
            claim = "the listed address of" if mail.listed else "an unlisted address, writing as"
            whose = f", {claim} {mail.sender}" if mail.sender else ""
            when = spoken(campaign, mail.received)
            say(f"{mail.id}  from {mail.address or 'nobody'}{whose}, {when}")
            say(*(f"  | {line}" for line in lines[:_PREVIEW_LINES]))
            if more := lines[_PREVIEW_LINES:]:
                say(f"  and {counted(len(more), 'more line')}")
            if not mail.kept:
                say(
                    "  It is too large, or one of too many. Read that sender's mail in the mailbox."
                )
    if not mails:
        return say("No mail is held.")
    return say(
        "A From line can be forged. Ask the player if you doubt one.",
        "Then use fieldpost accept ID, or fieldpost drop ID.",
    )


@fieldpost.command()
@click.argument("mail", metavar="ID")
@click.option("--side", help="Whose it is, if the message does not say.")
@part_option
@click.option("--add", is_flag=True, help="Keep his earlier orders for whatever it leaves out.")
@click.option("--replace", is_flag=True, help="Put it in place of all his earlier orders.")
@campaign_option
def accept(mail: str, side: str | None, part: str | None, add: bool, replace: bool) -> None:
    """File a held message, as of the time when it came."""
    from fieldpost.umpire.campaign.links import holder_named
    from fieldpost.umpire.turns.collecting.items import Collected
    from fieldpost.umpire.turns.collecting.plain_text import Filing, accept

    if (part and not side) or (add and replace):
        raise click.UsageError("give --side with --part" if part else "give --add or --replace")
    with the_campaign() as campaign:
        whose = holder_named(campaign, f"{side}/{part}" if part else side) if side else None
        _, item = accept(campaign, mail, whose, now(), Filing(add, replace))
    say_collected(Collected([item]), in_detail=True)


@fieldpost.command()
@click.argument("mails", metavar="ID...", nargs=-1, required=True)
@campaign_option
def drop(mails: tuple[str, ...]) -> None:
    """Throw held messages away. They stay in the mailbox."""
    from fieldpost.umpire.orders import held_mail

    with the_campaign() as campaign:
        held_mail.drop(campaign, list(mails))
    say(f"Dropped {counted(len(set(mails)), 'message')}.")


@fieldpost.command()
@campaign_option
def notes() -> None:
    """Print the players' latest notes to the umpire, and the results that are not agreed."""
    from fieldpost.umpire.turns.players_words import for_the_umpire

    with the_campaign() as campaign:
        found = for_the_umpire(campaign)
        for each in found:
            about = each.about if each.question else f"turn {each.turn}"
            say(f"{each.sender}, {about}, {spoken(campaign, each.received)}")
            say(*(f"  | {line}" for line in each.words.splitlines()))
    if any(each.is_unagreed for each in found):
        say("Settle a battle by giving the result yourself, with fieldpost reply.")
    if any(each.unfiled == "too late" for each in found):
        say("To correct a result, use fieldpost reply: after a rollback, if its turn has gone on.")
    if not found:
        say("There are no notes.")


@fieldpost.command()
@click.argument("side")
@click.argument("old")
@click.argument("new")
@click.option("--name", metavar="TEXT", help="The new commander's full name.")
@click.option("--email", metavar="ADDRESS", help="His e-mail address.")
@campaign_option
def replace(side: str, old: str, new: str, name: str | None, email: str | None) -> None:
    """Hand a command over. The old commander's link stops working."""
    from fieldpost.umpire.setup.keys import links
    from fieldpost.umpire.setup.players import Successor, replace_commander

    with the_campaign() as campaign:
        side = campaign.side(side)
        done = replace_commander(campaign, side, old, Successor(new, name, email), now())
        link = links(done.campaign)[done.successor.id]
    say_collected(done.collected)
    say(f"{done.successor.name} has the command of {old}. His link:", f"  {link}")
    if done.had_orders and done.orders_stand:
        say(f"This turn's orders are closed, so those of {old} stand.")
    elif done.had_orders:
        say(f"The orders of {old} are set aside. The turn waits, and the new page offers them.")
    say(
        "The old link sends nothing from now on, and opens nothing after the next build.",
        f"The link that {side} shares has changed too: see fieldpost keys. Personal links stand.",
    )
    complain(done.warnings)

"""What there is to say now, and to whom. No notice holds an order, a report or a key."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import PUBLIC
from fieldpost.post.notices import Notice
from fieldpost.publish.site.links import link, site_url
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.campaign.typed_times import zone_of
from fieldpost.umpire.orders.held_mail import held_mail
from fieldpost.umpire.orders.post_log import PostReceipt, all_receipts
from fieldpost.umpire.turns.in_progress import Awaited, TurnInProgress
from fieldpost.umpire.turns.players_words import unsettled_battles

REMINDER = timedelta(hours=6)
"""Twice the time between two runs of the job, since a run may be dropped."""

_CROSSED = "If you have just sent them, a receipt will follow."
_KINDS = {"orders": "orders", "intent": "intent", "note": "note to the umpire"}
_FATES = {
    "filed": ("on file", "There is nothing more to do."),
    "superseded": ("replaced", "A later message of yours stands in its place."),
    "reported": ("on file", "It counts once the other side confirms it."),
    "disputed": ("disputed", "The GM will decide."),
    "refused": ("NOT filed", "Anything that you sent before still stands."),
}
_TO_CONFIRM = (
    "yours to confirm",
    "The other side has a report that you had not seen when you wrote. "
    "Once your page shows it, confirm it or dispute it.",
)


def addresses(campaign: Campaign) -> dict[str, str]:
    """Each listed address, under `axis/tom`. The overall commander's is his side's too."""
    listed = {}
    for name, side in campaign.written.settings.sides.items():
        for part, commander in side.commanders.items():
            if commander.email:
                listed[f"{name}/{part}"] = commander.email
                if commander.overall:
                    listed[name] = commander.email
    return listed


def news(campaign: Campaign, now: datetime) -> Iterator[Notice]:
    """Public facts. Only the latest turn is news, however many went untold."""
    last, turn = campaign.last, campaign.turn
    withdrawn = {each: campaign.withdrawn(each) for each in campaign.folder.turns()}
    takebacks, over = sum(map(len, withdrawn.values())), campaign.result
    due = "" if over or campaign.pending else _due(campaign, now)
    if latest := withdrawn.get(turn) or withdrawn.get(last):
        text = f"The GM has rolled the game back: {latest[-1][1].why}\nThe last turn is now {last}."
        yield _notice(campaign, f"rollback {takebacks}", "a rollback", text, due)
    if over:
        winners = listed([campaign.written.settings.side_name(side) for side in over.winners])
        text = f"{winners} won ({over.level})." if winners else "It is a draw."
        yield _notice(campaign, f"end {takebacks}", f"the game ended after turn {last}", text)
    elif campaign.pending:
        about = f"waiting {turn}.{len(withdrawn.get(turn, ()))}"
        text = "Open your own link, and see whether it asks anything of you."
        yield _notice(campaign, about, f"turn {turn} waits for replies", text)
    else:
        about = f"turn {last}.{len(withdrawn.get(last, ()))}"
        what = f"turn {last} is out" if last else "the campaign is open"
        yield _notice(campaign, about, what, "Your own link opens your report.", due)


def personal(campaign: Campaign, now: datetime) -> Iterator[tuple[str, Notice]]:
    """Receipts, word of held mail, and reminders, each with the address that it goes to."""
    listed, mailbox = addresses(campaign), campaign.written.settings.mailbox
    assert mailbox
    battles = unsettled_battles(campaign).values()
    to_confirm = [
        each.sides[side].words[-1]
        for each in battles
        for side in each.to_confirm
        if not each.is_disputed
    ]
    for receipt in all_receipts(campaign, since_turn=campaign.last):
        # Only mail is answered by mail, and a From line is believed only where none is listed.
        if receipt.address:
            notice = _receipt(campaign, receipt, receipt in to_confirm)
            yield listed.get(receipt.sender, receipt.address), notice
    for mail in held_mail(campaign):
        if mail.listed and mail.sender in listed:
            about = f"held {mail.turn} {mail.sender}"
            text = "A mail from your address was not sent from your page, so the GM must accept it."
            advice = "Orders that you send from your page need not wait."
            yield listed[mail.sender], _notice(campaign, about, "your mail is held", text, advice)
            text = f"A mail that claims to be from {mail.sender} waits to be accepted or dropped."
            yield mailbox.address, _notice(campaign, about, "mail is held for the GM", text)
    yield from _reminders(campaign, now, listed)


def _receipt(campaign: Campaign, receipt: PostReceipt, must_confirm: bool) -> Notice:
    about, (fate, advice) = f"receipt {receipt.id}", _FATES[receipt.state]
    if must_confirm:
        about, (fate, advice) = f"confirm {receipt.id}", _TO_CONFIRM
    elif receipt.unfiled == "set aside":
        about, fate, advice = f"set aside {receipt.id}", "set aside", ""
    elif receipt.unfiled:
        advice = "The GM is shown what you sent."
    kind = _KINDS.get(receipt.kind, "answer")
    text = f"Received on {_spoken(campaign, receipt.received)}."
    if receipt.late:
        text += " That was after the deadline."
    if receipt.state == "refused" and receipt.why:
        text += f" The reason: {receipt.why}."
    if receipt.state == "refused" and receipt.problems != (receipt.why,):
        # These may quote his orders.
        text += f" The umpire found {counted(len(receipt.problems), 'problem')}."
        advice += " Your page gives each once the site is next published. Mend it and send again."
    what = f"your {kind} for turn {receipt.turn}: {fate}"
    return _notice(campaign, about, what, text, advice)


def _reminders(
    campaign: Campaign, now: datetime, listed: dict[str, str]
) -> Iterator[tuple[str, Notice]]:
    in_progress = TurnInProgress(campaign, now)
    deadline = None if campaign.result else in_progress.deadline
    if not deadline or not now < deadline <= now + REMINDER:
        return
    about = f"reminder {campaign.turn} {deadline:%Y-%m-%dT%H:%M}"
    what = f"your orders for turn {campaign.turn} are missing"
    for wait in in_progress.unready:
        address = listed.get(f"{wait.side}/{wait.part}" if wait.part else str(wait.side))
        if address and wait.kind in (Awaited.ORDERS, Awaited.LEGAL_ORDERS):
            yield address, _notice(campaign, about, what, _due(campaign, now), _CROSSED)


def _due(campaign: Campaign, now: datetime) -> str:
    deadline = TurnInProgress(campaign, now).deadline
    when = f"due by {_spoken(campaign, deadline)}" if deadline else "awaited"
    return f"Orders for turn {campaign.turn} are {when}."


def _spoken(campaign: Campaign, moment: datetime) -> str:
    return f"{moment.astimezone(zone_of(campaign)):%a %d %b at %H:%M %Z}"


def _notice(campaign: Campaign, about: str, what: str, *lines: str) -> Notice:
    base = site_url(campaign.folder.root)
    page = link(base, campaign.name, PUBLIC, None) if base else ""
    text = "\n".join(filter(None, (*lines, page)))
    return Notice(about, f"{campaign.written.settings.title}: {what}", text)

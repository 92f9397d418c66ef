"""The deadline and the mailbox, and the steps that cannot lightly be undone."""

from typing import Literal, get_args, get_origin

from fieldpost.core.documents import Plain
from fieldpost.core.problems import Refused, counted, listed, refusal
from fieldpost.core.settings import WEEKDAYS, Settings
from fieldpost.server.desk import wording
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.server.desk.state import Progress
from fieldpost.umpire.campaign import deadlines
from fieldpost.umpire.campaign.typed_times import zone_names
from fieldpost.umpire.setup.settings_edits import set_settings
from fieldpost.umpire.turns import ending
from fieldpost.umpire.turns.mailbox import check_mailbox
from fieldpost.umpire.turns.rollback import must_send_again, rollback


def show(visit: Visit) -> str:
    return visit.html(
        "settings.html",
        settings=visit.campaign.written.settings,
        options=_options(visit),
        weekdays=WEEKDAYS,
        zones=zone_names(),
        digest=visit.digest(visit.campaign.folder.path("campaign.yaml")),
    )


def set_deadline(visit: Visit) -> Reply:
    rules: dict[str, Plain] = {
        "fixed": {
            "time": visit["time"],
            "zone": visit["zone"],
            "days": visit.all("days"),
            "minutes": None,
        },
        "minutes": {"minutes": _number(visit["minutes"]), "time": None, "days": None},
    }
    if visit["kind"] == "fixed" and not visit.all("days"):
        raise refusal("the deadline falls on no day", "tick at least one")
    late = "resolve" if visit["when_late"] else None
    visit.refuse_if_edited(visit.campaign.folder.path("campaign.yaml"))
    after = set_settings(
        visit.campaign, {"deadline": rules.get(visit["kind"]), "when_late": late}, visit.now
    )
    visit.desk.unpublished = True
    due = None if after.result else deadlines.deadline(after)
    when = f"is due by {wording.time(after, due)}" if due else "has no fixed deadline"
    return visit.done(f"Saved. Turn {after.turn} {when}.", page="settings")


def set_options(visit: Visit) -> Reply:
    visit.refuse_if_edited(visit.campaign.folder.path("campaign.yaml"))
    set_settings(visit.campaign, {key: visit[key] for key in _options(visit)}, visit.now)
    return visit.done("Saved. It counts from the next turn that is played.", page="settings")


def _options(visit: Visit) -> dict[str, tuple[str, tuple[str, ...]]]:
    """The game's own settings that are a choice of words, with what each decides."""
    return {
        key: (field.description or key.capitalize(), get_args(field.annotation))
        for key, field in type(visit.campaign.written.settings).model_fields.items()
        if key not in Settings.model_fields and get_origin(field.annotation) is Literal
    }


def set_mailbox(visit: Visit) -> Reply:
    mailbox = {key: visit[key] for key in ("address", "imap", "smtp")}
    visit.refuse_if_edited(visit.campaign.folder.path("campaign.yaml"))
    post = {"mailbox": mailbox} if any(mailbox.values()) else None
    set_settings(visit.campaign, {"post": post}, visit.now)
    visit.desk.unpublished = True
    return visit.done("The mailbox is saved." if post else "There is no mailbox.", page="settings")


def try_mailbox(visit: Visit) -> Reply:
    desk, mailbox = visit.desk, visit.campaign.written.settings.mailbox
    if mailbox is None:
        raise refusal("there is no mailbox to try", "save one first")

    def job(_: Progress) -> None:
        failures = [each.failure for each in check_mailbox(mailbox) if each.failure]
        if failures:
            raise Refused(*dict.fromkeys(found for each in failures for found in each.problems))
        desk.say("Both of the mailbox's servers let Fieldpost in.")

    desk.work("Trying the mailbox", job)
    return Reply()


def roll_back(visit: Visit) -> Reply:
    campaign, keeps = visit.campaign, bool(visit["keep"])
    if not visit["to"].isdecimal() or not visit["why"]:
        raise refusal("a rollback needs a turn, and a reason for the public archive", "give both")
    to = int(visit["to"])
    who = listed([wording.sender(campaign, *each) for each in must_send_again(campaign, to, keeps)])
    again = [f"{who} must send the orders for turn {campaign.turn} again."] * bool(who)
    asking = visit.ask(
        f"Roll back to turn {to}",
        f"{counted(max(campaign.last - to, 0), 'resolved turn')} will be withdrawn, and turn "
        f"{to + 1} will be open again.",
        f"Turn {to + 1} keeps its orders, rulings and results, and waits for your word."
        if keeps
        else "All that was sent for later turns is set aside, and must be sent again.",
        *again,
        f"Everyone will be able to read that you did so, and your reason: {visit['why']}",
    )
    if asking:
        return asking
    if (done := rollback(campaign, to, visit["why"], keeps, visit.now)) is None:
        return visit.done(f"Turn {to} is already the last resolved turn. Nothing has changed.")
    visit.desk.unpublished = True
    files = counted(len(done.set_aside), "file")
    moved = [f"Set aside {files} of orders, results and rulings, in the superseded folders."]
    words = (
        f"Set aside the word of {wording.holder(campaign, each.sender)} {each.about}."
        for each in done.unagreed
    )
    return visit.done(
        f"Turn {to + 1} is open again.", *again, *moved * bool(done.set_aside), *words
    )


def end(visit: Visit) -> Reply:
    ending.refuse_half_played(visit.campaign)
    asking = visit.ask(
        "End the game",
        f"Play stops, and the game is scored as it stands after turn {visit.campaign.last}.",
        "Orders for the open turn are not played. A rollback can reopen it.",
    )
    if asking:
        return asking
    visit.desk.unpublished = True
    return visit.done(wording.verdict(ending.end(visit.campaign)))


def declassify(visit: Visit) -> Reply:
    ending.refuse_unless_over(visit.campaign)
    asking = visit.ask(
        "Open the record for good",
        "Once you publish, everyone can read every side's orders and reports, and the dice seed.",
        "This cannot be undone, and nothing can be rolled back afterwards.",
    )
    if asking:
        return asking
    ending.declassify(visit.campaign)
    visit.desk.unpublished = True
    return visit.done("The campaign is declassified. Publish to open it.")


def _number(typed: str) -> Plain:
    return int(typed) if typed.isdecimal() else typed.replace(",", ".")


ROUTES = [
    page("settings", show),
    action("settings/deadline", set_deadline),
    action("settings/options", set_options),
    action("settings/mailbox", set_mailbox),
    action("settings/try", try_mailbox),
    action("rollback", roll_back),
    action("end", end),
    action("declassify", declassify),
]

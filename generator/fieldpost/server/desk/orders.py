"""Taking a message in: read back line by line, and then filed. Also the mailbox and held mail."""

from datetime import UTC, datetime

from fieldpost.core.problems import Problem, Refused, Source, errors, refusal
from fieldpost.intake.picking import Picked
from fieldpost.post.delivery import Delivery
from fieldpost.post.finding import envelope_words
from fieldpost.post.mail_servers import MailFailure
from fieldpost.server.desk import wording
from fieldpost.server.desk.routing import Reply, Visit, action, opened, page
from fieldpost.server.desk.state import Desk, Progress
from fieldpost.umpire.campaign.links import holder_named
from fieldpost.umpire.campaign.typed_times import read_time
from fieldpost.umpire.orders import held_mail
from fieldpost.umpire.orders.checking import check_orders, sent_content
from fieldpost.umpire.orders.filing import Arrival, submit
from fieldpost.umpire.turns import answering
from fieldpost.umpire.turns.collecting import plain_text
from fieldpost.umpire.turns.collecting.collect import collect
from fieldpost.umpire.turns.mailbox import by_mailbox, collect_mailbox

_PASTED = "Message"


def show(visit: Visit) -> str:
    return visit.html("orders.html")


def take_in(visit: Visit) -> Reply:
    campaign, (name, content) = visit.campaign, _message(visit)
    received = read_time(campaign, visit["received"], visit.now) if visit["received"] else None
    if envelope_words(content):
        found = collect([campaign], [Delivery(content, received, name)], visit.now)
        visit.desk.say(
            *wording.collected(campaign, found.items),
            problems=[problem for item in found.items for problem in item.problems],
        )
        return Reply(go=visit.url())
    heading = plain_text.heading_of(content, name)
    side, _, part = visit["sender"].partition("/")
    if campaign.pending or (campaign.held and plain_text.is_results(content)):
        return file_reply(visit, name, content, side or None, part or None)
    if not (side := side or (heading.side if heading else "")):
        raise refusal("the message does not say whose it is", "choose its sender above")
    picked: Picked | None = None
    if visit["picking"] or visit["step"] == "pick":
        lines = (each.partition(":") for each in visit.all("line"))
        picked = {Source(file, int(number)) for number, _, file in lines}
    side, how = campaign.side(side), visit["how"]
    checked = check_orders(
        campaign, side, content, name, part or None, add=how == "add", picked=picked
    )
    problems: list[Problem] = []
    if visit["step"] in ("file", "anyway"):
        arrival = Arrival(
            received, bool(visit["late"]), visit["step"] == "anyway", how == "replace"
        )
        filed = submit(campaign, checked, arrival, visit.now)
        whose = f"orders of {wording.sender(campaign, side, checked.sent.part)}"
        when = wording.time(campaign, filed.received) + ", which is late" * filed.is_late
        return visit.done(
            f"The {whose} are already on file."
            if filed.was_on_file
            else f"Filed the {whose}, received {when}.",
            *["They are dated before this turn opened. Are they this turn's?"]
            * filed.predates_turn,
        )
    lines_read = checked.sent.lines
    on_lines = {problem for line in lines_read for problem in line.problems}
    problems += (problem for problem in checked.problems if problem not in on_lines)
    return visit.show(
        "read_back.html",
        checked=checked,
        lines=lines_read,
        meanings=dict(checked.orders),
        problems=problems,
        is_faulty=bool(errors(checked.problems)),
        picked=picked,
    )


def file_reply(
    visit: Visit, name: str, content: bytes, side: str | None = None, part: str | None = None
) -> Reply:
    """A figure that looks like a slip is asked about before anything is filed."""
    files, campaign = [(name, content)], visit.campaign
    (read,) = answering.reply(campaign, files, side, visit.now, dry_run=True, part=part)
    doubts = [wording.problem(each) for each in read.read_back.warnings]
    if doubts and (asking := visit.ask("File it all the same", *read.read_back.lines, *doubts)):
        return asking
    answering.reply(campaign, files, side, visit.now, part=part)
    return visit.done(f"Filed {read.question.what}.", *read.read_back.lines)


def _message(visit: Visit) -> tuple[str, bytes]:
    upload, text = visit.upload("file"), str(visit.given.get("text", "")).replace("\r\n", "\n")
    if bool(upload) == bool(text.strip()):
        message = "there is both a text and a file" if upload else "there is no message"
        raise refusal(message, "paste one, or choose its file")
    if upload:
        return str(upload.filename), sent_content(upload.file, str(upload.filename))
    return _PASTED, text.encode(errors="replace")


def judge_held(visit: Visit) -> Reply:
    campaign, how = visit.campaign, visit["how"]
    if visit["step"] == "drop":
        held_mail.drop(campaign, [visit["mail"]])
        return visit.done("The message is dropped. It stays in the mailbox.")
    sender = holder_named(campaign, visit["sender"]) if visit["sender"] else None
    filing = plain_text.Filing(add=how == "add", replace=how == "replace")
    _, item = plain_text.accept(campaign, visit["mail"], sender, visit.now, filing)
    return visit.done(*wording.collected(campaign, [item]))


def collect_mail(visit: Visit) -> Reply:
    desk, name = visit.desk, visit.campaign.name

    def job(_: Progress) -> None:
        desk.say(*read_mailbox(desk, name))

    desk.work("Reading the mailbox", job)
    return Reply()


def read_mailbox(desk: Desk, name: str) -> list[str]:
    """What came, in words. The caller must not hold the lock."""
    with opened(desk, name) as (root, campaign):
        for sharing in by_mailbox(root.campaigns()):
            if any(each.name == name for each in sharing):
                try:
                    found = collect_mailbox(sharing, datetime.now(UTC))
                except MailFailure as failure:
                    raise Refused(*failure.problems) from None
                return list(wording.collected(campaign, found.items))
    return []


ROUTES = [
    page("orders", show),
    action("orders/take", take_in),
    action("held", judge_held),
    action("collect", collect_mail),
]

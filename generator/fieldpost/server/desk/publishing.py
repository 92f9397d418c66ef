"""Previewing the turn, resolving it, and getting the site to its readers."""

from datetime import UTC, datetime

from markupsafe import Markup
from starlette.responses import Response

from fieldpost.core.problems import Refused
from fieldpost.core.view import PUBLIC
from fieldpost.server.desk import wording
from fieldpost.server.desk.maps import SITE
from fieldpost.server.desk.orders import read_mailbox
from fieldpost.server.desk.routing import Reply, Visit, action, campaign_url, opened, page, stage_of
from fieldpost.server.desk.state import Offer, Progress
from fieldpost.umpire.publishing.preview import previews
from fieldpost.umpire.setup import pushing
from fieldpost.umpire.setup.site_zip import site_zip
from fieldpost.umpire.turns.in_progress import Awaited
from fieldpost.umpire.turns.resolve import resolve
from fieldpost.umpire.turns.status import status


def preview(visit: Visit) -> str:
    campaign = visit.campaign
    campaign.refuse_if_over()
    audience, standing = campaign.audience(visit["as"] or PUBLIC), status(campaign, visit.now)
    proposed = resolve(campaign, visit.now, at_once=not standing.due, dry_run=True).record
    report = proposed and Markup(previews(campaign, proposed, SITE)[audience])
    return visit.html("preview.html", audience=audience, report=report, status=standing)


def resolve_and_publish(visit: Visit) -> Reply:
    """A turn that is not due goes ahead only on the GM's word."""
    campaign, standing = visit.campaign, status(visit.campaign, visit.now)
    passed_over = [each for each in standing.waits if each.kind is not Awaited.GO_AHEAD]
    at_once = not standing.due
    if at_once and passed_over:
        asking = visit.ask(
            f"Resolve turn {campaign.turn} now",
            *(wording.wait(campaign, each) for each in passed_over),
            "Missing or faulty orders and tactics get the game's default. No result is invented.",
        )
        if asking:
            return asking
    _publish(visit, stage_of(campaign), at_once)
    return Reply(go=visit.url())


def publish(visit: Visit) -> Reply:
    _publish(visit, None)
    return Reply()


def _publish(visit: Visit, resolving: str | None, at_once: bool = False) -> None:
    """Pull, resolve the turn if it is still at that stage, build, and push."""
    desk, name, give_way = visit.desk, visit.campaign.name, bool(visit["give_way"])
    is_linked = pushing.has_remote(visit.root) and not visit["here"]
    reads_mail = visit.campaign.written.settings.mailbox and not (visit["here"] or visit["unread"])
    said: list[str] = []
    offers = [Offer("Publish again", campaign_url(name, "publish"))]
    if resolving:
        again = {"stage": resolving, "here": "yes", "confirmed": "yes" * at_once}
        offers = [Offer("Resolve on this computer alone", campaign_url(name, "resolve"), again)]

    def steps(progress: Progress) -> None:
        if is_linked:
            progress("Fetching from GitHub")
            with opened(desk, name) as (root, _):
                pulled = pushing.pull(root, datetime.now(UTC), give_way)
            said.extend(f"Your version is kept as {path}" for path in pulled.set_aside)
        if resolving and reads_mail:
            progress("Reading the mailbox")
            try:
                read_mailbox(desk, name)
            except Refused as refused:
                fields = {"stage": resolving, "unread": "yes", "confirmed": "yes" * at_once}
                anyway = Offer("Resolve without the mailbox", campaign_url(name, "resolve"), fields)
                desk.say(
                    "Orders may be waiting in the mailbox.",
                    problems=refused.problems,
                    offers=[anyway],
                )
                return
        if resolving:
            progress("Resolving the turn")
            with opened(desk, name) as (_, campaign):
                if stage_of(campaign) == resolving:
                    said.extend(wording.resolution(resolve(campaign, datetime.now(UTC), at_once)))
                else:
                    said.append("That turn had been played already, elsewhere.")
            offers[:] = [Offer("Publish again", campaign_url(name, "publish"))]
        desk.say(*said)
        progress("Building the site")
        desk.build()
        if is_linked:
            progress("Sending to GitHub")
            with opened(desk, name) as (root, _):
                pushing.push(root, datetime.now(UTC))
        desk.unpublished = False
        end = "It is on its way: GitHub publishes it in a few minutes." if is_linked else ""
        warnings = desk.notice.problems if desk.notice else ()
        desk.say(*said, end or "The site is built.", problems=warnings)

    def job(progress: Progress) -> None:
        try:
            steps(progress)
        except pushing.NotPushed as failure:
            desk.unpublished = True
            if failure.obstacle is pushing.Obstacle.CLASH:
                label, fields = "Take GitHub's, and set mine aside", {"give_way": "yes"}
                offers[:] = [Offer(label, campaign_url(name, "publish"), fields)]
            desk.say(*said, *wording.not_pushed(failure), offers=offers)

    desk.work("Publishing", job)


def download(visit: Visit) -> Response:
    saved_as = {"Content-Disposition": 'attachment; filename="site.zip"'}
    return Response(site_zip(visit.root), media_type="application/zip", headers=saved_as)


ROUTES = [
    page("preview", preview),
    page("site.zip", download),
    action("resolve", resolve_and_publish),
    action("publish", publish),
]

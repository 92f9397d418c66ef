"""Pages and actions of one campaign. Each runs under the site root's lock, as a command does."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from hashlib import sha256
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from fieldpost.core.problems import Refused, refusal
from fieldpost.core.remedies import Remedy, Step
from fieldpost.server.desk.guard import LARGEST_REQUEST
from fieldpost.server.desk.state import Desk, Offer, problems_of
from fieldpost.server.desk.templating import render
from fieldpost.umpire.campaign.site_root import SiteRoot, site_root
from fieldpost.umpire.campaign.stored import Campaign


@dataclass(frozen=True)
class Reply:
    """What the form that was sent does next: show something beneath itself, or go to a page."""

    html: str = ""
    go: str = ""


@dataclass
class Visit:
    desk: Desk
    root: SiteRoot
    campaign: Campaign
    given: FormData
    """The query of a page, or the form of an action."""
    now: datetime = field(default_factory=lambda: datetime.now(UTC))

    def __getitem__(self, name: str) -> str:
        """A field's text, which is empty if it was not sent."""
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        texts = (each for each in self.given.getlist(name) if isinstance(each, str))
        return [text.replace("\r\n", "\n").strip() for text in texts]

    def upload(self, name: str) -> UploadFile | None:
        sent = self.given.get(name)
        return sent if isinstance(sent, UploadFile) and sent.filename else None

    def url(self, page: str = "") -> str:
        return campaign_url(self.campaign.name, page)

    def digest(self, path: str) -> str:
        folder = self.campaign.folder
        return sha256(folder.read(path) if folder.has(path) else b"").hexdigest()[:16]

    def refuse_if_edited(self, path: str) -> None:
        if self["digest"] != self.digest(path):
            message = "this was changed elsewhere since the page was shown"
            raise refusal(message, "load the page again to see how it stands")

    def html(self, template: str, **values: object) -> str:
        stage = stage_of(self.campaign)
        return render(
            template, self.desk, visit=self, campaign=self.campaign, stage=stage, **values
        )

    def show(self, template: str, **values: object) -> Reply:
        return Reply(html=self.html(template, **values))

    def ask(self, button: str, *consequences: str) -> Reply | None:
        """Say what an action will do, unless the GM has read that and agreed."""
        if self["confirmed"]:
            return None
        return self.show("confirm.html", button=button, consequences=consequences)

    def done(self, *lines: str, page: str = "") -> Reply:
        self.desk.say(*lines)
        return Reply(go=self.url(page))


def campaign_url(name: str, page: str = "") -> str:
    return f"/c/{quote(name)}/{page}"


def stage_of(campaign: Campaign) -> str:
    """It changes whenever play moves on or back, so that an old tab cannot act on another turn."""
    marks = ("pending.yaml", "ending.yaml", "held.yaml")
    paths = [path for mark in marks if campaign.folder.has(path := campaign.open_path(mark))]
    stopped = sha256(b"".join(map(campaign.folder.read, paths))).hexdigest()[:8]
    return f"{campaign.turn}.{campaign.run}.{stopped}"


@contextmanager
def opened(desk: Desk, name: str, stage: str = "") -> Iterator[tuple[SiteRoot, Campaign]]:
    with site_root(desk.root) as root:
        campaign = root.campaign(name)
        if stage and stage != stage_of(campaign):
            raise refusal("the game has moved on since that page was shown", "look at it again")
        yield root, campaign


def page(path: str, show: Callable[[Visit], str | Response]) -> Route:
    def endpoint(request: Request) -> Response:
        desk: Desk = request.app.state.desk
        name, given = (
            request.path_params["campaign"],
            FormData([*request.query_params.multi_items()]),
        )
        try:
            with opened(desk, name) as (root, campaign):
                shown = show(Visit(desk, root, campaign, given))
        except (Refused, OSError) as error:
            shown = render(
                "trouble.html",
                desk,
                problems=problems_of(error),
                home=campaign_url(name),
                can_restore=Step.RESTORE_TURN in _steps(error),
            )
        return HTMLResponse(shown) if isinstance(shown, str) else shown

    return Route(f"/c/{{campaign}}/{path}", endpoint)


def action(path: str, act: Callable[[Visit], Reply]) -> Route:
    def locked(desk: Desk, given: FormData, names: Mapping[str, str]) -> Reply:
        with opened(desk, names["campaign"], str(given.get("stage", ""))) as (root, campaign):
            return act(Visit(desk, root, campaign, given))

    return form_route(f"/c/{{campaign}}/{path}", locked)


def form_route(path: str, act: Callable[[Desk, FormData, Mapping[str, str]], Reply]) -> Route:
    """A refusal is shown beneath the form, which keeps all that was typed."""

    async def endpoint(request: Request) -> Response:
        desk: Desk = request.app.state.desk
        desk.say()
        async with request.form(max_fields=20_000, max_part_size=LARGEST_REQUEST) as given:
            try:
                reply = await run_in_threadpool(act, desk, given, request.path_params)
            except (Refused, OSError) as error:
                reply = Reply(html=render("refused.html", desk, problems=problems_of(error)))
                if Step.PULL in _steps(error) and "campaign" in request.path_params:
                    fetch = campaign_url(request.path_params["campaign"], "publish")
                    desk.say("GitHub is ahead of this computer.", offers=[Offer("Catch up", fetch)])
        return JSONResponse({"html": reply.html, "go": reply.go})

    return Route(path, endpoint, methods=["POST"])


def _steps(error: Exception) -> set[Step]:
    return {each.fix.step for each in problems_of(error) if isinstance(each.fix, Remedy)}

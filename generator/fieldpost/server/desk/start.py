"""The desk's first page: the campaign, a choice of several, or starting one."""

from collections.abc import Mapping

from starlette.datastructures import FormData
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import Route

from fieldpost.core.problems import refusal
from fieldpost.server.desk.routing import Reply, campaign_url, form_route
from fieldpost.server.desk.state import Desk
from fieldpost.server.desk.templating import render
from fieldpost.umpire.campaign.games import installed, scenario_folder
from fieldpost.umpire.campaign.scenario import load_scenario
from fieldpost.umpire.campaign.site_root import SiteRoot, is_site_root
from fieldpost.umpire.setup.new_campaign import NewCampaign, start_campaign


def home(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    names = SiteRoot(desk.root).names if is_site_root(desk.root) else []
    if names:
        desk.open_site()
    if len(names) == 1 and request.url.path == "/":
        return RedirectResponse(campaign_url(names[0]), 303)
    shipped = {game: load_scenario(*scenario_folder(game)).settings for game in installed()}
    links = {name: campaign_url(name) for name in names}
    others = not names and desk.root.is_dir() and any(desk.root.iterdir())
    return HTMLResponse(render("start.html", desk, links=links, shipped=shipped, others=others))


def start(desk: Desk, given: FormData, _: Mapping[str, str]) -> Reply:
    if (game := str(given.get("game"))) not in installed():
        raise refusal("no game is chosen", "choose one")
    return Reply(
        go=begun(desk, start_campaign(game, desk.root, str(given.get("name", "")).strip()))
    )


def begun(desk: Desk, made: NewCampaign) -> str:
    """Build a new campaign's pages, and give its address on the desk."""
    desk.say("The campaign has started. Give each side its link, under Players.")
    if desk.players:
        desk.work("Building the site", lambda _: desk.build())
    desk.open_site()
    return campaign_url(made.name)


ROUTES = [Route("/", home), Route("/campaigns", home), form_route("/start", start)]

"""The site's map on the desk, and the files that a map or a preview asks for."""

import mimetypes
from functools import partial

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from fieldpost.core.view import UMPIRE
from fieldpost.publish.maps import colour_styles, draw_map, map_files
from fieldpost.server.desk.routing import Visit, opened
from fieldpost.umpire.campaign.map_picture import published_picture
from fieldpost.umpire.publishing.show import Shown

SITE = "/site/"


def latest_map(visit: Visit, shown: Shown) -> Markup:
    sides = visit.campaign.written.settings.sides
    names = {side: entry.name for side, entry in sides.items()}
    up, is_umpires = f"{SITE}{visit.campaign.name}/", shown.view.audience == UMPIRE
    drawn = draw_map(shown.published.board, shown.view, names, up, any_unit=is_umpires)
    colours = colour_styles({side: entry.colour for side, entry in sides.items()})
    return Markup('<div class="fd-map" style="{}">{}</div>').format(colours, drawn)


def site_file(request: Request) -> Response:
    """The desk makes a map's files itself, as the site may be older. Pages are the players'."""
    desk, name, path = request.app.state.desk, *request.path_params.values()
    if not path.endswith(".html"):
        with opened(desk, name) as (_, campaign):
            board = campaign.in_force.board
            picture = partial(published_picture, campaign.folder, campaign.written.files)
            if make := map_files(board, picture).get(path):
                kind = "text/javascript" if path.endswith(".js") else mimetypes.guess_type(path)[0]
                return Response(make(), media_type=kind)
    return RedirectResponse(f"{desk.players}{name}/{path}")


ROUTES = [Route(SITE + "{campaign}/{path:path}", site_file)]

"""The desk's app, and running it beside the players' site."""

import mimetypes
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fieldpost.archive.repository import Repository
from fieldpost.core.problems import Refused
from fieldpost.server.desk import (
    battles,
    classroom,
    editor,
    glance,
    maps,
    orders,
    players,
    publishing,
    rulings,
    settings,
    start,
)
from fieldpost.server.desk.guard import Guard
from fieldpost.server.desk.state import Desk
from fieldpost.server.desk.templating import assets, render
from fieldpost.server.listening import PORT, listening
from fieldpost.server.players.app import players_app
from fieldpost.server.players.clerk import Clerk
from fieldpost.umpire.campaign.site_root import is_site_root

LOOPBACK = "127.0.0.1"
_PARTS = (
    start,
    glance,
    orders,
    publishing,
    battles,
    rulings,
    players,
    settings,
    classroom,
    maps,
    editor,
)


@contextmanager
def running(
    folder: Path, port: int, lan: bool = False, host: str | None = None
) -> Iterator[tuple[str, Desk]]:
    """Serve the desk, and give its link. `lan` and `host` concern only the players' site."""
    folder, token = folder.resolve(), secrets.token_urlsafe(32)
    with ExitStack() as stack:

        def serve_players(desk: Desk) -> str:
            clerk = Clerk(
                desk.root, lambda _: desk.post_came.set(), lambda found: desk.say(problems=found)
            )
            keep_in = Repository(desk.root).private if lan else None
            site = players_app(clerk), keep_in, host or (None if lan else LOOPBACK)
            try:  # on the same port each time, so that printed cards keep working
                return stack.enter_context(listening(*site, PORT if port else 0))
            except Refused:
                return stack.enter_context(listening(*site, 0))

        desk = Desk(next(filter(is_site_root, (folder, *folder.parents)), folder), serve_players)
        stack.callback(desk.close)
        address = stack.enter_context(listening(desk_app(desk, token), None, LOOPBACK, port))
        if is_site_root(desk.root):
            desk.open_site()
        yield f"{address}?token={token}", desk


def desk_app(desk: Desk, token: str) -> Starlette:
    def pulse(_: Request) -> Response:
        """It takes no lock, so that it answers during a build."""
        notice = desk.notice
        told = {
            "stamp": desk.stamp,
            "doing": desk.doing,
            "now": datetime.now(UTC).isoformat(),
            "notice": notice.number if notice else 0,
            "html": render("notice.html", desk),
        }
        return JSONResponse(told)

    def asset(request: Request) -> Response:
        name = request.path_params["name"]
        # Windows may have been told that a script is plain text.
        kind = "text/javascript" if name.endswith(".js") else mimetypes.guess_type(name)[0]
        return Response(assets().get(name), 200 if name in assets() else 404, media_type=kind)

    routes = [Route("/pulse", pulse), Route("/assets/{name}", asset)]
    routes += [route for part in _PARTS for route in part.ROUTES]
    app = Starlette(routes=routes, middleware=[Middleware(Guard, token)])
    app.state.desk = desk
    return app

"""The editor's page, and what its script asks of the desk."""

import json
import threading
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import get_args

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from fieldpost.archive.pictures import LARGEST_PICTURE, MOST_MEGAPIXELS
from fieldpost.archive.text import KIB
from fieldpost.core.documents import Plain
from fieldpost.core.problems import Refused
from fieldpost.core.view import Symbol
from fieldpost.server.desk import wording
from fieldpost.server.desk.start import begun
from fieldpost.server.desk.state import Desk, problems_of
from fieldpost.server.desk.templating import render
from fieldpost.umpire.setup.draft import FOLDER, Draft
from fieldpost.umpire.setup.draft_forces import with_forces
from fieldpost.umpire.setup.draft_layout import layout_of
from fieldpost.umpire.setup.new_campaign import start_campaign

_ASSETS = Path(__file__).parent / "assets"
_KINDS = {".js": "text/javascript", ".css": "text/css"}
_ONE_AT_A_TIME = threading.Lock()

_Query = Mapping[str, str]


def page(request: Request) -> Response:
    desk: Desk = request.app.state.desk
    limits = {"mebibytes": LARGEST_PICTURE // KIB // KIB, "megapixels": MOST_MEGAPIXELS}
    facts = {"symbols": get_args(Symbol), "folder": desk.root / FOLDER}
    return HTMLResponse(render("editor/editor.html", desk, **limits, **facts))


def asset(request: Request) -> Response:
    files = {file.name: file for file in _ASSETS.iterdir()}
    if not (file := files.get(request.path_params["name"])):
        return Response(status_code=404)
    return Response(file.read_bytes(), media_type=_KINDS[file.suffix])


def picture(request: Request) -> Response:
    try:
        shown = Draft.of(request.app.state.desk.root).shown_picture()
    except Refused:
        return Response(status_code=404)
    return Response(shown, media_type="image/webp")


def load(desk: Desk, query: _Query, body: bytes) -> Plain:
    draft = Draft.of(desk.root)
    return {"files": draft.contents(), **_standing(draft)}


def save(desk: Desk, query: _Query, body: bytes) -> Plain:
    return _standing(Draft.of(desk.root).saved(query["version"], json.loads(body)))


def add_picture(desk: Desk, query: _Query, body: bytes) -> Plain:
    name, added = Draft.of(desk.root).added_picture(body, query["name"])
    return {"name": name, "size": (added.width, added.height)}


def read_forces(desk: Desk, query: _Query, body: bytes) -> Plain:
    return {"files": with_forces(Draft.of(desk.root).contents(), body, query["name"])}


def start(desk: Desk, query: _Query, body: bytes) -> Plain:
    made = start_campaign(str(desk.root / FOLDER), desk.root, query["name"])
    return {"address": begun(desk, made)}


def _standing(draft: Draft) -> dict[str, Plain]:
    under = draft.picture()
    return {
        "version": draft.version,
        "problems": [wording.problem(problem) for problem in draft.problems()],
        "picture": under and under.digest[:16],
        "layout": asdict(layout_of(draft.contents()["map"], under)),
    }


def _asked(path: str, method: str, answer: Callable[[Desk, _Query, bytes], Plain]) -> Route:
    def alone(desk: Desk, query: _Query, body: bytes) -> Plain:
        with _ONE_AT_A_TIME:
            try:
                return answer(desk, query, body)
            except (Refused, OSError) as error:
                return {"refused": [wording.problem(problem) for problem in problems_of(error)]}

    async def endpoint(request: Request) -> Response:
        asked = request.app.state.desk, request.query_params, await request.body()
        return JSONResponse(await run_in_threadpool(alone, *asked))

    return Route(f"/editor/{path}", endpoint, methods=[method])


ROUTES = [
    Route("/editor", page),
    Route("/editor/assets/{name}", asset),
    Route("/editor/picture", picture),
    _asked("draft", "GET", load),
    _asked("draft", "POST", save),
    _asked("picture", "POST", add_picture),
    _asked("forces", "POST", read_forces),
    _asked("start", "POST", start),
]

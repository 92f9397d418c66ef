"""The players' app. It serves `site/` and takes envelopes, and can do nothing else."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from fieldpost.core.problems import Refused
from fieldpost.post.envelope import LONGEST_WORD
from fieldpost.publish.site.bundles import ASSETS, SCRIPTS
from fieldpost.server.players.clerk import Clerk, NotAnEnvelope, TooMany

_FRESH = {"Cache-Control": "no-cache"}
_ROOM_SCRIPT = Path(__file__).with_name("room.js")


class _Site(StaticFiles):
    async def check_config(self) -> None:
        """The folder may be missing: before the first build, and for a moment during each."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if any(step.startswith(".") for step in Path(path).parts):  # such as the GM's .git
            path = "no-such-page"
        response = await super().get_response(path, scope)
        response.headers.update(_FRESH)
        return response


def players_app(clerk: Clerk) -> Starlette:
    site = clerk.root / "site"

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        await run_in_threadpool(clerk.open)
        yield
        clerk.close()

    def script(_: Request) -> Response:
        room = f"fieldpost.room = {json.dumps({'edition': clerk.edition})};".encode()
        try:
            parts = (site / ASSETS / SCRIPTS).read_bytes(), room, _ROOM_SCRIPT.read_bytes()
        except FileNotFoundError:
            return PlainTextResponse("The site is not built.", 404)
        return Response(b"\n".join(parts), media_type="text/javascript", headers=_FRESH)

    async def news(request: Request) -> Response:
        told = {"edition": clerk.edition, "now": datetime.now(UTC).isoformat(timespec="seconds")}
        own = clerk.news.get(request.headers.get("Ticket", ""))
        if own and own.digest != request.headers.get("Known"):
            told |= {"digest": own.digest, "post": own.post}
        return JSONResponse(told, headers={"Cache-Control": "no-store"})

    async def post(request: Request) -> Response:
        body = b""
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > 2 * LONGEST_WORD:
                    return PlainTextResponse("This is too long for an envelope.", 413)
            received = await run_in_threadpool(clerk.receive, body)
        except ClientDisconnect:
            return Response(status_code=400)
        except NotAnEnvelope:
            return PlainTextResponse("No link that may send has sealed this.", 403)
        except (OSError, Refused):
            return PlainTextResponse("The umpire's computer cannot keep it.", 503)
        except TooMany:
            return PlainTextResponse("Too many of yours are waiting. Try again soon.", 429)
        return JSONResponse({"received": received.isoformat(timespec="seconds")})

    routes = [
        Route("/{page:path}", post, methods=["POST"]),
        Route("/_fieldpost/news", news),
        Route(f"/{ASSETS}/{SCRIPTS}", script),
        Mount("/", _Site(directory=site, html=True, check_dir=False)),
    ]
    return Starlette(routes=routes, lifespan=lifespan)

"""The desk holds every secret, so it answers only its own pages, to whoever has its link."""

import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_REQUEST = 30 * 2**20

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'self'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, token: str) -> None:
        self.app, self.token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        instead = self._instead(Request(scope)) if scope["type"] == "http" else None
        await (instead or self.app)(scope, receive, with_headers)

    def _instead(self, request: Request) -> Response | None:
        port, headers = request.scope["server"][1], request.headers
        host, cookie = headers.get("host"), f"fieldpost-desk-{port}"
        # A cookie goes to every port of its host, and so to the players' site: it proves no origin.
        is_ours = (
            host in (f"127.0.0.1:{port}", f"localhost:{port}")
            and headers.get("origin", f"http://{host}") == f"http://{host}"
            and headers.get("sec-fetch-site", "none") in ("none", "same-origin")
        )
        if (
            is_ours
            and request.method == "GET"
            and self._is_token(request.query_params.get("token"))
        ):
            entered = RedirectResponse("/", 303)  # which takes the token out of the address bar
            entered.set_cookie(cookie, self.token, httponly=True, samesite="strict")
            return entered
        if not (is_ours and self._is_token(request.cookies.get(cookie))):
            return PlainTextResponse("Open the link that fieldpost desk printed.", 403)
        if (
            "transfer-encoding" in headers
            or int(headers.get("content-length", 0)) > LARGEST_REQUEST
        ):
            return PlainTextResponse("This passes the limit of 30 MiB.", 413)
        return None

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(), self.token.encode())

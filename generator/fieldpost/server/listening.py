"""Running an app on a port of this computer, for itself or for the room."""

import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from fieldpost.core.problems import refusal
from fieldpost.core.remedies import Step

if TYPE_CHECKING:
    from starlette.types import ASGIApp

PORT = 8000


@contextmanager
def listening(app: "ASGIApp", keep_in: Path | None, host: str | None, port: int) -> Iterator[str]:
    """Serve `app` from a thread, and give its address once it answers.

    With a folder to `keep_in` a certificate, it serves the room, over HTTPS.
    """
    import uvicorn

    from fieldpost.server.certificate import certificate

    name = host or (lan_address() if keep_in else "localhost")
    listen = host or ("" if keep_in else "127.0.0.1")
    try:
        family = socket.AF_INET6 if ":" in listen else socket.AF_INET
        door = socket.create_server((listen, port), family=family, backlog=256)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0].lower()
        raise refusal(f"cannot serve on {name}, port {port}: {reason}", Step.OTHER_PORT()) from None
    config = uvicorn.Config(
        app,
        ssl_certfile=certificate(keep_in, name) if keep_in else None,
        ws="none",
        log_level="error",
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=2,
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=([door],), daemon=True)
    shown = f"[{name}]" if ":" in name else name
    with door:
        address = f"{'https' if keep_in else 'http'}://{shown}:{door.getsockname()[1]}/"
        thread.start()
        try:
            while not server.started:
                thread.join(0.01)
                if not thread.is_alive():
                    raise refusal(f"the server at {address} did not start")
            yield address
        finally:
            server.should_exit = True
            thread.join(5)


def lan_address() -> str:
    """This computer's address on its network. Asking for a route sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])

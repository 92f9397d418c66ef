"""The system's Chromium, a server on localhost, and a record of what goes wrong on a page."""

import asyncio
import os
import shutil
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
FLAGS = (
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",  # no request leaves this computer
    "--no-proxy-server",
    "--disable-gpu",
    # The address bar's pages cost more than ours. This replaces Playwright's list, so the other
    # lines repeat what it relies on.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "LensOverlay,MediaRouter,OptimizationHints,ThirdPartyStoragePartitioning,Translate",
)


def missing(reason):
    """Skip for want of a program, except in CI, where every test must run."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture(scope="session")
def chromium():
    with launched() as browser:
        yield browser


@contextmanager
def launched():
    """A Playwright browser."""
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not program:
        missing("Chromium is not on the PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """Serve `folder` on localhost, and give its address, which ends in a slash."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


@dataclass
class Visit:
    """A Playwright page, and what has happened in its browser context."""

    page: object
    errors: list[str] = field(default_factory=list)
    """Console errors, uncaught exceptions and dialogs."""
    foreign: list[str] = field(default_factory=list)
    """Requests to another host. They are stopped before they leave."""
    requests: list[str] = field(default_factory=list)


def _is_foreign(url):
    address = urlsplit(url)
    return address.scheme in ("http", "https") and address.hostname != "127.0.0.1"


@contextmanager
def visit(chromium, width=1280, height=900, **options):
    """A fresh browser profile. `options` are those of `new_context`, such as `color_scheme`."""
    context = chromium.new_context(viewport={"width": width, "height": height}, **options)
    context.set_default_timeout(20_000)
    seen = Visit(context.new_page())

    def note(request):
        seen.requests.append(request.url)
        if _is_foreign(request.url):
            seen.foreign.append(request.url)

    def dismiss(dialog):
        seen.errors.append(f"dialog: {dialog.message}")
        dialog.dismiss()

    context.on("request", note)
    context.on("console", lambda line: line.type == "error" and seen.errors.append(line.text))
    context.on("weberror", lambda failure: seen.errors.append(str(failure.error)))
    context.on("dialog", dismiss)
    try:
        yield seen
    finally:
        _close(context)


def _close(context):
    """Now and then Chromium never answers, and Playwright's own `close` takes no time limit."""
    with suppress(TimeoutError):
        context._sync(asyncio.wait_for(context._impl_obj.close(reason=None), 20))

"""`fieldpost desk` in a process of its own, and a GM's browser in front of it."""

import json
import re
import subprocess
import time
from contextlib import contextmanager
from html import unescape
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

import psutil
import pytest
from playwright.sync_api import expect

from fieldpost.server.desk.app import running
from fieldpost.umpire.publishing.builder import Builder
from support.gm import PROGRAM

PATIENCE = 90_000


@contextmanager
def desk(folder, *options):
    """The process, with its `link` and the `address` that the link leads to."""
    command = [*PROGRAM, "desk", "--no-open", "--port", "0", *options]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.link = process.stdout.readline().split()[-1]
            process.address = process.link.partition("?")[0]
            yield process
        finally:
            kill(process)


def kill(process):
    if process.poll() is None:
        for each in (*psutil.Process(process.pid).children(recursive=True), process):
            each.kill()
        process.wait()


def sit_down(page, process):
    """Open the desk's link, and wait for its first build."""
    page.set_default_timeout(PATIENCE)
    page.goto(process.link)
    at_rest(page)
    return page


def at_rest(page):
    expect(page.locator("[data-doing]")).to_be_empty(timeout=PATIENCE)


def press(within, label):
    within.get_by_role("button", name=label, exact=True).click()


def tab(page, label):
    page.get_by_role("navigation", name="The desk").get_by_role("link", name=label).click()
    expect(page.get_by_role("link", name=label, exact=True).first).to_have_attribute(
        "aria-current", "page", timeout=PATIENCE
    )


def says(page, text):
    expect(page.locator("main")).to_contain_text(text, timeout=PATIENCE)


def paste(page, text, sender=None, received=""):
    tab(page, "Take orders in")
    page.get_by_label("Paste a message").fill(text)
    page.get_by_label("Received").fill(received)
    if sender:
        page.locator("[name=sender]").select_option(sender)
    press(page, "Read it back")


def take_in(page, *message):
    paste(page, *message)
    press(page, "File these orders")
    says(page, "Filed the orders")


def link_of(page, label):
    tab(page, "Players")
    return page.get_by_label(label).first.input_value()


class Session:
    """A browser that has the desk's link, for what needs no script."""

    def __init__(self, link):
        self.address = link.partition("?")[0]
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.opener.open(link, timeout=60).close()

    def get(self, path, body=None, **headers):
        with self.opener.open(Request(self.address + path, body, headers), timeout=90) as answer:
            return answer.read().decode()

    def post(self, action, **fields):
        """What the form would show, or else what the desk says once its work is done."""
        told = json.loads(self.get(f"c/war/{action}", urlencode(fields, doseq=True).encode()))
        return unescape(told["html"] or self.wait())

    def wait(self):
        for _ in range(PATIENCE // 50):
            if not (told := json.loads(self.get("pulse")))["doing"]:
                return told["html"]
            time.sleep(0.05)
        raise TimeoutError(told["doing"])

    def field(self, page, name):
        return re.search(f'name="{name}" value="([^"]*)"', self.get(f"c/war/{page}"))[1]


@pytest.fixture
def at_desk(monkeypatch):
    """A desk in this process. It counts its builds, which other tests make for real."""
    builds = []

    class Counting:
        warnings = ()

        def build(self):
            builds.append(self)
            return self

    monkeypatch.setattr(Builder, "__init__", lambda self, root: None)
    monkeypatch.setattr(Builder, "build", Counting().build)
    monkeypatch.setattr(Builder, "close", lambda self: None)
    opened = []

    def sit(gm):
        opened.append(running(gm.root, 0))
        session = Session(opened[-1].__enter__()[0])
        session.wait()
        session.builds = builds
        return session

    yield sit
    for each in opened:
        each.__exit__(None, None, None)

"""Players with links: what they send, and what their personal files tell them."""

import base64
import json
import ssl
import subprocess
import zlib
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import count
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from fieldpost.archive.repository import Repository
from fieldpost.post.envelope import Envelope, seal
from fieldpost.post.link_keys import LinkKey
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.personal import post_for_each
from support.gm import PROGRAM

SOVIET_COMMANDERS = """
    name: Soviet
    army_asset_delay: 1
    commanders:  # since January
      ivan: {name: Ivan Orlov, overall: true}
      ann: {name: Ann Berg, units: [80Gd], email: ann@example.org}  # the Guards
      bo: [52RD]"""
ATTACK = "GR217: MOB-W-NW-FORW\nGR230: DEF-C-FORW\nGR232: RES\n"
DEFEND = "GR217: DEF-W-FORW\nGR230: DEF-C-FORW\nGR232: RES\n"
HOLD = "RR429: DEF-C-FORW\n"
_files = count()


@pytest.fixture
def club(gm):
    """The small Konrad campaign. The Soviets have three commanders, and the Axis none."""
    gm.edit("campaign.yaml", " {name: Soviet, army_asset_delay: 1}", SOVIET_COMMANDERS)
    return gm


class Player:
    """He keeps the link that he was given, whatever happens to it."""

    def __init__(self, gm, name):
        self.gm, self.name = gm, name
        self.side, _, self.part = name.partition("/")
        self.link = gm.json("keys")[name]
        self.key = LinkKey(self.link.partition("#key=")[2])
        self.numbers = count()

    def seal(self, text, kind="orders", **more):
        about = {"campaign": "war", "turn": 1, "run": 1, "written": datetime.now(UTC)}
        about |= {"sender": self.name, "device": self.name, "number": next(self.numbers)}
        about |= {"part": self.part or None} if kind == "orders" else {}
        return seal(Envelope(kind=kind, text=text, **about | more), self.key)

    def send(self, text, kind="orders", **more):
        """Give what `collect` made of it, as its list and why."""
        (fate,) = fates(collect(self.gm, self.seal(text, kind, **more)))
        return fate

    @property
    def post(self):
        """What his page would be told now, without a build."""
        everyone = post_for_each(Campaign(Repository(self.gm.root), "war"))
        return next(post for holder, post in everyone if holder.id == self.name)

    @property
    def saw(self):
        """The reports of a battle that such a page shows, as its envelope names them."""
        post = self.post
        ours = next(iter(post["halves"].values()), None)
        theirs = {each["from"]: each["mark"] for each in post["reports"] if each["claim"]}
        return theirs | ({self.side: ours["mark"]} if ours else {})

    @property
    def personal(self):
        """His file in the built site, opened by following docs/post.md."""
        name = f"personal/{self.key.file_name}" if self.part else "post"
        path = f"{self.side}/{name}.sealed.js"
        sealed = base64.b64decode(self.gm.page(path).split('"')[1])
        cipher = AESGCM(self.key.personal if self.part else self.key.raw)
        return json.loads(
            zlib.decompress(cipher.decrypt(sealed[:12], sealed[12:], path.encode())[4:])
        )


def collect(gm, *messages, options=""):
    paths = [gm.inbox(f"message-{next(_files)}", message) for message in messages]
    return gm.json(f"collect {' '.join(paths)} {options}")


def fates(collected):
    return [
        (fate, item["why"]) for fate in ("filed", "held", "ignored") for item in collected[fate]
    ]


def on_file(gm):
    """The open turn's order files, by name."""
    folder = gm.folder / "turns" / f"{gm.status['open_turn']:03}" / "orders"
    return {file.name: file.read_text(encoding="utf-8") for file in folder.glob("*")}


@contextmanager
def server(gm, *options):
    """`fieldpost serve` in a process of its own, with its `address`."""
    command = [*PROGRAM, "serve", "--host", "127.0.0.1", "--port", "0", *options]
    with subprocess.Popen(command, cwd=gm.root, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.address = process.stdout.readline().split()[1]
            yield process
        finally:
            process.kill()


def fetch(address, body=None, context: ssl.SSLContext | None = None, **headers):
    request = Request(address, body and body.encode(), headers)
    opener = build_opener(ProxyHandler({}), HTTPSHandler(context=context))
    with opener.open(request, timeout=60) as answer:
        return answer.read().decode()

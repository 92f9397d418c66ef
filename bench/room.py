"""Twenty phones that send to `serve` at once, while a build holds the repository."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from ssl import create_default_context

from filelock import lock_descriptor, unlock_descriptor

from fieldpost.archive.yaml_reading import load_document
from fieldpost.umpire.campaign.site_root import site_root
from support.gm import GM
from support.post import Player, fetch, server

PHONES = 20


@dataclass(frozen=True)
class Rush:
    slowest_receipt: float
    all_filed: float
    """In seconds from the first Send, the rest of the build included."""
    filed: int
    during_build: bool


def rush(root: Path) -> Rush:
    """`root` is a Konrad campaign, whose formations are dealt out among the phones."""
    gm = GM(root)
    players = [Player(gm, name) for name in _deal_out(gm)]
    turn = gm.status["open_turn"]
    words = [each.seal(gm(f"form {each.side} --part {each.part}"), turn=turn) for each in players]
    with server(gm, "--lan") as serving:
        (certificate,) = (root / ".git" / "fieldpost").glob("*.pem")
        context = create_default_context(cafile=certificate)

        def states(player: Player) -> list[str] | None:
            news = fetch(
                f"{serving.address}_fieldpost/news", None, context, Ticket=player.key.ticket
            )
            post = json.loads(news).get("post")
            return post and [receipt["state"] for receipt in post["receipts"]]

        def send(number: int) -> float:
            pressed = start + number / PHONES
            time.sleep(max(0, pressed - time.perf_counter()))
            assert "received" in json.loads(fetch(serving.address, words[number], context))
            return time.perf_counter() - pressed

        while states(players[0]) is None:
            time.sleep(0.1)
        command = [sys.executable, "-m", "fieldpost", "build", "--no-resolve"]
        with subprocess.Popen(command, cwd=root, stdout=subprocess.DEVNULL) as build:
            while not _is_locked(root) and build.poll() is None:
                time.sleep(0.01)
            start = time.perf_counter()
            with ThreadPoolExecutor(PHONES) as phones:
                waits = list(phones.map(send, range(PHONES)))
            during_build = build.poll() is None
        while not all(map(states, players)) and time.perf_counter() < start + 120:
            time.sleep(0.2)
        filed = sum(states(player) == ["filed"] for player in players)
        return Rush(max(waits), time.perf_counter() - start, filed, during_build)


def _deal_out(gm: GM) -> list[str]:
    data = load_document(gm.folder / "campaign.yaml", "campaign.yaml").data
    with site_root(gm.root) as root:
        forces = {
            side: sorted(root.campaign().order_reader(side).formations) for side in data["sides"]
        }
    seats = [(side, unit) for side in forces for unit in forces[side]]
    for number, (side, unit) in enumerate(seats):
        shared = number >= PHONES and [n for n in range(PHONES) if seats[n][0] == side]
        part = f"phone{shared[number % len(shared)] if shared else number}"
        data["sides"][side].setdefault("commanders", {}).setdefault(part, []).append(unit)
    gm.write("campaign.yaml", json.dumps(data))
    return [f"{side}/{part}" for side in forces for part in data["sides"][side]["commanders"]]


def _is_locked(root: Path) -> bool:
    with (root / ".git" / "fieldpost" / "lock").open("ab") as lock:
        if lock_descriptor(lock.fileno(), blocking=False):
            unlock_descriptor(lock.fileno())
            return False
    return True

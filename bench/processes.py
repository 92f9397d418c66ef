"""Whole processes, timed and weighed."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from subprocess import DEVNULL

import psutil

REPEATS = 5


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    output: str


def run(folder: Path, *command: object, code: int = 0) -> Cost:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        start = time.perf_counter()
        child = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=output, stderr=output)
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        said = output.read()
    if child.returncode != code:
        raise SystemExit(f"{command} exited with {child.returncode}:\n{said}")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Cost(seconds, peak / 1e6, said)


def fieldpost(folder: Path, *arguments: object, code: int = 0) -> Cost:
    return run(folder, sys.executable, "-m", "fieldpost", *arguments, code=code)


def shared_peak_megabytes(folder: Path, *arguments: object) -> float:
    """The peak of a command and its children together, counting the memory that they share once."""
    command = [sys.executable, "-m", "fieldpost", *map(str, arguments)]
    run, peak = psutil.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL), 0
    while run.poll() is None:
        with suppress(psutil.Error):
            memory = [each.memory_full_info() for each in (run, *run.children(recursive=True))]
            peak = max(peak, sum(getattr(each, "pss", each.rss) for each in memory))
        time.sleep(0.05)
    if run.returncode:
        raise SystemExit(f"{command} exited with {run.returncode}")
    return peak / 1e6


def in_turns(*works: Callable[[], Cost], repeats: int = REPEATS) -> list[Cost]:
    """Each work's median time and highest peak. They take turns, so a busy spell hits all alike."""
    rounds = [[work() for work in works] for _ in range(repeats)]
    return [
        Cost(median(c.seconds for c in costs), max(c.megabytes for c in costs), costs[-1].output)
        for costs in zip(*rounds, strict=True)
    ]

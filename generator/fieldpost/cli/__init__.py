"""The `fieldpost` command: arguments in, text out.

Commands import the umpire's modules as they run, so that each pays only for what it uses.
"""

import gc
import io
import os
import sys

from fieldpost.cli import campaigns, desk, job, orders, post, publishing, setup, simulating, turns  # noqa: F401
from fieldpost.cli.program import fieldpost

__all__ = ["main"]


def main() -> None:
    """Run the command line. Text goes out as UTF-8, whatever the locale."""
    gc.set_threshold(200_000, 20)  # a run makes many lasting objects, and few cycles
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Shapely brings it, and has no use for it
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # it would search every package
    try:
        fieldpost(prog_name="fieldpost")
    finally:
        gc.freeze()  # or Python would look through them all once more as it exits

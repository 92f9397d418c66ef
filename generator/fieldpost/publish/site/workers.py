"""Other processes that share a long job."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")

_MOST_WORKERS = 4
_WATCHER = "ends with its parent"
_inherited: list[Callable[[], Any]] = []


def workers(
    count: int, method: str, prepare: Callable[..., object], *given: object
) -> ProcessPoolExecutor:
    """Each begins with `prepare(*given)`. `method` is how multiprocessing starts them."""
    context = multiprocessing.get_context(method)
    return ProcessPoolExecutor(count, context, _begin, (prepare, given))


@contextmanager
def shared_out(jobs: Sequence[Callable[[], T]]) -> Iterator[Iterator[T]]:
    """Start the jobs on other cores, and give their results in order. Each may be done twice.

    Only a fork shares the jobs' data without copying it, and only on Linux, with no other thread
    at work, is that safe. Elsewhere each job is done when its result is asked for.
    """
    threads = [thread for thread in threading.enumerate() if thread.name != _WATCHER]
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" and len(threads) == 1 else 1
    if cores == 1 or not jobs:
        yield (job() for job in jobs)
        return
    pool = workers(min(cores, len(jobs), _MOST_WORKERS), "fork", _inherit, jobs)

    def results(started: Iterator[T]) -> Iterator[T]:
        for job in jobs:
            try:
                yield next(started)
            except (BrokenExecutor, StopIteration):  # a worker was killed, as for want of memory
                yield job()

    try:
        yield results(pool.map(_do_inherited, range(len(jobs))))
    finally:
        pool.shutdown(cancel_futures=True)


def _inherit(jobs: Sequence[Callable[[], Any]]) -> None:
    gc.freeze()  # a collection would write to, and so copy, all the memory that is shared
    _inherited[:] = jobs


def _do_inherited(number: int) -> Any:
    return _inherited[number]()


def _begin(prepare: Callable[..., object], given: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, name=_WATCHER, daemon=True).start()
    prepare(*given)


def _end_with_parent() -> None:
    """The worker of a killed command would wait for ever, and might hold the repository's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

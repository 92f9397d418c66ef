"""Other processes that share a long job."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor


def workers(
    count: int, method: str, prepare: Callable[..., object], *given: object
) -> ProcessPoolExecutor:
    """Each begins with `prepare(*given)`. `method` is how multiprocessing starts them."""
    context = multiprocessing.get_context(method)
    return ProcessPoolExecutor(count, context, _begin, (prepare, given))


def _begin(prepare: Callable[..., object], given: tuple[object, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare(*given)


def _end_with_parent() -> None:
    """The worker of a killed command would wait for ever, and might hold the repository's lock."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

"""A piece of work done on a second core, where that is cheap and safe."""

import contextlib
import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")


@contextlib.contextmanager
def meanwhile(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Start `work`, and give a function that returns its result. It must bear being done twice.

    Only a fork shares the editions without copying them, and only on Linux, without threads, is
    that safe. Elsewhere the work is done when its result is asked for.
    """
    if sys.platform != "linux" or threading.active_count() > 1:
        yield work
        return
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def attempt() -> None:
        with contextlib.suppress(BaseException):
            sender.send(work())

    def result() -> T:
        try:
            done: T = receiver.recv()
        except EOFError:
            return work()  # it failed, so let it fail here, where the error is reported
        return done

    child = context.Process(target=attempt)
    with receiver:
        with sender:
            child.start()
        try:
            yield result
        finally:
            child.kill()
            child.join()

"""Building for a server, which cannot itself change its working folder or fork as a build does."""

import gc
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from threading import Lock

from fieldpost.core.problems import Problem, Refused, refusal
from fieldpost.publish.site.workers import workers
from fieldpost.umpire.campaign.site_root import site_root
from fieldpost.umpire.publishing.build import Built, build


class Builder:
    """One child process does every build, and so loads libraries and templates only once."""

    def __init__(self, root: Path) -> None:
        self._root, self._one_at_a_time = root, Lock()
        self._child = _started()

    def build(self) -> Built:
        """Wait for a build of the site. It takes the site root's lock, so do not hold that."""
        with self._one_at_a_time:
            for _ in range(2):  # the child may have been killed while it stood idle
                try:
                    return self._child.submit(_build, self._root).result()
                except BrokenExecutor:
                    self._child = _started()
        raise refusal("the build was stopped, perhaps for want of memory", "close other programs")

    def close(self) -> None:
        self._child.shutdown(cancel_futures=True)


def _started() -> ProcessPoolExecutor:
    child = workers(1, "spawn", _prepare)
    child.submit(int)  # a pool starts its process only for a job
    return child


def _prepare() -> None:
    gc.set_threshold(200_000, 20)  # a build makes many lasting objects, and few cycles
    for late in ("build", "mkdocs_run"):
        import_module(f"fieldpost.publish.site.{late}")


def _build(root: Path) -> Built:
    warnings: list[Problem] = []
    try:
        with site_root(root) as found:
            built = build(found, lambda done: warnings.extend(done.warnings))
        return Built(built.folder, [*warnings, *built.warnings])
    except Refused as refused:
        raise Refused(*refused.problems, *warnings) from None
    finally:
        gc.collect()

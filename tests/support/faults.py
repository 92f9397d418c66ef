"""Stop a command at one of its writes, as a kill or a full disk would."""

import errno
import os
import shlex
import sys
import traceback

from fieldpost.cli import fieldpost

KILLED, FINISHED, CRASHED = 9, 10, 11

_CHANGES = {"os.rename", "os.remove", "os.rmdir", "os.mkdir", "os.utime", "shutil.rmtree"}
_GIT_WRITES = {"init", "read-tree", "update-index", "commit", "reset"}
_SCRATCH_STRIDE = 150


def _written(event, arguments):
    """What an audit event writes to, if anything."""
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        return str(arguments[0])
    if event == "subprocess.Popen" and _GIT_WRITES.intersection(arguments[1]):
        return "git"
    return str(arguments[0]) if event in _CHANGES else None


def kill():
    os._exit(KILLED)


def fill_the_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def stopped(root, command, at_write, fault):
    """Run `command` in a child process, which meets `fault` at this write and all later ones.

    A build makes hundreds of like writes in its scratch folders, so only some of those count.
    Returns the exit code, or `FINISHED` if the command had fewer writes.
    """
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    writes = scratch = 0
    temporary = root.parent / "temporary"

    def watch(event, arguments):
        nonlocal writes, scratch
        path = _written(event, arguments)
        if path is None or "__pycache__" in path or path.isdecimal():
            return
        in_scratch = str(temporary) in path or ".site-new/" in path
        if in_scratch or (event in ("os.remove", "os.rmdir") and not os.path.isabs(path)):  # noqa: PTH117
            scratch += 1
            if scratch % _SCRATCH_STRIDE != 1 and writes < at_write:
                return
        writes += 1
        if writes >= at_write:
            fault()

    code = CRASHED
    try:
        import tempfile

        temporary.mkdir(exist_ok=True)
        tempfile.tempdir = str(temporary)
        os.chdir(root)
        sys.addaudithook(watch)
        fieldpost(shlex.split(command))
    except SystemExit as end:
        code = FINISHED if writes < at_write and not end.code else end.code or 0
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(code)

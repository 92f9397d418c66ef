"""Each case runs in an interpreter of its own, since a process with threads never forks."""

import subprocess
import sys

START = "import os\nfrom fieldpost.publish.site.meanwhile import meanwhile\n"


def run(program):
    done = subprocess.run([sys.executable, "-c", START + program], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_the_work_is_done_in_another_process_on_linux():
    said = run("with meanwhile(os.getpid) as result:\n print(result() != os.getpid())")
    assert said == str(sys.platform == "linux")


def test_a_failure_is_raised_where_the_result_is_asked_for():
    program = (
        "with meanwhile(lambda: 1 / 0) as result:\n"
        " try: result()\n"
        " except ZeroDivisionError: print('raised')"
    )
    assert run(program) == "raised"


def test_work_that_is_no_longer_wanted_is_stopped():
    program = (
        "import multiprocessing, threading\n"
        "with meanwhile(threading.Event().wait): pass\n"
        "print(multiprocessing.active_children())"
    )
    assert run(program) == "[]"

"""The workflow's own shell steps, run in order against a local bare remote.

`gh`, `curl` and `pip` are stand-ins, as is Pages, which keeps the first site that it is given
under any one commit and refuses a commit that was never pushed. All else is real.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

from fieldpost.umpire.setup.site_files import WORKFLOW
from support.gm import GM, git

SCRIPTS = Path(sys.executable).parent

_GH = r"""
case "$*" in
  *--jq\ .private) echo "$PRIVATE" ;;
  *--jq\ .status) echo "${PAGES_STATUS:-succeed}" ;;
  *pages/deployments*artifact_id=7*oidc_token=proof)
    commit=$(echo "$*" | sed 's/.*pages_build_version=\([^ ]*\).*/\1/')
    git -C "$GITHUB_SERVER_URL/remote.git" cat-file -e "$commit^{commit}" || exit 1
    cd "$GITHUB_SERVER_URL"
    grep -qs "$commit" deployed || { rm -rf pages; cp -r artifact pages; }
    echo "$commit" >> deployed ;;
  *) exit 1 ;;
esac
"""


class GitHub:
    def __init__(self, gm):
        self.gm, self.remote, self.home = gm, gm.with_remote(), gm.root.parent
        self.pages = self.home / "pages"
        self.branch = "main"
        self.secrets, self.variables, self.runs = {}, {}, 0
        self.environment = {"PRIVATE": "true"}
        self.stand_in("gh", _GH)
        self.stand_in("curl", """echo '{"value": "proof"}'""")
        self.stand_in("python", 'echo "python $*"')

    def stand_in(self, name, script, folder="bin"):
        file = self.home / folder / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)

    def run(self, event, code=0, checked_out=lambda: None, **more):
        """`event` is `push`, `night`, `day` or `workflow_dispatch`. Gives the job's log."""
        self.runs += 1
        shutil.rmtree(self.home / "runner", ignore_errors=True)
        git(self.home, "clone", "--branch", self.branch, self.remote, "runner")
        self.checkout = GM(self.home / "runner")
        checked_out()
        document = YAML(typ="safe").load(self.checkout.root / WORKFLOW)
        job = document["jobs"]["build"]
        crons = dict(zip(("night", "day"), document["on"]["schedule"], strict=True))
        self.context = {
            "github.event_name": "schedule" if event in crons else event,
            "github.event.schedule": crons.get(event, {}).get("cron", ""),
            "github.event.repository.default_branch": git(self.remote, "branch", "--show-current"),
            "github.ref_name": self.branch,
            "github.token": "token",
            **{f"secrets.{name}": value for name, value in self.secrets.items()},
            **{f"vars.{name}": value for name, value in self.variables.items()},
        }
        log, ended = "", 0
        for step in job["steps"] if self._value(job["if"]) else ():
            if ended or not self._value(step.get("if", "True")):
                continue
            if "upload-pages-artifact" in step.get("uses", ""):
                shutil.rmtree(self.home / "artifact", ignore_errors=True)
                shutil.copytree(self.checkout.root / step["with"]["path"], self.home / "artifact")
                self.context[f"steps.{step['id']}.outputs.artifact_id"] = "7"
            elif "run" in step:
                done = self._shell(step, document["env"] | job["env"] | step.get("env", {}), more)
                log, ended = log + done.stdout, done.returncode
        assert ended == code, log
        return log

    def _shell(self, step, written, more):
        output = self.home / "output"
        output.write_text("")
        environment = {
            **os.environ,
            **{name: self._filled(value) for name, value in written.items()},
            "PATH": os.pathsep.join([str(self.home / "bin"), str(SCRIPTS), os.environ["PATH"]]),
            "GITHUB_EVENT_NAME": self.context["github.event_name"],
            "GITHUB_OUTPUT": str(output),
            "GITHUB_REF_NAME": self.branch,
            "GITHUB_REPOSITORY": "gm/war",
            "GITHUB_RUN_ATTEMPT": "1",
            "GITHUB_RUN_ID": str(self.runs),
            "GITHUB_SERVER_URL": str(self.home),
            **self.environment,
            **more,
        }
        done = subprocess.run(
            ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
            cwd=self.checkout.root,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        for name, value in re.findall(r"(\w+)=(.*)", output.read_text()):
            self.context[f"steps.{step['id']}.outputs.{name}"] = value
        return done

    def _filled(self, text):
        value = self._value(text[3:-2]) if text.startswith("${{") else text
        return str(value).lower() if isinstance(value, bool) else value

    def _value(self, expression):
        names = r"\b(?:github|steps|vars|secrets)\.[\w.]+"
        python = re.sub(names, lambda name: repr(self.context.get(name[0], "")), expression)
        return eval(python.replace("&&", "and").replace("||", "or").strip())

    @property
    def log(self):
        return git(self.remote, "log", "--format=%s").splitlines()

    @property
    def deployed(self):
        """The commit that each deployment was named by."""
        file = self.home / "deployed"
        return file.read_text().split() if file.exists() else []

    def published(self, turn):
        return (self.pages / f"war/turns/{turn:03}.html").exists()

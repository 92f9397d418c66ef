"""Bringing a site root's workflow, pins and schemas up to date, around the GM's own edits."""

import json
import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from tempfile import TemporaryDirectory

from fieldpost.archive.git import Git
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.setup import site_files
from fieldpost.umpire.setup.installation import InstallSource, install_source, pins
from fieldpost.umpire.setup.restore import shelf_for
from fieldpost.umpire.setup.site_files import LINT_SETTINGS, PINS, WORKFLOW, existing

AS_WRITTEN = ".github/publish.as-written.yml"
"""The workflow as the last upgrade would have had it, which tells the next what the GM changed."""

_SOURCE = re.compile(r"""^( +FIELDPOST_SOURCE:) *["']?([^\s"']*)["']?""", re.MULTILINE)


@dataclass(frozen=True)
class Upgraded:
    changed: list[str]
    source: InstallSource | None = None
    """None where the site root has no workflow."""
    set_aside: str | None = None
    """Where the old workflow is kept, if the new one may lack an edit of the GM's."""
    left_out: tuple[str, ...] = ()
    """The lines of his that found no place, as far as they can be told."""


def upgrade(root: SiteRoot, install_from: str | None = None) -> Upgraded:
    """Commit whatever is out of date. A GM who has removed the workflow is not given one."""
    git = root.repository.git
    git.refuse_when_behind()
    texts = {".gitignore": site_files.gitignore(root.path)}
    for campaign in root.campaigns():
        texts |= site_files.schemas(campaign.written)
    source, set_aside, left_out = None, None, list[str]()
    if theirs := existing(root.path, WORKFLOW):
        source = _source(root.path, theirs, install_from)
        base = existing(root.path, AS_WRITTEN) or _as_started(git)
        ours = site_files.workflow(source.address)
        merged, left_out = _merged(git, base, theirs, ours, source.address)
        texts[PINS] = pins(existing(root.path, PINS))
        texts[LINT_SETTINGS] = existing(root.path, LINT_SETTINGS) or site_files.starter(
            "actionlint.yaml"
        )
        if merged != theirs:
            texts |= {WORKFLOW: merged, AS_WRITTEN: ours}
            if left_out or not base:
                set_aside = shelf_for(root.path, "publish.yml")
                texts[set_aside] = theirs
    changes: dict[str, str | bytes] = {
        path: text for path, text in texts.items() if text != existing(root.path, path)
    }
    for path, wheel in source.files.items() if source else ():
        if wheel != git.content("HEAD", path):
            changes[path] = wheel
    if changes:
        root.repository.commit(changes, "Upgrade the workflow, the pins and the schemas")
    return Upgraded(sorted(changes), source, set_aside, tuple(left_out) if set_aside else ())


def _source(root: Path, theirs: str, given: str | None) -> InstallSource:
    """This Fieldpost's own source, unless the job could not use it and already has another."""
    source, named = install_source(given, root), _SOURCE.search(theirs)
    if not given and source.flaw and named and named[2] not in ("", source.address):
        return InstallSource(named[2], "kept")
    return source


def _as_started(git: Git) -> str:
    """The workflow as it was first written, if the history goes back to that."""
    commit = git.ask("log", "-1", "--format=%H", "--grep=: start the campaign$", "--", WORKFLOW)
    return (git.content(commit, WORKFLOW) or b"").decode() if commit else ""


def _merged(git: Git, base: str, theirs: str, ours: str, source: str) -> tuple[str, list[str]]:
    """Our workflow with the GM's edits of `base`, and the lines of his that it lacks."""
    was, his, new = (
        _SOURCE.sub(lambda found: f"{found[1]} {json.dumps(source)}", text).splitlines()
        for text in (base or theirs, theirs, ours)
    )
    edits = SequenceMatcher(None, was, his, False).get_opcodes()
    added = [line for kind, *_, start, end in edits if kind != "equal" for line in his[start:end]]
    # Git sees a conflict in a changed value, such as the hour, if we changed the line beside it.
    for kind, first, last, start, end in edits:
        if kind == "replace" and last - first == end - start:
            for at, line in zip(range(first, last), his[start:end], strict=True):
                if new.count(was[at]) == was.count(was[at]) == 1:
                    new[new.index(was[at])] = was[at] = line
    with TemporaryDirectory() as folder:
        files = [Path(folder, name) for name in ("new", "was", "his")]
        for file, lines in zip(files, (new, was, his), strict=True):
            file.write_bytes("\n".join([*lines, ""]).encode())
        merged = git.run("merge-file", "--stdout", "--ours", *map(str, files)) + "\n"
    try:
        parse_document(merged, WORKFLOW)
    except Refused:
        merged = ours
    return merged, [line.strip() for line in added if line.strip() and line not in merged]

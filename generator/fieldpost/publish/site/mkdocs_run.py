"""MkDocs, run in this process, with its complaints turned into problems with the GM's files."""

import contextlib
import logging
import os
import re
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from mkdocs.commands.build import build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.pages import Page

from fieldpost.core.problems import Problem, Refused, Severity, Source, suggest
from fieldpost.publish.site.own_config import FILE, OwnConfig
from fieldpost.publish.templating import keep_compiled

_PAGE = re.compile(r"(?:Doc file|page) '([^']+)'")


def load_project(own: OwnConfig, folder: Path) -> tuple[MkDocsConfig, list[Problem]]:
    """The staged project's checked settings, and warnings about them."""
    file = folder.absolute() / FILE
    config = MkDocsConfig(config_file_path=str(file))
    with _running(own) as warnings, file.open("rb") as stream:
        config.load_file(stream)
        known = [key for key, _ in config._schema]
        failures, doubts = config.validate()

    def problem(key: str, what: object, severity: Severity) -> Problem:
        fix = f"correct {key}" if key in known else suggest(str(key), known)
        return Problem(own.source(key), _clause(what), fix, severity=severity)

    if failures:
        raise Refused(*(problem(key, error, "error") for key, error in failures))
    return config, [*warnings, *(problem(key, doubt, "warning") for key, doubt in doubts)]


def run_mkdocs(
    own: OwnConfig, config: MkDocsConfig, bodies: Mapping[str, str], out: Path
) -> list[Problem]:
    """`bodies` are the HTML of our pages, by the paths of their Markdown."""

    def give_body(markdown: str, page: Page, **_: object) -> None:
        if body := bodies.get(page.file.src_uri):
            page.meta["body"] = body

    config.site_dir = str(out.absolute())
    config.plugins.events["page_markdown"].append(give_body)
    config.plugins.events["env"].append(lambda env, **_: keep_compiled(env, "theme"))
    config.theme.get_env = partial(_without_icons, config.theme.get_env)  # type: ignore[method-assign]
    with _running(own) as warnings:
        config.plugins.on_startup(command="build", dirty=False)
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    return warnings


class _ThemeFiles(FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs copies no hidden folder, and would first sift the thousands of icons in one."""
        found = set()
        for top in map(Path, self.searchpath):
            for folder, inside, files in os.walk(top):
                inside[:] = [name for name in inside if not name.startswith(".")]
                found |= {Path(folder, name).relative_to(top).as_posix() for name in files}
        return sorted(found)


def _without_icons(theme_env: Callable[[], Environment]) -> Environment:
    env = theme_env()
    if isinstance(env.loader, FileSystemLoader):
        env.loader = _ThemeFiles(env.loader.searchpath)
    return env


class _Listener(logging.Handler):
    def __init__(self, own: OwnConfig) -> None:
        super().__init__(logging.WARNING)
        self.own, self.docs = own, own.text("docs_dir", "docs").rstrip("/")
        self.problems: list[Problem] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = _clause(record.getMessage())
        if page := _PAGE.search(message):
            source, fix = Source(f"{self.docs}/{page[1]}"), "correct the page, and save it as UTF-8"
        else:
            source, fix = self.own.source("nav" if "'nav'" in message else ""), f"correct {FILE}"
        if record.levelno == logging.WARNING:
            fix = "correct the link" if "contains a link" in message else fix
            self.problems.append(Problem(source, message, fix, severity="warning"))
        else:
            self.problems.append(Problem(source, message, fix))


@contextlib.contextmanager
def _running(own: OwnConfig) -> Iterator[list[Problem]]:
    """In the site root, since Markdown extensions look for the GM's files from there."""
    log, listener = logging.getLogger("mkdocs"), _Listener(own)
    handlers, propagates = log.handlers, log.propagate
    log.handlers, log.propagate = [listener], False
    try:
        with contextlib.chdir(own.root):
            yield listener.problems
    except (OSError, MemoryError):
        raise
    except (Exception, SystemExit) as error:  # the GM's plugins and hooks may raise anything
        failed = Problem(Source(FILE), f"MkDocs stopped: {_clause(error)}", f"correct {FILE}")
        explained = any(problem.severity == "error" for problem in listener.problems)
        raise Refused(*listener.problems, *([] if explained else [failed])) from error
    finally:
        log.handlers, log.propagate = handlers, propagates


def _clause(said: object) -> str:
    return " ".join(str(said).split()).rstrip(".!")

"""What all the commands share: the group, the site root, and how a refusal ends."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from fieldpost import __version__
from fieldpost.cli.remedies import worded
from fieldpost.core.problems import Problem, Refused, listed

if TYPE_CHECKING:
    from fieldpost.umpire.campaign.site_root import SiteRoot
    from fieldpost.umpire.campaign.stored import Campaign

_CHOSEN, _JSON = "fieldpost.campaign", "fieldpost.json"


class _Program(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refused as refused:
            complain(refused.problems)
            if ctx.meta.get(_JSON):
                print_json({"problems": list(map(problem_to_plain, refused.problems))})
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            reason = (error.strerror or str(error)).lower()
            click.echo(f"{where}{reason}; mend that, and run the command again", err=True)
        raise SystemExit(1)


def _choose(ctx: click.Context, _: click.Parameter, name: str | None) -> None:
    if name:
        ctx.meta[_CHOSEN] = name


def _want_json(ctx: click.Context, _: click.Parameter, wanted: bool) -> bool:
    ctx.meta[_JSON] = wanted
    return wanted


campaign_option = click.option(
    "-c",
    "--campaign",
    metavar="NAME",
    expose_value=False,
    callback=_choose,
    help="The campaign, where there are several.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_want_json, help="Print JSON alone."
)
part_option = click.option("--part", metavar="NAME", help="Only this commander's units.")


@click.group(cls=_Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
@campaign_option
def fieldpost() -> None:
    """Run a wargame campaign by post. Start with: fieldpost new konrad my-war"""


def chosen() -> str | None:
    name: str | None = click.get_current_context().meta.get(_CHOSEN)
    return name


@contextmanager
def the_root() -> Iterator["SiteRoot"]:
    from fieldpost.umpire.campaign.site_root import WhichCampaign, site_root

    try:
        with site_root(Path.cwd()) as root:
            yield root
            if upstream := root.repository.git.unreached:
                say(f"Could not fetch {upstream}; this went by what was last fetched.")
    except WhichCampaign as which:
        raise click.UsageError(f"say which campaign, with -c {listed(which.args, 'or')}") from None


@contextmanager
def the_campaign() -> Iterator["Campaign"]:
    with the_root() as root:
        yield root.campaign(chosen())


def now() -> datetime:
    return datetime.now(UTC)


def at_a_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def say(*lines: str) -> None:
    """Print lines. What people wrote cannot steer the terminal."""
    for line in lines:
        click.echo(_harmless(line))


def complain(problems: Iterable[Problem]) -> None:
    for problem in problems:
        click.echo(_harmless(str(worded(problem))), err=True)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def problem_to_plain(problem: Problem) -> dict[str, object]:
    return {
        "file": problem.source.file or None,
        "line": problem.source.line or 1 if problem.source.file else None,
        "severity": problem.severity,
        "rule": problem.rule,
        "message": worded(problem).text,
    }


def _harmless(text: str) -> str:
    return "".join(c if c in "\n\t" or c >= "\xa0" or " " <= c <= "~" else "?" for c in text)

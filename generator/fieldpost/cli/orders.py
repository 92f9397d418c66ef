"""Commands for forms, orders and replies."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from fieldpost.cli.program import (
    campaign_option,
    chosen,
    complain,
    fieldpost,
    json_option,
    now,
    part_option,
    print_json,
    problem_to_plain,
    say,
    the_campaign,
    the_root,
)
from fieldpost.cli.reports import say_status
from fieldpost.core.problems import Problem, Refused, counted, errors, refusal

if TYPE_CHECKING:
    from fieldpost.umpire.orders.filing import Checked


@fieldpost.command()
@click.argument("side")
@part_option
@click.option("--format", "style", type=click.Choice(["text", "yaml", "csv"]), default="text")
@campaign_option
def form(side: str, part: str | None, style: str) -> None:
    """Print the open turn's Orders Form, filled in to stand fast.

    While the turn waits for replies, it prints what SIDE, or the umpire, must fill in next.
    """
    from fieldpost.umpire.orders.filing import orders_form
    from fieldpost.umpire.turns.replies import next_form

    with the_campaign() as campaign:
        asked = next_form(campaign, campaign.audience(side))
        text = asked or orders_form(campaign, campaign.side(side), part, style)
    # The mark tells a spreadsheet that the file is UTF-8.
    say("\ufeff" * (style == "csv" and not text.isascii()) + text.rstrip("\n"))


@fieldpost.command()
@click.argument("side", required=False)
@click.argument("file", required=False)
@part_option
@json_option
@click.option("--public", is_flag=True, help="Fail unless every campaign is a demonstration.")
@campaign_option
def check(
    side: str | None, file: str | None, part: str | None, as_json: bool, public: bool
) -> None:
    """Read orders back and report every problem, changing nothing.

    FILE may be - for standard input. Without SIDE and FILE, it checks the whole campaign.
    """
    if (side is None) != (file is None):
        raise click.UsageError("give both SIDE and FILE, or neither")
    orders: list[tuple[str, str]] = []
    try:
        if side and file:
            checked = _checked(side, file, part)
            orders, problems = checked.orders, checked.problems
        else:
            problems = _campaign_problems(public)
    except Refused as refused:
        problems = list(refused.problems)
    if as_json:
        plain = [problem_to_plain(problem) for problem in problems]
        print_json({"orders": [line for line, _ in orders], "problems": plain})
    else:
        width = min(max((len(line) for line, _ in orders), default=0), 30)
        say(*(f"{line:{width}}  {meaning}" for line, meaning in orders))
        complain(problems)
        say(_tally(problems))
    raise SystemExit(1 if errors(problems) else 0)


@fieldpost.command()
@click.argument("side")
@click.argument("file")
@part_option
@click.option("--received", metavar="TIME", help="When the orders reached you; now by default.")
@click.option("--late", is_flag=True, help="Count them as late, whatever the time.")
@click.option("--anyway", is_flag=True, help="File faulty orders. Those at fault get the default.")
@campaign_option
def submit(
    side: str, file: str, part: str | None, received: str | None, late: bool, anyway: bool
) -> None:
    """Check, file and commit a side's orders. They replace any sent before."""
    from fieldpost.umpire.orders import filing as submitting

    name, content = submitting.read_sent(file)
    with the_campaign() as campaign:
        checked = submitting.check_orders(campaign, campaign.side(side), content, name, part)
        complain(checked.problems)
        if errors(checked.problems) and not anyway:
            fix = "send the problems back to their author, or file them with --anyway"
            raise refusal("nothing was filed", fix)
        say(*submitting.submit(campaign, checked, now(), received, late, anyway))
        say_status(campaign.reloaded(), brief=True)


@fieldpost.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--side", help="Whose tactics these are, if the file does not say.")
@campaign_option
def reply(files: tuple[str, ...], side: str | None) -> None:
    """Check, file and commit battle results or tactics for a waiting turn."""
    from fieldpost.umpire.orders.filing import read_sent
    from fieldpost.umpire.turns import resolve as resolving

    sent = [read_sent(file) for file in files]
    with the_campaign() as campaign:
        whose = None if side in (None, "umpire") else campaign.side(str(side))
        say(*resolving.reply(campaign, sent, whose, now()))
        say_status(campaign.reloaded(), brief=True)


def _checked(side: str, file: str, part: str | None) -> "Checked":
    from fieldpost.umpire.orders.filing import check_orders, read_sent

    name, content = read_sent(file)
    with the_campaign() as campaign:
        return check_orders(campaign, campaign.side(side), content, name, part)


def _campaign_problems(public: bool) -> list[Problem]:
    from fieldpost.umpire.turns.status import check_campaign, check_public

    with the_root() as root:
        return [
            problem
            for campaign in root.campaigns(chosen())
            for problem in (check_public(campaign) if public else check_campaign(campaign, now()))
        ]


def _tally(problems: Sequence[Problem]) -> str:
    faults = len(errors(problems))
    warnings = sum(problem.severity == "warning" for problem in problems)
    found = counted(faults, "error") if faults else "No errors"
    return f"{found}, {counted(warnings, 'warning')}." if warnings else f"{found}."

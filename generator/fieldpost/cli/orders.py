"""Commands for forms, orders and replies."""

import sys
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fieldpost.cli.program import (
    at_a_terminal,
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
from fieldpost.cli.reports import say_status, sender, spoken
from fieldpost.core.problems import Problem, Refused, counted, errors, listed, quoted, refusal

if TYPE_CHECKING:
    from fieldpost.intake.fates import ReadLine
    from fieldpost.intake.picking import LineRanges
    from fieldpost.umpire.campaign.stored import Campaign
    from fieldpost.umpire.orders.checking import Checked
    from fieldpost.umpire.orders.filing import Filed
    from fieldpost.umpire.turns.answering import Answered


def _line_ranges(context: object, option: object, typed: str | None) -> "LineRanges | None":
    from fieldpost.intake.picking import LineRanges

    return None if typed is None else LineRanges.read(typed)


lines_option = click.option(
    "--lines", metavar="3-9", callback=_line_ranges, help="Take just these lines, such as 2,5-7."
)


@fieldpost.command()
@click.argument("side")
@part_option
@click.option("--format", "style", type=click.Choice(["text", "yaml", "csv"]), default="text")
@click.option("--output", type=click.Path(path_type=Path, dir_okay=False), help="A file to write.")
@campaign_option
def form(side: str, part: str | None, style: str, output: Path | None) -> None:
    """Print the open turn's Orders Form, filled in to stand fast.

    While the turn waits for replies, it prints what SIDE, or the umpire, must fill in next.
    """
    from fieldpost.umpire.orders.forms import orders_form
    from fieldpost.umpire.turns.replies import next_form

    with the_campaign() as campaign:
        asked = next_form(campaign, campaign.audience(side), part)
        text = asked or orders_form(campaign, campaign.side(side), part, style)
    # The mark tells a spreadsheet that the file is UTF-8.
    text = "\ufeff" * (style == "csv" and not text.isascii()) + text.rstrip("\n")
    if output:
        output.write_text(f"{text}\n", encoding="utf-8")
    else:
        say(text)


@fieldpost.command()
@click.argument("side", required=False)
@click.argument("file", required=False)
@part_option
@lines_option
@click.option("--numbered", is_flag=True, help="List each line with what became of it.")
@json_option
@click.option("--public", is_flag=True, help="Fail unless every campaign is a demonstration.")
@click.option("--mailbox", is_flag=True, help="Try the mailbox's settings, and nothing else.")
@campaign_option
def check(
    side: str | None,
    file: str | None,
    part: str | None,
    lines: "LineRanges | None",
    numbered: bool,
    as_json: bool,
    public: bool,
    mailbox: bool,
) -> None:
    """Read orders back and report every problem, changing nothing.

    FILE may be - for standard input. Without SIDE and FILE, it checks the whole campaign.
    """
    if (side is None) != (file is None):
        raise click.UsageError("give both SIDE and FILE, or neither")
    if file is None and (lines or numbered):
        raise click.UsageError("--lines and --numbered go with SIDE and FILE")
    orders: list[tuple[str, str]] = []
    account: list[ReadLine] = []
    try:
        if side and file:
            checked = _checked(side, file, part, lines)
            account = checked.sent.lines if numbered else []
            orders, problems = checked.orders, checked.problems
        elif mailbox:
            problems = _mailbox_problems(quietly=as_json)
        else:
            problems = _campaign_problems(public)
    except Refused as refused:
        problems = list(refused.problems)
    if as_json:
        plain = [problem_to_plain(problem) for problem in problems]
        listing = {"lines": [_line_to_plain(line) for line in account]} if numbered else {}
        print_json({"orders": [line for line, _ in orders], "problems": plain} | listing)
    else:
        say(*_numbered(account))
        width = min(max((len(line) for line, _ in orders), default=0), 30)
        say(*(f"{line:{width}}  {meaning}" for line, meaning in orders))
        complain(problems)
        say(_tally(problems))
    raise SystemExit(1 if errors(problems) else 0)


@fieldpost.command()
@click.argument("side")
@click.argument("file")
@part_option
@lines_option
@click.option("--received", metavar="TIME", help="When the orders reached you; now by default.")
@click.option("--late", is_flag=True, help="Count them as late, whatever the time.")
@click.option("--anyway", is_flag=True, help="File faulty orders. Those at fault get the default.")
@click.option("--add", is_flag=True, help="Add them to the sender's orders on file.")
@click.option("--replace", is_flag=True, help="Drop his orders on file, even if newer or fuller.")
@campaign_option
def submit(
    side: str,
    file: str,
    part: str | None,
    lines: "LineRanges | None",
    received: str | None,
    late: bool,
    anyway: bool,
    add: bool,
    replace: bool,
) -> None:
    """Check, file and commit a side's orders. A whole form replaces any sent before."""
    from fieldpost.umpire.campaign.typed_times import read_time
    from fieldpost.umpire.orders import checking, filing

    if add and replace:
        raise click.UsageError("give --add or --replace, not both")
    name, content = _read(file)
    with the_campaign() as campaign:
        checked = checking.check_orders(
            campaign, campaign.side(side), content, name, part, add=add, picked=lines
        )
        complain(checked.problems)
        stated = read_time(campaign, received, now()) if received else None
        filed = filing.submit(
            campaign, checked, filing.Arrival(stated, late, anyway, replace), now()
        )
        say(*_filed(campaign, checked, filed))
        say_status(filed.campaign, brief=True)


@fieldpost.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--side", help="Whose tactics these are, if the file does not say.")
@lines_option
@campaign_option
def reply(files: tuple[str, ...], side: str | None, lines: "LineRanges | None") -> None:
    """Check, file and commit battle results or tactics for a waiting turn."""
    from fieldpost.umpire.turns import answering

    if lines and len(files) > 1:
        raise click.UsageError("give --lines with one file at a time")
    sent = [_read(file) for file in files]
    with the_campaign() as campaign:
        whose = None if side in (None, "umpire") else campaign.side(str(side))
        asked = at_a_terminal()
        if asked:
            _confirm_figures(answering.reply(campaign, sent, whose, now(), lines, dry_run=True))
        for each in answering.reply(campaign, sent, whose, now(), lines):
            say(f"Filed {each.question.what}.")
            say(*(f"  {line}" for line in each.read_back.lines))
            complain([] if asked else each.read_back.warnings)
        say_status(campaign.reloaded(), brief=True)


def _confirm_figures(answers: Sequence["Answered"]) -> None:
    if doubts := [doubt for each in answers for doubt in each.read_back.warnings]:
        complain(doubts)
        if not click.confirm("File it all the same?"):
            raise refusal("nothing was filed", "correct the figure, and reply again")


def _read(file: str) -> tuple[str, bytes]:
    """The name and content of a file that the GM gives, with `-` for standard input."""
    from fieldpost.umpire.orders.checking import sent_content

    return file, sent_content(sys.stdin.buffer if file == "-" else Path(file), file)


def _filed(campaign: "Campaign", checked: "Checked", filed: "Filed") -> Iterator[str]:
    """What filing the orders did, and what of it the GM may not have meant."""
    whose = f"orders of {sender(checked.side, checked.sent.part)} for turn {campaign.turn}"
    if filed.was_on_file:
        yield f"These {whose} are already filed."
        return
    late = " They are late." * filed.is_late
    yield f"Filed the {whose}, received {spoken(campaign, filed.received)}.{late}"
    if checked.sent.is_ambiguous:
        yield "None of them will be obeyed. To keep the sound ones, submit again with --lines."
    if filed.predates_turn:
        yield f"Warning: they are dated before turn {campaign.turn} opened. Are they this turn's?"
    if dropped := checked.dropped:
        names = listed([*dropped[:8], *[f"{len(dropped) - 8} more"] * (len(dropped) > 8)])
        yield f"They replace the earlier file, whose orders for {names} are gone."
    if checked.answers_for and not checked.sent.part:
        yield f"They also answer for {listed(checked.answers_for)}: the turn will not wait."


def _numbered(account: Sequence["ReadLine"]) -> Iterator[str]:
    for file, lines in groupby(account, lambda line: line.source.file):
        yield f"{file}:"
        for line in lines:
            yield f"{line.source.line:5}  {line.fate.value:11}  {quoted(line.typed, 80)[1:-1]}"
        yield ""


def _line_to_plain(line: "ReadLine") -> dict[str, object]:
    file, number = line.source
    return {"file": file, "line": number, "text": line.typed, "fate": line.fate.value}


def _checked(side: str, file: str, part: str | None, lines: "LineRanges | None") -> "Checked":
    from fieldpost.umpire.orders.checking import check_orders

    name, content = _read(file)
    with the_campaign() as campaign:
        return check_orders(campaign, campaign.side(side), content, name, part, picked=lines)


def _mailbox_problems(quietly: bool) -> list[Problem]:
    from fieldpost.umpire.turns.mailbox import check_mailbox

    with the_root() as root:
        named = [campaign.written.settings.mailbox for campaign in root.campaigns(chosen())]
    if not any(named):
        raise refusal("no campaign here has a mailbox", "add one under post: in campaign.yaml")
    problems: list[Problem] = []
    for mailbox in dict.fromkeys(filter(None, named)):
        for tried in check_mailbox(mailbox):
            problems += tried.failure.problems if tried.failure else ()
            if not tried.failure and not quietly:
                use = "read" if tried.service == "imap" else "sent"
                say(f"The mail of {mailbox.address} can be {use} through {tried.server}.")
    return list(dict.fromkeys(problems))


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

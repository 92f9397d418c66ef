"""Commands that move the game on, or back."""

import click

from fieldpost.cli.program import (
    at_a_terminal,
    campaign_option,
    chosen,
    fieldpost,
    json_option,
    now,
    print_json,
    say,
    the_campaign,
    the_root,
)
from fieldpost.cli.reports import say_resolution, say_status, spoken, status_to_plain
from fieldpost.core.problems import refusal


@fieldpost.command()
@json_option
@campaign_option
def status(as_json: bool) -> None:
    """Show the open turn, its deadline and what it waits for."""
    with the_root() as root:
        campaigns = root.campaigns(chosen())
        if as_json:
            print_json({campaign.name: status_to_plain(campaign) for campaign in campaigns})
        else:
            for campaign in campaigns:
                say_status(campaign)


@fieldpost.command("open")
@click.option("--minutes", type=click.FloatRange(0, 100_000, min_open=True), metavar="M")
@click.option("--until", metavar="TIME", help="Move this turn's deadline to TIME instead.")
@click.option("--again", is_flag=True, help="Restart a clock that is already set.")
@campaign_option
def open_turn(minutes: float | None, until: str | None, again: bool) -> None:
    """Start the open turn's clock now."""
    from fieldpost.umpire.campaign.typed_times import read_time
    from fieldpost.umpire.turns.clock import start_clock

    if minutes and until:
        raise click.UsageError("give --minutes or --until, not both")
    with the_campaign() as campaign:
        ends = read_time(campaign, until, now(), ahead=True) if until else None
        clock = start_clock(campaign, now(), minutes, ends, again)
        turn, due = campaign.turn, spoken(campaign, clock.deadline)
    if clock.was_running:
        say(f"Turn {turn}'s clock is already set for {due}. Restart it with --again.")
    else:
        say(f"Orders for turn {turn} are due by {due}.")


@fieldpost.command()
@click.option("--now", "at_once", is_flag=True, help="Do not wait. Absent orders get the default.")
@click.option("--first", metavar="SIDE", help="Who handed in first, whatever the times say.")
@click.option("--dry-run", is_flag=True, help="Say what would be done, and change nothing.")
@campaign_option
def resolve(at_once: bool, first: str | None, dry_run: bool) -> None:
    """Adjudicate the open turn if it is due, and commit the record."""
    from fieldpost.umpire.turns import resolve as resolving
    from fieldpost.umpire.turns.in_progress import TurnInProgress

    if at_once and not dry_run and at_a_terminal():
        with the_campaign() as campaign:
            is_empty = not campaign.result and TurnInProgress(campaign, now()).nobody_has_sent
        question = f"Nobody has sent anything for turn {campaign.turn}. Play it all the same?"
        if is_empty and not click.confirm(question):
            raise refusal("nothing was resolved")
    with the_campaign() as campaign:
        side = campaign.side(first) if first else None
        say_resolution(resolving.resolve(campaign, now(), at_once, side, dry_run), dry_run)


@fieldpost.command()
@click.option("--to", required=True, type=click.IntRange(0), metavar="N")
@click.option("--why", required=True, metavar="TEXT", help="The public archive shows this.")
@click.option("--keep-orders", is_flag=True, help="Reopen the next turn with all that was sent.")
@campaign_option
def rollback(to: int, why: str, keep_orders: bool) -> None:
    """Make turn N the last resolved one, with a new commit."""
    from fieldpost.umpire.turns.rollback import rollback as roll_back

    with the_campaign() as campaign:
        done = roll_back(campaign, to, why, keep_orders, now())
    if done is None:
        return say(f"Turn {to} is already the last resolved turn. Nothing has changed.")
    if done.withdrawn:
        first, last = done.withdrawn[0], done.withdrawn[-1]
        turns = f"Turn {first} is" if first == last else f"Turns {first} to {last} are"
        say(f"{turns} withdrawn. The next build says so in public, with your reason.")
    say(*(f"Set aside {was} as {path}" for was, path in done.set_aside.items()))
    for each in done.unagreed:
        say(f"Set aside the word of {each.sender} {each.about}. See it with fieldpost notes.")
    held = ", with its orders, until fieldpost resolve --now" * keep_orders
    return say(f"Turn {to + 1} is open again{held}.")


@fieldpost.command()
@click.option("--turns", type=click.IntRange(1), default=1, metavar="N", show_default=True)
@click.option("--side", "sides", multiple=True, help="Play only this side, and wait for the rest.")
@campaign_option
def autoplay(turns: int, sides: tuple[str, ...]) -> None:
    """Let the computer write the missing orders, and resolve."""
    from fieldpost.umpire.simulation.autoplay import autoplay as play

    if len(sides) > 1:
        raise click.UsageError("give one --side, and run the command again for another")
    with the_campaign() as campaign:
        for resolution in play(campaign, now(), turns, campaign.side(sides[0]) if sides else None):
            say_resolution(resolution)

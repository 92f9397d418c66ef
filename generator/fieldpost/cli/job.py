"""Commands that the scheduled job runs, and that a GM may run too."""

import click

from fieldpost.cli.post import say_collected
from fieldpost.cli.program import campaign_option, chosen, complain, fieldpost, now, say, the_root
from fieldpost.cli.reports import say_resolution
from fieldpost.core.problems import counted


@fieldpost.command()
@click.option("--daytime", is_flag=True, help="Resolve only with both a mailbox and a deadline.")
@campaign_option
def advance(daytime: bool) -> None:
    """Read the mailbox, then resolve what is due. It builds nothing."""
    from fieldpost.umpire.turns import advance as advancing

    with the_root() as root:
        done = advancing.advance(root.campaigns(chosen()), now(), daytime)
        for collected in done.collected:
            say_collected(collected)
        for resolution in done.resolutions:
            say_resolution(resolution)
    complain(done.problems)
    raise SystemExit(1 if done.problems else 0)


@fieldpost.command()
@click.option("--no-news", is_flag=True, help="Send only receipts and reminders.")
@campaign_option
def notify(no_news: bool) -> None:
    """Send the notices that have not been sent. Run it once the site is out."""
    from fieldpost.umpire.publishing.notices import notify as notifying

    with the_root() as root:
        for campaign in root.campaigns(chosen()):
            done = notifying.notify(campaign, now(), news=not no_news)
            complain(done.problems)
            say(f"{campaign.name}: sent {counted(done.sent, 'notice')}.")

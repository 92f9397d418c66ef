"""Commands that the scheduled job runs, and that a GM may run too."""

import click

from fieldpost.cli.program import campaign_option, chosen, complain, fieldpost, now, the_root
from fieldpost.cli.reports import say_resolution


@fieldpost.command()
@click.option("--daytime", is_flag=True, help="Resolve only with both a mailbox and a deadline.")
@campaign_option
def advance(daytime: bool) -> None:
    """Read the mailbox, then resolve what is due. It builds nothing."""
    from fieldpost.umpire.turns import advance as advancing

    with the_root() as root:
        done = advancing.advance(root.campaigns(chosen()), now(), daytime)
        for resolution in done.resolutions:
            say_resolution(resolution)
    complain(done.problems)
    raise SystemExit(1 if done.problems else 0)

"""The `desk` command."""

import time
from contextlib import suppress
from pathlib import Path

import click

from fieldpost.cli.program import fieldpost, say


@fieldpost.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8100, show_default=True)
@click.option("--lan", is_flag=True, help="Serve the players' site to the room, over HTTPS.")
@click.option("--host", metavar="ADDRESS", help="Which address the players' site is served on.")
@click.option("--no-open", is_flag=True, help="Only print the link.")
def desk(port: int, lan: bool, host: str | None, no_open: bool) -> None:
    """Run the campaign from a page in your browser, or start one there."""
    import webbrowser

    from fieldpost.server.desk.app import running

    with running(Path.cwd(), port, lan, host) as (link, opened), suppress(KeyboardInterrupt):
        say(f"Your desk: {link}", "That link opens every secret, and works on this computer only.")
        if opened.players:
            say(f"The players' site: {opened.players}")
        say("Stop with Ctrl+C.")
        if not no_open:
            webbrowser.open(link)
        while True:
            time.sleep(60)

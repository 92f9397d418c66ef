"""Commands that let people read the campaign."""

import re
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fieldpost.cli.post import say_collected
from fieldpost.cli.program import (
    campaign_option,
    chosen,
    complain,
    fieldpost,
    json_option,
    now,
    print_json,
    say,
    the_campaign,
    the_root,
)
from fieldpost.cli.reports import say_resolution
from fieldpost.core.problems import Problem, Source, listed

if TYPE_CHECKING:
    from fieldpost.umpire.publishing.rekeying import Rekeying


@fieldpost.command()
@click.option("--no-resolve", is_flag=True, help="Only write the site.")
@click.option(
    "--stage",
    metavar="DIR",
    type=click.Path(path_type=Path, file_okay=False),
    help="Write the plain MkDocs project here instead of site/.",
)
@campaign_option
def build(no_resolve: bool, stage: Path | None) -> None:
    """Resolve what is due, then write the whole site to site/."""
    from fieldpost.umpire.publishing.build import resolve_and_build

    with the_root() as root:
        resolving = [] if no_resolve else root.campaigns(chosen())
        built = resolve_and_build(root, resolving, now(), say_resolution, _say_rekeying, stage)
    complain(built.warnings)
    if stage:
        say(f"The project is in {stage}. Build it there with mkdocs build or zensical build.")
    else:
        say(f"The site is built. Open {built.folder / 'index.html'}")


def _say_rekeying(done: "Rekeying") -> None:
    say_collected(done.collected)
    complain(done.warnings)


@fieldpost.command()
@click.option("--lan", is_flag=True, help="Serve the room too, over HTTPS.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--host", metavar="ADDRESS", help="Which of this computer's addresses to serve on.")
@campaign_option
def serve(lan: bool, port: int, host: str | None) -> None:
    """Build the site, serve it on this computer, and take in what its pages send.

    It never resolves.
    """
    from fieldpost.server.listening import listening
    from fieldpost.server.players.app import players_app
    from fieldpost.server.players.clerk import Clerk
    from fieldpost.umpire.publishing import build as building

    with the_root() as root:
        root.campaigns(chosen())
        complain(building.build(root, _say_rekeying).warnings)
        keep_in = root.repository.private if lan else None
    app = players_app(Clerk(root.path, say_collected, complain))
    with listening(app, keep_in, host, port) as address, suppress(KeyboardInterrupt):
        say(f"Serving {address}", f"For the private links: fieldpost keys --base {address}")
        if lan:
            say("Each browser will warn once that it does not know the certificate. Go past that.")
        say("Orders sent from these pages are filed at once, and open pages follow each build.")
        say("Stop with Ctrl+C.")
        while True:
            time.sleep(60)


@fieldpost.command()
@click.option("--as", "audience", default="public", help="public, a side, or umpire.")
@click.option("--turn", type=click.IntRange(0), metavar="N", help="The latest by default.")
@json_option
@campaign_option
def show(audience: str, turn: int | None, as_json: bool) -> None:
    """Print a turn as one audience knows it."""
    from fieldpost.cli.showing import say_view
    from fieldpost.umpire.publishing.show import shown

    with the_campaign() as campaign:
        report = shown(campaign, turn, campaign.audience(audience))
    if as_json:
        print_json(report.plain())
    else:
        say_view(report)


def _address(_: click.Context, __: click.Parameter, given: str | None) -> str | None:
    if given and not re.match(r"https?://\S+$", given):
        raise click.BadParameter("give the site's whole address, such as https://example.org/war/")
    return given


@fieldpost.command()
@json_option
@click.option(
    "--rotate",
    metavar="AUDIENCE",
    help="Replace a key, such as axis or axis/tom, from the next build on.",
)
@click.option("--qr", is_flag=True, help="Also write hand-outs with QR codes, to print.")
@click.option(
    "--base", metavar="URL", callback=_address, help="The site's address, if not site_url."
)
@campaign_option
def keys(as_json: bool, rotate: str | None, qr: bool, base: str | None) -> None:
    """Print each audience's private link, and each commander's."""
    from fieldpost.umpire.publishing.new_links import unseen_links
    from fieldpost.umpire.publishing.rekeying import Rekeying
    from fieldpost.umpire.setup import keys as ring

    remarks = []
    with the_campaign() as campaign:
        done = ring.rotate(campaign, rotate, now()) if rotate else Rekeying(campaign)
        new = [] if rotate else unseen_links(campaign)
        campaign = ring.for_handing_out(done.campaign)
        complain(done.warnings)
        is_due = campaign.secret != done.campaign.secret
        if new or is_due:
            changed = f"these links have changed: {listed(new)}" if new else "a commander has left"
            when = "after the next build" if is_due else "once the site is published"
            complain(
                [Problem(Source(), changed, f"send the new links out {when}", severity="warning")]
            )
        if rotate:
            remarks.append(
                "The old link stops working at the next build. It still opens copies saved before."
            )
            remarks += ["His side's link has changed too, since his gave it."] * ("/" in rotate)
        if qr:
            from fieldpost.server.listening import PORT, lan_address

            page, address = ring.write_handouts(campaign, base, f"https://{lan_address()}:{PORT}/")
            remarks.append(f"Print {page}, then delete it. Its codes lead to {address}")
        links, public = ring.links(campaign, base), ring.public_link(campaign, base)
    if as_json:
        return print_json(links)
    say_collected(done.collected)
    if "://" not in public:
        remarks.append(
            "These start from site/. For whole links, set site_url in mkdocs.yml or give --base."
        )
    width = max(map(len, links))
    lines = (
        f"{audience:{width}}  {link}" for audience, link in {"public": public, **links}.items()
    )
    return say(*lines, "Send each side or commander its own link and no other.", *remarks)

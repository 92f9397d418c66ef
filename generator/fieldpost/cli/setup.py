"""Commands that start a campaign and look after its files."""

from pathlib import Path

import click

from fieldpost.cli.program import campaign_option, chosen, fieldpost, now, say, the_campaign

_SOURCE_FLAWS = {
    "unknown": "The nightly job does not know where to install Fieldpost from.",
    "local": "The nightly job would install Fieldpost from this computer.",
    "unpinned": "{address} names no commit, so it may change under a running game.",
}


@fieldpost.command()
@click.argument("scenario")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--name", help="The campaign's name; the scenario's by default.")
@click.option("--install-from", metavar="SOURCE", help="Where the nightly job gets Fieldpost.")
@campaign_option
def new(scenario: str, folder: Path, name: str | None, install_from: str | None) -> None:
    """Make a site root, or add a campaign to one.

    SCENARIO is konrad, gettysburg, orbat or a folder.
    """
    from fieldpost.umpire.setup.new_campaign import WORKFLOW, start_campaign

    made = start_campaign(scenario, folder, name or chosen(), install_from)
    say(
        f"Started {made.name} in {folder}. Keep that folder private: it holds every secret.",
        f"The sides are {' and '.join(made.sides)}. In that folder, print a form with:",
        f"  fieldpost form {made.sides[0]}",
    )
    if not made.new_site:
        say("The site keeps its title. To change it, edit site_name in mkdocs.yml.")
    elif made.source and made.source.flaw:
        flaw = _SOURCE_FLAWS[made.source.flaw].format(address=made.source.address)
        say(f"{flaw} Before you publish, set FIELDPOST_SOURCE in {WORKFLOW}.")


@fieldpost.command()
@click.option("-m", "--message", metavar="TEXT", default="save the GM's edits")
@campaign_option
def save(message: str) -> None:
    """Check and commit your edits of the campaign's files."""
    from fieldpost.umpire.setup import save as saving

    with the_campaign() as campaign:
        paths = saving.save(campaign, now(), message)
    say(*([f"Committed {path}" for path in paths] or ["There are no edits to commit."]))

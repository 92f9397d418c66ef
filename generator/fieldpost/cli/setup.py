"""Commands that start a campaign and look after its files."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from fieldpost.cli.program import (
    campaign_option,
    chosen,
    fieldpost,
    now,
    say,
    the_campaign,
    the_root,
)

if TYPE_CHECKING:
    from fieldpost.umpire.setup.installation import InstallSource

_SOURCE_FLAWS = {
    "unknown": "The nightly job does not know where to install Fieldpost from.",
    "local": "The nightly job would install Fieldpost from this computer or its network, "
    "which GitHub cannot reach.",
    "absent": "The nightly job could not reach {address}, which is not in the site's folder.",
    "login": "The nightly job could not reach {address}, since it has no SSH key.",
    "unpushed": "The nightly job could not reach {address}, since that commit is not pushed.",
    "unpinned": "{address} names no commit, so it may change under a running game.",
    "kept": "The nightly job still installs {address}, and needs this version of Fieldpost.",
}
install_from_option = click.option(
    "--install-from", metavar="SOURCE", help="Where the nightly job gets Fieldpost."
)


@fieldpost.command()
@click.argument("scenario")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--name", help="The campaign's name; the scenario's by default.")
@install_from_option
@campaign_option
def new(scenario: str, folder: Path, name: str | None, install_from: str | None) -> None:
    """Make a site root, or add a campaign to one.

    SCENARIO is konrad, gettysburg, orbat, generic or a folder.
    """
    from fieldpost.umpire.setup.new_campaign import start_campaign

    made = start_campaign(scenario, folder, name or chosen(), install_from)
    say(
        f"Started {made.name} in {folder}. Keep that folder private: it holds every secret.",
        f"The sides are {' and '.join(made.sides)}. In that folder, print a form with:",
        f"  fieldpost form {made.sides[0]}",
    )
    if not made.new_site:
        say("The site keeps its title. To change it, edit site_name in mkdocs.yml.")
    _say_source(made.source)


@fieldpost.command()
@install_from_option
@campaign_option
def upgrade(install_from: str | None) -> None:
    """Bring the workflow, pins and schemas up to date, keeping your edits."""
    from fieldpost.umpire.setup import upgrade as upgrading

    with the_root() as root:
        done = upgrading.upgrade(root, install_from)
    say(*([f"Committed {path}" for path in done.changed] or ["Everything is up to date."]))
    if done.left_out:
        say("These lines of yours found no place in the new workflow:")
        say(*(f"  {line}" for line in done.left_out))
    if done.set_aside:
        say(f"Your old workflow is kept in {done.set_aside}. Copy over what you still need.")
    _say_source(done.source)


@fieldpost.command()
@campaign_option
def restore() -> None:
    """Put adjudicated turns back as they were, and set your changes to them aside."""
    from fieldpost.umpire.setup import restore as restoring

    with the_campaign() as campaign:
        restored = restoring.restore(campaign)
    for each in restored:
        kept = f"Your {each.path} is now {each.set_aside}"
        say(kept if each.set_aside else f"Restored {each.path}")
    say("The record is whole.")


def _say_source(source: "InstallSource | None") -> None:
    if source and source.flaw:
        say(
            _SOURCE_FLAWS[source.flaw].format(address=source.address),
            'That matters only if you publish on GitHub: see "Publishing on GitHub" in the manual.',
            "Then set FIELDPOST_SOURCE with fieldpost upgrade --install-from X,",
            "where X is a wheel or git+https://HOST/OWNER/REPOSITORY@COMMIT.",
        )


@fieldpost.command()
@click.option("-m", "--message", metavar="TEXT", default="save the GM's edits")
@campaign_option
def save(message: str) -> None:
    """Check and commit your edits of the campaign's files."""
    from fieldpost.umpire.setup import save as saving

    with the_campaign() as campaign:
        paths = saving.save(campaign, now(), message)
    say(*([f"Committed {path}" for path in paths] or ["There are no edits to commit."]))

"""Commands for a campaign as a whole: its end and its record."""

import re
from pathlib import Path
from typing import TYPE_CHECKING

import click

from fieldpost.cli.program import (
    at_a_terminal,
    campaign_option,
    chosen,
    fieldpost,
    say,
    the_campaign,
    the_root,
)
from fieldpost.cli.reports import verdict
from fieldpost.core.problems import refusal

if TYPE_CHECKING:
    from fieldpost.core.publication import Rerun
    from fieldpost.umpire.turns.verify import Verified


@fieldpost.command()
@campaign_option
def end() -> None:
    """Stop play and score the game."""
    from fieldpost.umpire.turns import ending as finishing

    with the_campaign() as campaign:
        ended = finishing.end(campaign)
        say(f"{ended.name}: {verdict(ended)}", "Publish the result with fieldpost build.")


@fieldpost.command()
@click.option("--yes", is_flag=True, help="Do not ask.")
@campaign_option
def declassify(yes: bool) -> None:
    """Open a finished game's whole record to everyone, for good."""
    from fieldpost.umpire.turns import ending as finishing

    with the_campaign() as campaign:
        finishing.refuse_unless_over(campaign)
        if campaign.declassified:
            return say(f"{campaign.name} is already declassified.")
    question = f"Show everyone all of {campaign.name}, its seed too? This cannot be undone."
    if not yes and not (at_a_terminal() and click.confirm(question)):
        raise refusal("nothing was declassified", "confirm it, or give --yes")
    with the_campaign() as campaign:
        finishing.declassify(campaign)
    return say(f"{campaign.name} is declassified. Publish it with fieldpost build.")


def _saved(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[int, str]:
    saved: dict[int, str] = {}
    for text in given:
        found = re.fullmatch(r"(\d{1,4})=([0-9a-f]{64})", "".join(text.lower().split()))
        if not found:
            raise click.BadParameter("write a turn's number, =, and its 64 hex digits")
        if saved.setdefault(int(found[1]), found[2]) != found[2]:
            raise click.BadParameter(f"turn {found[1]} is given two fingerprints")
    return saved


@fieldpost.command()
@click.option(
    "--fingerprint",
    "saved",
    metavar="TURN=HEX",
    multiple=True,
    callback=_saved,
    help="Also compare one that a player saved.",
)
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    help="Check a declassified site's record.json instead, from any folder.",
)
@campaign_option
def verify(saved: dict[int, str], record: Path | None) -> None:
    """Check the fingerprints, and replay every turn."""
    from fieldpost.umpire.turns import verify as verifying

    if record:
        return _report(str(record), verifying.verify_download(record, saved), saved)
    with the_root() as root:
        for campaign in [root.campaign(chosen())] if saved else root.campaigns(chosen()):
            _report(campaign.name, verifying.verify(campaign, saved), saved)
    return None


def _withdrawal(rerun: "Rerun") -> str:
    what = f"The end after turn {rerun.turn - 1}" if rerun.was_ending else f"Turn {rerun.turn}"
    fingerprint = f" (its fingerprint: {rerun.fingerprint})" if rerun.fingerprint else ""
    return f"  {what} was withdrawn: {rerun.why}{fingerprint}"


def _report(name: str, verified: "Verified", saved: dict[int, str]) -> None:
    replayed = " and replay exactly."
    if verified.not_replayed:
        replayed = ". Any that is not listed here replays exactly."
    say(
        f"{name}: turns 0 to {verified.last_turn} match their fingerprints{replayed}",
        *(
            f"  Turn {turn} is not replayed: Fieldpost {version} resolved it under earlier rules."
            for turn, version in verified.not_replayed.items()
        ),
        f"  Hash of the seed: {verified.seed_hash}",
        f"  Fingerprint of turn {verified.last_turn}: {verified.fingerprint}",
        *map(_withdrawal, verified.withdrawn),
        *(f"  The saved fingerprint of turn {turn} matches." for turn in saved),
    )

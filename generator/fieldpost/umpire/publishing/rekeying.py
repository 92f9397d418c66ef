"""Retiring keys without losing what they sealed, and locking former commanders out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import reduce
from hashlib import sha256

from fieldpost.archive.repository import Changes
from fieldpost.archive.secret import Secret
from fieldpost.core.problems import Problem, Refused, Source, listed
from fieldpost.core.view import UMPIRE
from fieldpost.umpire.campaign.former_commanders import keys_still_held, listed_now
from fieldpost.umpire.campaign.links_mark import marked
from fieldpost.umpire.campaign.site_root import SiteRoot
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.turns.collecting.items import Collected


@dataclass(frozen=True)
class Rekeying:
    campaign: Campaign
    """As it stands afterwards."""
    collected: Collected = field(default_factory=Collected)
    warnings: list[Problem] = field(default_factory=list)


def lock_out_departed(campaign: Campaign, now: datetime) -> Rekeying:
    """Before links are published. The job may be doing the same, so both commit the same."""
    campaign = marked(campaign)
    return before_rekeying(campaign, now) if _due(campaign) else Rekeying(campaign)


def as_next_built(campaign: Campaign) -> Campaign:
    """With the keys that the next build will leave, for showing links. It retires none."""
    if not (held := _due(campaign)):
        return campaign
    after = campaign.reloaded()
    after.secret = _succeeded(campaign, held)
    return after


def before_rekeying(campaign: Campaign, now: datetime) -> Rekeying:
    """Take in what waits, and then retire the keys of any whom the GM took off the list by hand."""
    taken = _take_in_waiting(marked(campaign), now)
    if not (held := keys_still_held(campaign)):
        return taken
    changes = {campaign.folder.path("secret.yaml"): _succeeded(campaign, held).text()}
    held = list(dict.fromkeys(held))
    after = taken.campaign.commit(changes, f"retire the keys of {listed(held)}")
    in_use = [name for name in held if "/" not in name or name in listed_now(campaign)]
    message = f"a commander has left {campaign.name}, so these links are new: {listed(in_use)}"
    told = Problem(
        Source(), message, "send them out once the site is published", severity="warning"
    )
    return Rekeying(after, taken.collected, [*taken.warnings, *[told] * bool(in_use)])


def _due(campaign: Campaign) -> list[str]:
    """The keys to retire. Until there are any, git is asked once for each edit of these files."""
    campaign.keys  # noqa: B018 - reading them checks them
    if campaign.git.folder is None:
        return []
    paths = [campaign.folder.path(file) for file in ("campaign.yaml", "secret.yaml")]
    files = [campaign.folder.root / path for path in paths]
    mark = sha256(repr([(f.stat().st_mtime_ns, f.read_bytes()) for f in files]).encode()).digest()
    cleared = campaign.repository.private / f"nobody-left-{campaign.name}"
    if cleared.is_file() and cleared.read_bytes() == mark:
        return []
    held = keys_still_held(campaign)
    if not held and not any(map(campaign.git.uncommitted, paths)):
        cleared.parent.mkdir(exist_ok=True)
        cleared.write_bytes(mark)
    return held


def _succeeded(campaign: Campaign, held: Sequence[str]) -> Secret:
    campaign.in_force  # noqa: B018 - a list that is at fault changes no link
    return reduce(Secret.succeeded, held, campaign.secret)


def rekeyed(campaign: Campaign, names: Sequence[str]) -> Changes:
    """A commander's link gives him his side's key, so that changes with his."""
    fresh = dict.fromkeys((*names, *(name.partition("/")[0] for name in names)))
    commanders = listed_now(campaign) if UMPIRE in campaign.secret.keys else ()
    return {campaign.folder.path("secret.yaml"): campaign.secret.rekeyed(fresh, commanders).text()}


def _take_in_waiting(campaign: Campaign, now: datetime) -> Rekeying:
    """While the keys still open it. A stolen link cannot wait for a mail server, so go on.

    The bookmarks stay, since the job's would differ by their time. Nothing is taken in twice.
    """
    # Few builds come here, and the rest should not wait for a mail client to load.
    from fieldpost.umpire.turns.collecting.collect import collect_spool
    from fieldpost.umpire.turns.mailbox import by_mailbox, collect_mailbox

    campaign, collected = collect_spool(campaign, now)
    if not campaign.written.settings.mailbox:
        return Rekeying(campaign, collected)
    campaign.git.refuse_when_behind()
    warnings = []
    try:
        names = SiteRoot(campaign.folder.root).names
        for sharing in by_mailbox([Campaign(campaign.repository, name) for name in names]):
            if any(each.name == campaign.name for each in sharing):
                collected.items += collect_mailbox(sharing, now, bookmark=False).items
    except Refused as refused:
        message = f"the mailbox was not read first ({refused.problems[0].message})"
        fix = "whatever waits there under an old link must be sent again with the new one"
        warnings.append(Problem(Source(), message, fix, severity="warning"))
    return Rekeying(campaign.reloaded(), collected, warnings)

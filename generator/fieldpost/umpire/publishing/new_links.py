"""The links that have changed since the GM last saw them on this computer, whoever changed them."""

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from fieldpost.core.problems import Refused
from fieldpost.umpire.campaign.links import holders
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.publishing.rekeying import as_next_built


def unseen_links(campaign: Campaign) -> list[str]:
    """By holder. Of one that was never shown here, only a change that nobody asked for counts."""
    with suppress(Refused):  # which `check` reports
        coming, seen = as_next_built(campaign), _seen(campaign)
        return [
            name
            for name, digest in _digests(coming).items()
            if (seen[name] != digest if name in seen else coming.secret.has_succeeded(name))
        ]
    return []


def note_seen(campaign: Campaign) -> None:
    with suppress(Refused, OSError):  # a copy without git, or one that is only to be read
        _file(campaign).parent.mkdir(exist_ok=True)
        _file(campaign).write_text(json.dumps(_digests(campaign)), encoding="utf-8")


def _seen(campaign: Campaign) -> dict[str, str]:
    with suppress(OSError, ValueError):
        return dict(json.loads(_file(campaign).read_bytes()))
    return {}


def _digests(campaign: Campaign) -> dict[str, str]:
    return {name: sha256(each.key.raw).hexdigest() for name, each in holders(campaign).items()}


def _file(campaign: Campaign) -> Path:
    return campaign.repository.private / f"links-seen-{campaign.name}"

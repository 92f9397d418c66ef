"""Putting adjudicated turns back as they were sealed, and keeping what stood in their place."""

from dataclasses import dataclass
from itertools import count
from pathlib import Path

from fieldpost.core.problems import Refused
from fieldpost.core.remedies import Remedy, Step
from fieldpost.umpire.campaign.stored import Campaign

SET_ASIDE = "set-aside"


@dataclass(frozen=True)
class Restored:
    path: str
    set_aside: str | None
    """Where the file that had been added or changed now is."""


def restore(campaign: Campaign) -> list[Restored]:
    """Mend one turn a commit, until the record is whole."""
    restored: list[Restored] = []
    while altered := _altered(campaign, tried=[each.path for each in restored]):
        changes: dict[str, bytes | None] = {}
        for commit, path in altered:
            file = campaign.folder.root / path
            kept = shelf_for(campaign.folder.root, path) if file.exists() else None
            if kept:
                changes[kept] = file.read_bytes()
            changes[path] = campaign.git.content(commit, path)
            restored.append(Restored(path, kept))
        campaign = campaign.commit(changes, "restore the record")
    return restored


def shelf_for(root: Path, path: str) -> str:
    """A free place for a file, outside every campaign and outside the site."""
    places = (f"{SET_ASIDE}/{number}/{path.removeprefix('campaign/')}" for number in count(1))
    return next(place for place in places if not (root / place).exists())


def _altered(campaign: Campaign, tried: list[str]) -> list[tuple[str, ...]]:
    """The files at fault in the first turn that has any, each after the commit that sealed it."""
    try:
        campaign.refuse_altered_record()
        campaign.pending  # noqa: B018 - reading it checks it
    except Refused as refused:
        found = [
            problem.fix.subjects
            for problem in refused.problems
            if isinstance(problem.fix, Remedy)
            and problem.fix.step is Step.RESTORE_TURN
            and problem.source.file not in tried
        ]
        if not found:
            raise
        return found
    return []

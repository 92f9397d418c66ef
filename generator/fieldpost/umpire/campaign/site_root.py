"""The site root that a command runs in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fieldpost.archive.repository import Repository
from fieldpost.core.problems import quoted, refusal, suggest
from fieldpost.core.remedies import Step
from fieldpost.umpire.campaign.stored import Campaign


class WhichCampaign(Exception):
    """Nothing says which of several campaigns is meant. Its arguments are their names."""


class SiteRoot:
    def __init__(self, path: Path, start: Path | None = None) -> None:
        self.path = path
        self.repository = Repository(path)
        self._start = start or path

    @property
    def names(self) -> list[str]:
        return sorted(file.parent.name for file in self.path.glob("campaign/*/campaign.yaml"))

    def campaigns(self, name: str | None = None) -> list[Campaign]:
        """The campaign of that name, or all of them."""
        if name is not None and name not in self.names:
            raise refusal(f"there is no campaign {quoted(name)} here", suggest(name, self.names))
        return [Campaign(self.repository, each) for each in ([name] if name else self.names)]

    def campaign(self, name: str | None = None) -> Campaign:
        """The campaign of that name, or the only one, or the one whose folder the GM is in."""
        folder = self.path / "campaign"
        inside = [each for each in self.names if self._start.is_relative_to(folder / each)]
        names = [name] if name else inside or self.names
        if not names:
            raise refusal("there is no campaign here", Step.NEW_CAMPAIGN())
        if len(names) > 1:
            raise WhichCampaign(*names)
        return self.campaigns(names[0])[0]


def is_site_root(folder: Path) -> bool:
    return (folder / "mkdocs.yml").is_file() and (folder / "campaign").is_dir()


@contextmanager
def site_root(start: Path) -> Iterator[SiteRoot]:
    """The site root that holds `start`, locked against other runs."""
    start = start.resolve()
    path = next(filter(is_site_root, (start, *start.parents)), None)
    if path is None:
        raise refusal(
            "this folder is not inside a site root, which holds mkdocs.yml and campaign/",
            Step.FIND_SITE_ROOT(),
        )
    root = SiteRoot(path, start)
    with root.repository.locked():
        yield root

"""The small files that commands leave in a turn's folder."""

from pydantic import AwareDatetime, RootModel

from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import FileModel
from fieldpost.core.settings import Deadline

DUE = "deadline.yaml"


class Understood(FileModel):
    """What a file was taken to mean when it was accepted. Each entry begins with its line."""

    orders: tuple[tuple[int, str], ...] = ()
    faults: tuple[tuple[int, str, tuple[str, ...]], ...] = ()
    """What could not be read, and the formations that get the default for it."""
    command: tuple[str, ...] | None = None
    """On a side with commanders, the formations that the sender had."""


class Receipt(FileModel):
    """How `submit` took a file in. It holds only while the file still has this digest."""

    digest: str
    received: AwareDatetime
    late: bool = False
    anyway: bool = False
    computer: bool = False
    understood: Understood | None = None


class Receipts(RootModel[dict[str, Receipt]]):
    """`receipts.yaml`, by file name."""


class Clock(FileModel):
    """`clock.yaml`: this turn's own deadline."""

    deadline: AwareDatetime | None


class Due(FileModel):
    """`deadline.yaml`: the deadline that the campaign's rule gives the open turn."""

    since: AwareDatetime
    """When the turn opened, or the rule last changed."""
    rule: Deadline | None = None
    deadline: AwareDatetime | None = None


class Held(FileModel):
    """`held.yaml`: a turn that a rollback reopened, which waits for `resolve --now`."""

    first: str | None = None
    received: dict[str, AwareDatetime] = {}
    """When each sender's orders first came in, such as `axis-ann`'s. A correction keeps that."""


class SetAside(FileModel):
    """`superseded/N/rollback.yaml`: why a turn was set aside, and what had been published."""

    why: str
    published: bool
    fingerprint: str | None = None


def turn_file_text(slip: FileModel | Receipts, comment: str) -> str:
    return dump_record(slip.model_dump(mode="json", exclude_defaults=True), comment)

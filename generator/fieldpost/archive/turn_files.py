"""The small files that commands leave in a turn's folder."""

from pydantic import AwareDatetime, RootModel

from fieldpost.archive.yaml_writing import dump_record
from fieldpost.core.documents import FileModel


class Receipt(FileModel):
    """How `submit` took a file in. It holds only while the file still has this digest."""

    digest: str
    received: AwareDatetime
    late: bool = False
    anyway: bool = False
    computer: bool = False


class Receipts(RootModel[dict[str, Receipt]]):
    """`receipts.yaml`, by file name."""


class Clock(FileModel):
    """`clock.yaml`: this turn's own deadline."""

    deadline: AwareDatetime | None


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

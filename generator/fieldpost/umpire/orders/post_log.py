"""`post/NNN.yaml`: what became of each envelope that was written for a turn.

It lies outside the turn's folder and the record, so a rollback leaves it, and an envelope that
was taken in once is known for ever.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from pathlib import PurePosixPath
from typing import Literal

from pydantic import AwareDatetime

from fieldpost.archive.turn_files import turn_file_text
from fieldpost.core.documents import FileModel
from fieldpost.post.envelope import Kind
from fieldpost.umpire.campaign.stored import Campaign

State = Literal["filed", "refused", "superseded", "reported", "disputed"]
"""A battle's result is `reported` until the other side agrees, and `disputed` if it does not."""


class PostReceipt(FileModel):
    id: str
    sender: str
    """Such as `axis` or `axis/tom`."""
    kind: Kind
    turn: int
    run: int
    received: AwareDatetime
    state: State
    part: str | None = None
    question: str | None = None
    address: str | None = None
    """The `From` of the mail that carried it, which anyone can forge."""
    written: AwareDatetime | None = None
    """By its sender's clock, unless that is plainly wrong."""
    device: str = ""
    number: int = 0
    replaces: str | None = None
    late: bool = False
    closed: bool = False
    """It was refused because the page that wrote it was out of date."""
    problems: tuple[str, ...] = ()
    """They may quote orders, and are for the sender's page alone."""
    text: str = ""
    """An intent, a note, a reason for a dispute, a side's half of a result, or tactics."""
    claim: str = ""
    cost: str = ""
    saw: dict[str, str] = {}
    """The `mark` of each other side's report that its sender had before him."""
    is_shared: bool = False
    """It answers for a side together with what the side's other commanders send."""

    @property
    def side(self) -> str:
        return self.sender.partition("/")[0]

    @property
    def stands(self) -> bool:
        return self.state not in ("refused", "superseded")

    @property
    def is_unagreed(self) -> bool:
        return self.state in ("reported", "disputed")

    @property
    def about(self) -> str:
        """Of a side's word on a battle."""
        standing = "in dispute" if self.state == "disputed" else "not yet confirmed"
        return f"on {self.question}, {standing}"

    @property
    def mark(self) -> str:
        """It changes with whatever the other side is shown of a report."""
        return sha256(f"{self.claim}\n{self.cost}".encode()).hexdigest()[:12]

    def has_not_seen(self, other: "PostReceipt") -> bool:
        """Whether it answers a report that `other` has since changed."""
        return self.saw.get(other.side, other.mark) != other.mark

    @property
    def words(self) -> str:
        """What it tells the umpire."""
        return f"{self.claim}. {self.cost}" if self.claim else self.text or "No reason is given."

    def rivals(self, other: "PostReceipt") -> bool:
        """Whether only one of the two can stand."""
        return self.kind != "note" and self._subject == other._subject

    @property
    def _subject(self) -> tuple[object, ...]:
        kind = "answer" if self.kind == "dispute" else self.kind
        return (
            self.run,
            self.sender if self.is_shared else self.side,
            kind,
            self.part,
            self.question,
        )

    def is_later_than(self, other: "PostReceipt") -> bool:
        """Clocks decide only where neither envelope knew of the other."""
        if self.device and self.device == other.device and self.number != other.number:
            return self.number > other.number
        if self.replaces == other.id or other.replaces == self.id:
            return self.replaces == other.id
        if self.written and other.written:
            return (self.written, self.id) > (other.written, other.id)
        mine, theirs = ((each.received, bool(each.written), each.id) for each in (self, other))
        return mine > theirs


class _Log(FileModel):
    receipts: tuple[PostReceipt, ...] = ()


def receipts_for(campaign: Campaign, turn: int) -> list[PostReceipt]:
    """In the order that they were taken in."""
    log = campaign.folder.model(_path(campaign, turn), _Log)
    return list(log.receipts) if log else []


def all_receipts(campaign: Campaign, since_turn: int = 0) -> Iterator[PostReceipt]:
    for path in campaign.folder.files(campaign.folder.path("post")):
        stem = PurePosixPath(path).stem
        if stem.isdecimal() and path == _path(campaign, int(stem)) and int(stem) >= since_turn:
            yield from receipts_for(campaign, int(stem))


def standing(campaign: Campaign) -> list[PostReceipt]:
    """What counts in this run of the open turn."""
    receipts = receipts_for(campaign, campaign.turn)
    return [each for each in receipts if each.stands and each.run == campaign.run]


def logged(campaign: Campaign, receipts: Iterable[PostReceipt]) -> dict[str, str]:
    """The change that adds or amends receipts of one turn. One that stands displaces its rivals."""
    new = {each.id: each for each in receipts}
    (turn,) = {each.turn for each in new.values()}
    log = {
        old.id: old.model_copy(update={"state": "superseded", "text": ""})
        if old.stands and any(each.stands and each.rivals(old) for each in new.values())
        else old
        for old in receipts_for(campaign, turn)
    }
    comment = "What came by post for this turn, and what became of it."
    text = turn_file_text(_Log(receipts=tuple((log | new).values())), comment)
    return {_path(campaign, turn): text}


def _path(campaign: Campaign, turn: int) -> str:
    return campaign.folder.path(f"post/{turn:03}.yaml")

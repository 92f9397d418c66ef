"""`post/NNN.yaml`: what became of each envelope that was written for a turn.

It lies outside the turn's folder and the record, so a rollback leaves it, and an envelope that
was taken in once is known for ever.
"""

from collections.abc import Iterable, Iterator
from datetime import datetime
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
    why: str = ""
    """The fixed sentence for a refusal. It quotes nothing, so it may be mailed."""
    unfiled: Literal["too late", "set aside"] | None = None
    """A word on a battle that counts for nothing, and that the GM is to read all the same."""
    heard: int | None = None
    """The turn that was open when it was taken in, if that was a later one."""
    text: str = ""
    """An intent, a note, a reason for a dispute, a side's half of a result, or tactics."""
    claim: str = ""
    cost: str = ""
    saw: dict[str, str] = {}
    """The mark of each side's report that its sender had before him."""
    is_shared: bool = False
    """It makes some of a side's choices, and stands beside all else that the side sends."""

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
        if self.unfiled:
            fate = (
                "too late to be filed" if self.unfiled == "too late" else "set aside by a rollback"
            )
            return f"on {self.question} of turn {self.turn}, {fate}"
        standing = "in dispute" if self.state == "disputed" else "not yet confirmed"
        return f"on {self.question}, {standing}"

    @property
    def words(self) -> str:
        """What it tells the umpire."""
        return f"{self.claim}. {self.cost}" if self.claim else self.text or "No reason is given."

    def rivals(self, other: "PostReceipt") -> bool:
        """Whether only one of the two can stand."""
        stands_beside = self.kind == "note" or self.is_shared or other.is_shared
        return not stands_beside and self._subject == other._subject

    @property
    def _subject(self) -> tuple[object, ...]:
        kind = "answer" if self.kind == "dispute" else self.kind
        return (
            self.run,
            self.sender if kind == "answer" else self.side,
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


def text_receipt(
    campaign: Campaign, content: bytes, sender: str, kind: Kind, received: datetime
) -> PostReceipt:
    """For plain text, which has no id of its own."""
    return PostReceipt(
        id=_text_id(content, campaign.run),
        sender=sender,
        kind=kind,
        turn=campaign.turn,
        run=campaign.run,
        received=received,
        state="filed",
    )


def runs_that_took(campaign: Campaign, content: bytes) -> set[int]:
    """The runs of the open turn in which this plain text was filed."""
    taken = [each.id for each in receipts_for(campaign, campaign.turn)]
    ids = {run: _text_id(content, run) for run in range(1, campaign.run + 1)}
    return {run for run in ids if any(each.startswith(ids[run]) for each in taken)}


def _text_id(content: bytes, run: int) -> str:
    return sha256(b"%d\n" % run + content).hexdigest()[:20]


def _path(campaign: Campaign, turn: int) -> str:
    return campaign.folder.path(f"post/{turn:03}.yaml")

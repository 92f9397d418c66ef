"""Where the players' reports of one battle stand: what each side says, and who has yet to agree."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, reduce
from hashlib import sha256

from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.answer_forms import AnswerForm
from fieldpost.core.problems import Refused
from fieldpost.umpire.orders.post_log import PostReceipt, standing
from fieldpost.umpire.turns.answer_forms import forms_of
from fieldpost.umpire.turns.collecting.halves import Half, joined, overlaid, read_half, unclaimed
from fieldpost.umpire.turns.replies import Asked


@dataclass(frozen=True)
class SideReport:
    """The words of one side's commanders, taken together."""

    side: str
    words: list[PostReceipt]
    form: AnswerForm

    @property
    def halves(self) -> list[PostReceipt]:
        return [each for each in self.words if each.kind == "answer"]

    @cached_property
    def half(self) -> Half | None:
        """It has every colleague's losses, whatever he claims. Where they differ, the latest."""
        if not self.halves:
            return None
        *earlier, latest = self.halves
        costs = (unclaimed(self.form, json.loads(each.text)) for each in earlier)
        data = reduce(overlaid, [*costs, json.loads(latest.text)])
        with suppress(Refused):
            return read_half(self.form, parse_document(json.dumps(data), "a report"))
        return Half(latest.claim, latest.cost, data)

    @property
    def is_torn(self) -> bool:
        """Whether its commanders differ on the result, or on a unit."""
        try:
            reduce(joined, (json.loads(each.text) for each in self.halves), None)
        except ValueError:
            return True
        return len({each.claim for each in self.halves}) > 1

    @property
    def shown(self) -> tuple[str, str]:
        """The claim and the cost that other sides read. A dispute has neither."""
        if not self.half or self.halves != self.words:
            return "", ""
        return self.half.claim, self.half.cost

    def mark_for(self, reader: str) -> str:
        """It changes with whatever that side is shown of this report."""
        own = json.dumps(self.half and self.half.data, sort_keys=True)
        shown = own if reader == self.side else "\n".join(self.shown)
        return sha256(shown.encode()).hexdigest()[:12]

    def has_seen(self, other: "SideReport") -> bool:
        return any(each.saw.get(other.side) == other.mark_for(self.side) for each in self.words)

    def is_behind(self, other: "SideReport") -> bool:
        """Whether it answers a report that `other` has since changed."""
        return any(other.side in each.saw for each in self.words) and not self.has_seen(other)


class BattleReports:
    def __init__(self, asked: Asked, words: Iterable[PostReceipt]) -> None:
        self.forms = {
            side: asking.form
            for side in asked.campaign.written.sides
            for asking in forms_of([asked], side)
        }
        self.words = [each for each in words if each.side in self.forms]
        self.sides = {
            side: SideReport(side, own, form)
            for side, form in self.forms.items()
            if (own := [each for each in self.words if each.side == side])
        }

    @property
    def is_disputed(self) -> bool:
        claims = {each.shown[0] for each in self.sides.values()}
        return len(claims) > 1 or "" in claims or any(each.is_torn for each in self.sides.values())

    @property
    def is_complete(self) -> bool:
        return len(self.sides) >= max(len(self.forms), 2)

    @cached_property
    def to_confirm(self) -> set[str]:
        """The sides that must look again. Only one may have reported without seeing the others."""
        reports = self.sides.values()
        pairs = [(one, other) for one in reports for other in reports if one is not other]
        behind = {one.side for one, other in pairs if one.is_behind(other)}
        blind = {one.side for one, other in pairs if not one.has_seen(other)} - behind
        have_crossed = len(blind) > 1 and self.is_complete and not self.is_disputed
        return behind | blind if have_crossed else behind


def unagreed_words(asked: Asked) -> list[PostReceipt]:
    words = standing(asked.campaign)
    return [each for each in words if each.question == asked.question.id and each.is_unagreed]

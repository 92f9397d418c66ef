"""One message from a side, read as orders for the open turn."""

from dataclasses import dataclass, field
from functools import cached_property

from fieldpost.archive.turn_files import Receipt
from fieldpost.core.order_reader import MOST_UNREAD, Reading, too_much_text
from fieldpost.core.problems import Problem, Refused, Source, errors, refusal
from fieldpost.core.view import Outlook
from fieldpost.core.words import Written
from fieldpost.intake.lines import Heading, text_lines
from fieldpost.intake.meant_lines import meant_lines, pardoned
from fieldpost.intake.messages import Letter, open_letters
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of, written_form


@dataclass
class OrderFile:
    """One file of orders. `part` is None for the side's own."""

    file: str
    part: str | None
    scope: frozenset[str]
    reading: Reading
    letter: Letter | None = None
    receipt: Receipt | None = None
    problems: list[Problem] = field(default_factory=list)
    """All that is wrong with it, taken together with the side's other papers."""

    def holds(self, source: Source) -> bool:
        return self.file in (source.file, source.file.rpartition("/")[0])


class MessageReader:
    def __init__(self, campaign: Campaign, side: str) -> None:
        self.campaign, self.side = campaign, side
        self.reader = campaign.order_reader(side)
        self.everyone = self.reader.formations
        self.heading = Heading(campaign.name, campaign.turn, side)
        self._judged: dict[str, bool] = {}
        self._unread = 0
        self.commands = {
            part: self.everyone.intersection(commander.units)
            for part, commander in campaign.in_force.settings.sides[side].commanders.items()
        }

    def read(
        self, content: bytes, file: str, part: str | None, by_heading: bool = False
    ) -> OrderFile:
        """With `by_heading`, a commander's form counts as his part although none is named."""
        meant = meant_lines(open_letters(content, file), self.heading, self._is_order, self._blank)
        forms = {name and name.casefold() for name in meant.parts}
        if part is None and by_heading and len(forms) == 1:
            part, _ = command_of(self.campaign, self.side, forms.pop())
        elif part in self.commands and (others := forms - {None, str(part).casefold()}):
            source = next(line.under.source for line in meant.lines if line.under)
            message = f"this is the form of {min(map(str, others))}, not of {part}"
            raise refusal(message, "give the right --part, or correct this line", source)
        scope = self.everyone if part is None else self.commands.get(part, self.everyone)
        reading = self.reader.read((line.written for line in meant.lines), scope)
        reading.problems = pardoned(reading.problems, meant.lines) + meant.problems
        if not (reading.orders or reading.passed or errors(reading.problems)):
            fix = f"start from the form: fieldpost form {self.side}"
            reading.problems.append(Problem(Source(file), "there are no orders here", fix))
        return OrderFile(file, part, scope, reading, meant.letter)

    def _is_order(self, written: Written) -> bool:
        """Whether a line is an order, or is meant as one."""
        if written.text not in self._judged:
            reading = self.reader.read([written], self.everyone)
            self._unread += not reading.orders
            if self._unread > MOST_UNREAD:
                raise Refused(too_much_text(written.source))
            self._judged[written.text] = bool(
                reading.orders or reading.passed or errors(reading.problems)
            )
        return self._judged[written.text]

    @cached_property
    def _blank(self) -> frozenset[str]:
        body = self.reader.ruleset.form(self.reader.known, self.everyone)
        form = written_form(self.heading, Outlook(""), body)
        return frozenset(line.written.text for line in text_lines(form, ""))

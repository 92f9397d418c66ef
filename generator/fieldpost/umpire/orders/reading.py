"""One message from a side, read as orders for the open turn."""

from dataclasses import dataclass, field
from functools import cached_property

from fieldpost.archive.turn_files import Receipt
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Source, refusal
from fieldpost.core.remedies import Step
from fieldpost.core.view import Outlook
from fieldpost.intake.lines import Headed, Heading, Line, text_lines
from fieldpost.intake.meant_lines import meant_lines, signature_faults_as_warnings
from fieldpost.intake.messages import MessageText, message_texts
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of, written_form

MOST_UNREAD = 300


@dataclass
class OrderFile:
    """One file of orders. `part` is None for the side's own."""

    file: str
    part: str | None
    scope: frozenset[str]
    reading: Reading
    message: MessageText | None = None
    receipt: Receipt | None = None
    problems: list[Problem] = field(default_factory=list)
    """All that is wrong with it, taken together with the side's other files."""
    form: Headed | None = None
    """The first line of the form under which the obeyed orders stood."""

    def holds(self, source: Source) -> bool:
        return self.file in (source.file, source.file.rpartition("/")[0])


class MessageReader:
    def __init__(self, campaign: Campaign, side: str) -> None:
        self.campaign, self.side = campaign, side
        self.reader = campaign.order_reader(side)
        self.everyone = self.reader.formations
        self.heading = Heading(campaign.name, campaign.turn, side, run=campaign.run)
        self.commands = {
            part: self.everyone.intersection(commander.units)
            for part, commander in campaign.in_force.settings.sides[side].commanders.items()
        }

    def read(
        self, content: bytes, file: str, part: str | None, by_heading: bool = False
    ) -> OrderFile:
        """With `by_heading`, a commander's form counts as his part although none is named."""
        texts = message_texts(content, file)
        readings = self._read_lines(texts, part, by_heading)
        orders = {line for line, reading in readings.items() if reading.gives_orders}
        meant = meant_lines(texts, self.heading, orders, self._blank)
        forms = {name and name.casefold() for name in meant.parts}
        if part is None and by_heading and len(forms) == 1:
            part, _ = command_of(self.campaign, self.side, forms.pop())
        elif part in self.commands and (others := forms - {None, str(part).casefold()}):
            source = next(line.under.source for line in meant.lines if line.under)
            message = f"this is the form of {min(map(str, others))}, not of {part}"
            raise refusal(message, Step.NAME_PART(), source)
        scope = self.everyone if part is None else self.commands.get(part, self.everyone)
        reading = self.reader.gather([readings[line] for line in meant.lines])
        reading.problems = signature_faults_as_warnings(reading.problems, meant.lines)
        reading.problems += meant.problems
        if self.commands and part is None and not meant.lines:
            # Where commanders have every formation, the side's own form is whole with no orders.
            reading.passed = not self.everyone.difference(*self.commands.values())
        if not reading.gives_orders:
            fix = Step.USE_FORM(self.side)
            reading.problems.append(Problem(Source(file), "there are no orders here", fix))
        form = next((line.under for line in meant.lines if line.under and line in orders), None)
        return OrderFile(file, part, scope, reading, meant.text, form=form)

    def _read_lines(
        self, texts: list[MessageText], part: str | None, by_heading: bool
    ) -> dict[Line, Reading]:
        """Each line, as an order of `part`, or else of the commander whose form it comes with."""
        lines = [line for text in texts for line in text.lines]
        commands = {name.casefold(): units for name, units in self.commands.items()}
        first = next((line.under for line in lines if line.under and not line.depth), None)
        readings, unread = {}, 0
        for line in lines:
            form = line.under or first
            writer = part or (by_heading and form and form.heading.part) or ""
            scope = commands.get(writer.casefold(), self.everyone)
            readings[line] = self.reader.read_line(line.written, scope)
            unread += not readings[line].orders
            if unread > MOST_UNREAD:
                message = f"the file passes the limit of {MOST_UNREAD} lines that give no order"
                raise refusal(message, "cut it down to the orders", line.written.source)
        return readings

    @cached_property
    def _blank(self) -> frozenset[str]:
        body = self.reader.ruleset.form(self.reader.known, self.everyone)
        form = written_form(self.heading, Outlook(""), body)
        return frozenset(line.written.text for line in text_lines(form, ""))

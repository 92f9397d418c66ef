"""One message from a side, read as orders for the open turn."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from fieldpost.archive.turn_files import Receipt
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Source, errors, refusal
from fieldpost.core.remedies import Step
from fieldpost.core.turn import NO_RULINGS
from fieldpost.core.words import Written
from fieldpost.intake.fates import ReadLine, with_results
from fieldpost.intake.lines import Headed, Heading, Line
from fieldpost.intake.messages import MessageText, message_texts
from fieldpost.intake.order_block import Expected
from fieldpost.intake.picking import Picked
from fieldpost.intake.plain_text import text_lines
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.forms import command_of, written_form
from fieldpost.umpire.orders.line_reading import read_lines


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
    account: list[ReadLine] = field(default_factory=list)
    is_ambiguous: bool = False
    """It is refused as a whole, and so gives no orders even if it is filed."""

    @property
    def lines(self) -> list[ReadLine]:
        """Each line of the message that is not blank, with what became of it."""
        return with_results(self.account, self.reading.orders, self.problems)

    def holds(self, source: Source) -> bool:
        return f"{source.file}/".startswith(f"{self.file}/")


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
        self,
        content: bytes,
        file: str,
        part: str | None,
        by_heading: bool = False,
        picked: Picked | None = None,
    ) -> OrderFile:
        """With `by_heading`, a commander's form counts as his part although none is named."""
        texts = message_texts(content, file, self.reader.ruleset.free_text)
        unquoted = (row.under for text in texts for row in text.rows if not row.depth)
        first = next(filter(self._expected.is_todays, unquoted), None)
        commands = {name.casefold(): units for name, units in self.commands.items()}

        def read_line(line: Line) -> Reading:
            form = line.under or first
            writer = part or (by_heading and form and form.heading.part) or ""
            return self._read_line(line, commands.get(writer.casefold(), self.everyone))

        meant = read_lines(texts, read_line, self._expected, picked)
        forms = {form.heading.part and form.heading.part.casefold() for form in meant.forms}
        if part is None and by_heading and len(forms) == 1:
            part, _ = command_of(self.campaign, self.side, forms.pop())
        elif part in self.commands and (others := forms - {None, str(part).casefold()}):
            message = f"this is the form of {min(map(str, others))}, not of {part}"
            raise refusal(message, Step.NAME_PART(), meant.forms[0].source)
        scope = self.everyone if part is None else self.commands.get(part, self.everyone)
        reading = self.reader.gather(meant.readings)
        reading.problems += meant.problems
        if (
            self.commands
            and part is None
            and all(row.kind == "subject" for row in meant.text.lines)
        ):
            # Where commanders have every formation, the side's own form is whole with no orders.
            reading.passed = not self.everyone.difference(*self.commands.values())
        if meant.ambiguous:
            at_fault = tuple(sorted(scope))
            reading.problems = [
                replace(each, formations=at_fault) if errors([each]) else each
                for each in reading.problems
            ]
        elif not reading.gives_orders:
            fix = Step.USE_FORM(self.side)
            reading.problems.append(Problem(Source(file), "there are no orders here", fix))
        form = next(iter(meant.forms), None)
        return OrderFile(
            file,
            part,
            scope,
            reading,
            meant.text,
            form=form,
            account=meant.account,
            is_ambiguous=meant.ambiguous,
        )

    def _read_line(self, line: Line, scope: frozenset[str]) -> Reading:
        """In `[20:41] Stuart: G11-G9`, what looks like the writer's name is the unit's."""
        written, stamp = line.written, line.stamp
        if stamp and not stamp.day and line.typed.endswith(f"] {stamp.name}: {written.text}"):
            name = Written(f"{stamp.name}:", line.source)
            if self.reader.read_line(name, self.everyone).heads:
                written = replace(written, text=f"{stamp.name}: {written.text}")
        return self.reader.read_line(written, scope)

    @cached_property
    def _expected(self) -> Expected:
        loaded, state = self.campaign.in_force, self.campaign.outcome.state
        outlook = loaded.ruleset.outlook(loaded.scenario, state, NO_RULINGS, self.side)
        body = loaded.ruleset.form(self.reader.known, self.everyone)
        form = text_lines(written_form(self.heading, outlook, body), "", loaded.ruleset.free_text)
        blank = frozenset(line.written.text for line in form)
        board, settings = loaded.board, loaded.settings
        return Expected(
            self.heading,
            outlook.title,
            blank,
            self.campaign.former_names,
            titles=(settings.title, settings.ruleset, settings.sides[self.side].name or ""),
            names=self.everyone | board.names,
        )

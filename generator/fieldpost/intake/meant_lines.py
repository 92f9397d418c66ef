"""Which lines of a message are this turn's orders, and what becomes of all the rest."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Problem, Refused, Source, counted, errors, quoted, refusal
from fieldpost.core.remedies import Step
from fieldpost.intake import qualifiers
from fieldpost.intake.covering_note import doubts_of_prose
from fieldpost.intake.doubts import doubts_of_layout
from fieldpost.intake.fates import Fate, ReadLine, fate_of
from fieldpost.intake.lines import Headed, Line
from fieldpost.intake.messages import MessageText
from fieldpost.intake.order_block import Expected, OrderBlock
from fieldpost.intake.versions import doubts_of_versions


@dataclass(frozen=True)
class MeantLines:
    text: MessageText
    """The part that holds the orders."""
    lines: list[Line]
    readings: list[Reading]
    """Of those lines. If the message is `ambiguous`, they hold no orders."""
    problems: list[Problem]
    """Beside those of the readings."""
    ambiguous: bool
    account: list[ReadLine]
    """Every line of every part."""

    @property
    def forms(self) -> list[Headed]:
        return list(dict.fromkeys(line.under for line in self.lines if line.under))


def meant_lines(
    texts: Sequence[MessageText], readings: Mapping[Line, Reading], expected: Expected
) -> MeantLines:
    """`readings` has what the game made of each line. Raises `Refused` for another form."""
    blocks = [OrderBlock(text, readings, expected) for text in texts]
    block = max(blocks, key=_claim)
    if block.wrong_form:
        raise _another_form(block.wrong_form, expected)
    covers = [each for each in blocks if each is block or each.text.role == "body"]
    problems = list(doubts_of_layout(block))
    if block.orders:
        problems += (doubt for cover in covers for doubt in doubts_of_prose(cover, block))
    problems += (problem for each in blocks for problem in _other_part(each, block))
    problems += (doubt for cover in covers for doubt in doubts_of_versions(cover, readings))
    ambiguous = bool(errors(problems))
    lines: dict[Line, Reading] = {}
    for cover in covers:
        own = cover.lines if cover is block or not cover.age else []
        lines |= {
            row: cover.readings[row] for row in own if cover is block or row not in cover.sound
        }
        problems += _passed_over(cover, {problem.source for problem in problems})
    for row, reading in lines.items():
        if errors(reading.problems) and (doubt := qualifiers.doubt_in_faulty(row.written.text)):
            # A fix that only mends the notation would have the order obeyed outright.
            lines[row] = Reading(problems=[replace(p, fix=doubt.fix) for p in reading.problems])
            ambiguous |= not any(problem.formations for problem in reading.problems)
    text = block.text
    if ambiguous:
        lines = {row: Reading(problems=errors(each.problems)) for row, each in lines.items()}
        remarks = "".join(f"# {row}\n" for row in text.content.splitlines())
        text = replace(text, content=remarks, suffix=".txt")
    account = [
        ReadLine(
            row.source, row.typed, Fate.WITHHELD if ambiguous and fate is Fate.OBEYED else fate
        )
        for each in blocks
        for row, fate in fate_of(each, each in covers, lines)
    ]
    return MeantLines(text, list(lines), list(lines.values()), problems, ambiguous, account)


def _claim(block: OrderBlock) -> tuple[bool, ...]:
    """The sender's own orders come first, then a form that he filled in, then anything else."""
    filled = not all(map(block.expected.is_untouched, block.orders))
    own = bool(block.orders) and not block.age
    headed = any(row.under for row in block.orders)
    faulty = len(block.lines) > len(block.orders) and block.text.role != "attached message"
    return (
        own and filled,
        headed and filled,
        own,
        faulty,
        bool(block.orders),
        bool(block.wrong_form),
    )


def _other_part(other: OrderBlock, block: OrderBlock) -> Iterator[Problem]:
    """Every part is read or named."""
    if other is block:
        return
    text, expected = other.text, other.expected
    title = text.file.removeprefix(f"{block.text.file}/").rpartition("/")[2]
    rival = [row for row in other.orders if not expected.is_untouched(row)]
    if rival and (not other.age or text.role == "attached message" or rival[0].under):
        message = (
            f"orders stand in more than one place: {block.text.file} and {title} both hold orders"
        )
        yield Problem(rival[0].source, message, Step.CHOOSE_PART(f"{title}:1-"))
    elif text.role != "body":
        why = text.unread or "it holds no orders for this turn"
        picture = text.unread == "it is a picture"
        message = f"{title} was not read: {why}" if text.unread else f"{title} is not obeyed: {why}"
        yield Problem(Source(text.file), message, severity="note" if picture else "warning")


def _passed_over(cover: OrderBlock, doubted: set[Source]) -> Iterator[Problem]:
    for row in cover.prose:
        if row.source in doubted or row.kind == "chat":
            continue
        if faults := errors(cover.readings[row].problems):
            message = f"passed over, as no order: {faults[0].message}"
            yield Problem(row.source, message, severity="warning")
        else:
            message = f"passed over, as no order: {quoted(row.written.text)}"
            yield Problem(row.source, message, severity="note")
    for row in cover.rows:
        if row.kind == "struck" and cover.age_of(row) <= cover.age:
            yield Problem(row.source, "not obeyed: this line is struck out", severity="note")
    for _, run in groupby(cover.left_out, lambda row: (row.under, row.depth)):
        first, *more = run
        where = "quoted from an earlier message"
        if first.under:
            _, turn, side, *_ = first.under.heading
            where = f"from an earlier form (turn {turn}, {side})"
        message = f"not obeyed: {counted(1 + len(more), 'line')} of orders {where}"
        if first.depth or first.under:
            yield Problem(first.source, message, severity="warning")


def _another_form(found: Headed, expected: Expected) -> Refused:
    differences = found.heading.differences(expected.heading, expected.former_names)
    fix = Step.RIGHT_FORM(expected.heading.side)
    return refusal(f"this form is for {' and '.join(differences)}", fix, found.source)

"""Which lines of a message are this turn's orders, among greetings, quotations and old forms."""

from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from fieldpost.core.problems import Problem, Refused, counted, refusal
from fieldpost.core.remedies import Step
from fieldpost.intake.lines import Headed, Heading, Line
from fieldpost.intake.messages import MessageText


@dataclass(frozen=True)
class MeantLines:
    text: MessageText
    lines: list[Line]
    problems: list[Problem]

    @property
    def parts(self) -> set[str | None]:
        """Whose forms the lines stand in."""
        return {line.under.heading.part for line in self.lines if line.under}


def meant_lines(
    texts: Sequence[MessageText],
    wanted: Heading,
    orders: Container[Line],
    blank: frozenset[str] = frozenset(),
    former_names: Collection[str] = (),
) -> MeantLines:
    """The newest text that holds any of `orders`. `blank` has the lines of the form as sent out."""
    if len(texts) == 1 and all(_plain(line, wanted) for line in texts[0].lines):
        return MeantLines(texts[0], texts[0].lines, [])
    holding = [each for each in texts if any(line in orders for line in each.lines)]
    if len(holding) > 1:
        holding = [each for each in holding if _has_unquoted_orders(each, orders)] or holding
    if len(holding) > 1:
        second = next(line.written.source for line in holding[1].lines)
        message = "the e-mail holds orders in more than one place, its text or its attachments"
        raise refusal(message, "save the one that is meant, and give that file", second)
    text = holding[0] if holding else texts[0]
    given = [line for line in text.lines if line in orders]
    depth = min((line.depth for line in given if not line.signature), default=0)
    newest = [line for line in given if line.depth == depth]

    def stale(line: Line) -> bool:
        return bool(line.under and not line.under.heading.same_form(wanted, former_names))

    headed = any(line.under and not stale(line) for line in newest)
    if not headed and (wrong := next(filter(stale, newest), None)):
        assert wrong.under
        raise _another_form(wrong.under, wanted, former_names)
    left = [line for line in given if line.depth > depth or stale(line)]
    problems = [_left_out(list(run)) for _, run in groupby(left, lambda x: (x.under, x.depth))]
    if not headed:
        problems += [
            Problem(
                line.written.source,
                "this order stands in today's quoted form, and others stand outside it",
                "remove its > if it is meant, or else delete it",
            )
            for line in left
            if line.under and not stale(line) and line.written.text not in blank
        ]
    lines = [line for line in text.lines if line.depth <= depth and not stale(line)]
    return MeantLines(text, lines, problems)


def signature_faults_as_warnings(
    problems: Sequence[Problem], lines: Sequence[Line]
) -> list[Problem]:
    """Below `--`, a line that cannot be read is a signature, such as `CO, 1st Panzer Division`."""
    signature = {line.written.source for line in lines if line.signature}
    return [
        replace(each, message=f"passed over, as a signature: {each.message}", severity="warning")
        if each.severity == "error" and each.source in signature and not each.formations
        else each
        for each in problems
    ]


def _plain(line: Line, wanted: Heading) -> bool:
    return not line.depth and (not line.under or line.under.heading.same_form(wanted))


def _has_unquoted_orders(text: MessageText, orders: Container[Line]) -> bool:
    return any(not line.depth and not line.signature and line in orders for line in text.lines)


def _left_out(lines: list[Line]) -> Problem:
    first = lines[0]
    where = "quoted from an earlier message"
    if first.under:
        where = (
            f"from an earlier form (turn {first.under.heading.turn}, {first.under.heading.side})"
        )
    message = f"not obeyed: {counted(len(lines), 'line')} of orders {where}"
    return Problem(first.written.source, message, severity="warning")


def _another_form(found: Headed, wanted: Heading, former_names: Collection[str]) -> Refused:
    differences = found.heading.differences(wanted, former_names)
    fix = Step.RIGHT_FORM(wanted.side)
    return refusal(f"this form is for {' and '.join(differences)}", fix, found.source)

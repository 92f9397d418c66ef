"""The questions that a waiting turn asks, and their answers.

Each question has a file in `replies/`. It starts as the blank form, which counts as no answer.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fieldpost.archive.text import decode
from fieldpost.archive.yaml_reading import parse_document
from fieldpost.core.answer_reader import AnswerReader
from fieldpost.core.documents import Document, Plain
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import (
    Problem,
    Refused,
    Source,
    quoted,
    refusal,
    suggest,
)
from fieldpost.core.remedies import Step
from fieldpost.core.turn import Outcome, Question, ReadBack
from fieldpost.core.view import UMPIRE
from fieldpost.intake.fates import ReadLine, with_results
from fieldpost.intake.lines import Heading
from fieldpost.intake.meant_lines import MeantLines
from fieldpost.intake.messages import message_texts
from fieldpost.intake.order_block import Expected
from fieldpost.intake.picking import Picked, picked_text
from fieldpost.intake.plain_text import text_lines
from fieldpost.umpire.campaign import replay
from fieldpost.umpire.campaign.links import commander
from fieldpost.umpire.campaign.scenario import LoadedScenario
from fieldpost.umpire.campaign.stored import Campaign
from fieldpost.umpire.orders.line_reading import read_lines


@dataclass(frozen=True)
class Asked:
    """A question, with the turn as it stood when it was asked."""

    campaign: Campaign
    loaded: LoadedScenario
    waiting: Outcome[Any]
    question: Question

    @property
    def path(self) -> str:
        suffix = "txt" if self.question.side else "yaml"
        return self.campaign.open_path(f"replies/{self.question.id}.{suffix}")

    @property
    def blank(self) -> str:
        question = self.question
        if question.side:
            return f"# {self._heading}\n{question.form}"
        return f"turn: {self.campaign.turn}\nquestion: {question.id}\n{question.form}"

    def form_of(self, part: str) -> str:
        """A side's blank form, which names the commander who is to fill it in."""
        return f"# {self._heading._replace(part=part)}\n{self.question.form}"

    def on_file(self) -> bytes | None:
        """What has been filled in, if anything has."""
        folder = self.campaign.folder
        content = folder.read(self.path) if folder.has(self.path) else None
        return None if content is None or self._is_blank(decode(content, self.path)) else content

    def answer_on_file(self) -> Plain | None:
        """None as well for one with faults, which the turn's status names."""
        with suppress(Refused):
            if (content := self.on_file()) is not None:
                return self.read(content, self.path)[0]
        return None

    def choices_on_file(self) -> Plain:
        """As much of a side's answer as still reads, since a rollback may change the question."""
        with suppress(Refused):
            if (content := self.on_file()) is not None:
                lines = self._meant(content, self.path, None).readings
                return self._reader.choices(lines, self.path)
        return {}

    def writer(
        self, content: bytes, file: str, part: str | None, picked: Picked | None = None
    ) -> str | None:
        """`part`, or else whom the first line names. Raises `Refused` for a colleague's form."""
        side = self.question.side
        if not side or not (forms := self._meant(content, file, picked).forms):
            return part
        named = forms[0].heading.part
        for other in self.campaign.written.settings.sides[side].commanders if part else ():
            if other != part and other.casefold() == (named or "").casefold():
                message = f"this is the form of {other}, not of {part}"
                raise refusal(message, Step.NAME_PART(), forms[0].source)
        return part or (named and commander(self.campaign, side, named, forms[0].source))

    def written(self, answer: Plain) -> str:
        """A side's answer, as a text that reads back as it."""
        return "\n".join([f"# {self._heading}", *self.read_back(answer, "", "").lines, ""])

    def read(self, content: bytes, file: str, picked: Picked | None = None) -> tuple[Plain, str]:
        """The answer as canonical data, and the text to file. Raises `Refused`."""
        ruleset, scenario = self.loaded.ruleset, self.loaded.scenario
        if self.question.side:
            return self._read_answer(content, file, picked)
        text = picked_text(decode(content, file), file, picked)
        document = parse_document(text, file)
        if (named := _question_in(document, self.campaign.turn)) != self.question.id:
            message = f"this answers {quoted(named)}, not {self.question.id}"
            raise Refused(document.problem(("question",), message, "correct it"))
        if "side" in document.data:
            message = "this is one side's half of the result, without the other's losses"
            fix = "have him press Send on his page, or give both sides' losses without this line"
            raise Refused(document.problem(("side",), message, fix))
        body = {
            key: value for key, value in document.data.items() if key not in ("turn", "question")
        }
        return ruleset.read_results(
            scenario, self.waiting, self.question, replace(document, data=body)
        ), text

    def read_back(self, answer: Plain, text: str, file: str) -> ReadBack:
        """What `read` gave, in plain words."""
        if self.question.side:
            return ReadBack([f"{key}: {word}" for key, word in answer.items()])
        reply = parse_document(text, file)
        return self.loaded.ruleset.explain_results(self.waiting, self.question, answer, reply)

    def lines(self, content: bytes, file: str, picked: Picked | None = None) -> list[ReadLine]:
        """Each line of a side's answer, with what would become of it."""
        meant = self._meant(content, file, picked)
        problems = [problem for each in meant.readings for problem in each.problems]
        return with_results(meant.account, (), meant.problems + problems)

    def _is_blank(self, text: str) -> bool:
        """Another release may have worded the form that was put out."""
        pending = self.campaign.pending
        put_out = [Question(**each) for each in pending.questions] if pending else []
        return any(
            text == replace(self, question=question).blank
            for question in (self.question, *put_out)
            if question.id == self.question.id
        )

    @property
    def _heading(self) -> Heading:
        return Heading(self.campaign.name, self.campaign.turn, str(self.question.side))

    @property
    def _reader(self) -> AnswerReader:
        return AnswerReader(self.loaded.ruleset, self.loaded.scenario, self.waiting, self.question)

    def _meant(self, content: bytes, file: str, picked: Picked | None) -> MeantLines:
        blank = frozenset(line.written.text for line in text_lines(self.blank, file))
        expected = Expected(self._heading, "", blank, self.campaign.former_names)
        texts = message_texts(content, file)
        return read_lines(
            texts, lambda line: self._reader.read_line(line.written), expected, picked
        )

    def _read_answer(self, content: bytes, file: str, picked: Picked | None) -> tuple[Plain, str]:
        meant = self._meant(content, file, picked)
        answer = self._reader.answer([*meant.readings, Reading(problems=meant.problems)], file)
        if meant.text.suffix != ".txt":
            return answer, "".join(f"{line.written.text}\n" for line in meant.lines)
        # The last line tells a form that was sent back unchanged from one that nobody has seen.
        unchanged = self._is_blank(meant.text.content)
        return answer, meant.text.content + "# Sent back unchanged.\n" * unchanged


def forms_to_fill(campaign: Campaign, audience: str) -> list[str]:
    """The blank forms that a waiting turn has for a side, or for the umpire."""
    return [each.blank for each in _asked_of(campaign, audience)]


def next_form(campaign: Campaign, audience: str, part: str | None) -> str | None:
    """The first of them that has no answer yet, since `reply` takes one to a file."""
    asked = sorted(
        _asked_of(campaign, audience), key=lambda each: each.answer_on_file() is not None
    )
    if asked and part and audience != UMPIRE:
        return asked[0].form_of(commander(campaign, audience, part))
    return asked[0].blank if asked else None


def open_questions(campaign: Campaign) -> list[Asked]:
    """Only those that are still put to players: one whose outcome they have seen is closed."""
    if not campaign.pending:
        return []
    loaded = campaign.scenario_for(campaign.pending.inputs)
    waiting = replay.outcome_of(loaded, campaign.pending)
    return [Asked(campaign, loaded, waiting, question) for question in waiting.questions]


def _asked_of(campaign: Campaign, audience: str) -> list[Asked]:
    return [each for each in open_questions(campaign) if (each.question.side or UMPIRE) == audience]


def question_for(
    asked: Sequence[Asked],
    content: bytes,
    file: str,
    side: str | None,
    picked: Picked | None = None,
) -> Asked:
    """Which of the questions a file answers."""
    if side is None and all(each.question.side for each in asked):
        side = _side_in(content, file)
    if side is not None:
        theirs = [each for each in asked if str(each.question.side).casefold() == side.casefold()]
        if not theirs:
            raise refusal(f"the turn asks nothing of {side}", Step.SEE_STATUS(), Source(file))
        return theirs[-1]
    document = parse_document(picked_text(decode(content, file), file, picked), file)
    named = _question_in(document, asked[0].campaign.turn)
    mine = {each.question.id: each for each in asked if not each.question.side}
    if named not in mine:
        message = f"the turn has no question {quoted(named)}"
        raise Refused(document.problem(("question",), message, suggest(named, mine)))
    return mine[named]


def _side_in(content: bytes, file: str) -> str:
    lines = (line for text in message_texts(content, file) for line in text.lines)
    if headed := next((line.under for line in lines if line.under), None):
        return headed.heading.side
    raise refusal("this reply does not say whose it is", Step.NAME_SIDE(), Source(file))


def _question_in(document: Document, turn: int) -> str:
    data = document.data if isinstance(document.data, dict) else {}
    if not isinstance(data.get("question"), str) or not re.fullmatch(r"\d+", str(data.get("turn"))):
        fix = Step.USE_PREPARED_FILE()
        raise Refused(Problem(document.source(), "the turn or the question is missing", fix))
    if data["turn"] != str(turn):
        message = f"these results are for turn {data['turn']}, and turn {turn} is waiting"
        raise Refused(document.problem(("turn",), message, "give this turn's file"))
    return str(data["question"])

"""From written lines to a side's answer to a question of a waiting turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fieldpost.core.documents import Plain
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import refuse_errors
from fieldpost.core.ruleset import AnyRuleset
from fieldpost.core.turn import Outcome, Question
from fieldpost.core.words import Misread, Words, Written


@dataclass(frozen=True)
class AnswerReader:
    ruleset: AnyRuleset
    scenario: object
    waiting: Outcome[Any]
    question: Question

    def read_line(self, line: Written) -> Reading:
        try:
            order = self.ruleset.parse_answer(
                self.scenario, self.waiting, self.question, Words(line)
            )
        except Misread as fault:
            return Reading(problems=[fault.problem(line.source)])
        return Reading([order] if order else [])

    def answer(self, lines: Sequence[Reading], file: str) -> Plain:
        refuse_errors(problem for line in lines for problem in line.problems)
        orders = [order for line in lines for order in line.orders]
        return self.ruleset.read_answer(self.question, orders, file)

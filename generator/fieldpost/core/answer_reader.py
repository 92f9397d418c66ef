"""From written lines to a side's answer to a question of a waiting turn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from fieldpost.core.documents import Plain
from fieldpost.core.order_reader import Reading
from fieldpost.core.problems import Refused, errors, refuse_errors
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

    def choices(self, lines: Sequence[Reading], file: str) -> Plain:
        """What the sound lines choose, whatever is missing or wrong in the rest."""
        made: Plain = {}
        for line in lines:
            for key, word in self.question.default.items() if not errors(line.problems) else ():
                with suppress(Refused):
                    alone = replace(self.question, default={key: word})
                    made |= self.ruleset.read_answer(alone, line.orders, file)
        return made

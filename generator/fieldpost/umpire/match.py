"""A whole game in memory, with the same checks and adjudication as a stored one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from fieldpost.core.dice import Dice
from fieldpost.core.orders import Order
from fieldpost.core.problems import refuse_errors
from fieldpost.core.reading import Staff
from fieldpost.core.turn import Inputs, Outcome, Standing, Submission
from fieldpost.umpire.setting import Setting


def computer_orders(staff: Staff, seed: bytes, turn: int, side: str) -> list[Order]:
    whim = Dice(seed, turn).whim(f"the computer plays {side}")
    return staff.ruleset.arrange(staff.known, staff.ruleset.computer(staff.known, whim))


class Match:
    def __init__(self, setting: Setting, seed: bytes) -> None:
        self.setting, self.seed = setting, seed
        self.turn = 0
        self.outcome: Outcome[Any] = setting.ruleset.opening(setting.scenario, Dice(seed, 0))

    @property
    def standing(self) -> Standing:
        return self.setting.ruleset.standing(self.setting.scenario, self.outcome)

    def submissions(self, standing_fast: Iterable[str] = ()) -> dict[str, Submission[Order]]:
        """The computer's checked orders for each side, but for those that only stand fast."""
        sides = {}
        for side in self.setting.sides:
            staff = self.setting.staff(self.outcome.state, side)
            ruleset, known, everyone = staff.ruleset, staff.known, staff.formations
            if side in standing_fast:
                orders = ruleset.arrange(known, ruleset.stand_fast(known, everyone))
            else:
                orders = computer_orders(staff, self.seed, self.turn + 1, side)
            refuse_errors(ruleset.check(known, orders, everyone))
            sides[side] = Submission(orders)
        return sides

    def play(self, sides: Mapping[str, Submission[Order]], **more: Any) -> Outcome[Any]:
        """Play the next turn, giving every question its default. `more` are other `Inputs`."""
        setting, inputs = self.setting, Inputs(sides, **more)
        while True:
            dice = Dice(self.seed, self.turn + 1)
            outcome = setting.ruleset.adjudicate(setting.scenario, self.outcome.state, inputs, dice)
            if not outcome.questions:
                self.turn, self.outcome = self.turn + 1, outcome
                return outcome
            defaults = {question.id: question.default for question in outcome.questions}
            inputs = replace(inputs, replies={**inputs.replies, **defaults})

"""A whole game in memory, with the same checks and adjudication as a stored one."""

from collections.abc import Iterable, Mapping
from typing import Any

from fieldpost.core.dice import Dice
from fieldpost.core.documents import Plain
from fieldpost.core.order_reader import OrderReader
from fieldpost.core.orders import Order
from fieldpost.core.problems import refuse_errors
from fieldpost.core.turn import Inputs, Outcome, Question, Standing, Submission
from fieldpost.umpire.campaign.replay import play_through
from fieldpost.umpire.campaign.scenario import LoadedScenario


def computer_orders(reader: OrderReader, seed: bytes, turn: int, side: str) -> list[Order]:
    chance = Dice(seed, turn).chance(f"the computer plays {side}")
    return reader.ruleset.arrange(reader.known, reader.ruleset.computer(reader.known, chance))


class GameInMemory:
    def __init__(self, loaded: LoadedScenario, seed: bytes) -> None:
        self.loaded, self.seed = loaded, seed
        self.turn = 0
        self.outcome: Outcome[Any] = loaded.ruleset.opening(loaded.scenario, Dice(seed, 0))

    @property
    def standing(self) -> Standing:
        return self.loaded.ruleset.standing(self.loaded.scenario, self.outcome)

    def submissions(self, standing_fast: Iterable[str] = ()) -> dict[str, Submission[Order]]:
        """The computer's checked orders for each side, but for those that only stand fast."""
        sides = {}
        for side in self.loaded.sides:
            reader = self.loaded.order_reader(self.outcome.state, side)
            ruleset, known, everyone = reader.ruleset, reader.known, reader.formations
            if side in standing_fast:
                orders = ruleset.arrange(known, ruleset.stand_fast(known, everyone))
            else:
                orders = computer_orders(reader, self.seed, self.turn + 1, side)
            refuse_errors(ruleset.check(known, orders, everyone))
            sides[side] = Submission(orders)
        return sides

    def play(self, sides: Mapping[str, Submission[Order]], **more: Any) -> Outcome[Any]:
        """Play the next turn, giving every question its default. `more` are other `Inputs`."""
        self.turn += 1
        self.outcome, _ = play_through(
            self.loaded, self.outcome.state, Inputs(sides, **more), self.seed, self.turn, _default
        )
        return self.outcome


def _default(waiting: Outcome[Any], question: Question) -> Plain:
    return question.default

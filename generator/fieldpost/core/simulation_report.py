"""What many computer games of one scenario came to. It is also the JSON of `simulate`."""

from dataclasses import dataclass
from math import sqrt

_Z = 1.959964


@dataclass(frozen=True)
class Share:
    """A fraction of the games, with its 95% Wilson interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, games: int) -> "Share":
        middle = (count + _Z**2 / 2) / (games + _Z**2)
        reach = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
        return cls(*(abs(round(x, 4)) for x in (count / games, middle - reach, middle + reach)))


@dataclass(frozen=True)
class Spread:
    """A mean, with the 10th and 90th percentiles."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class SimulationReport:
    title: str
    sides: dict[str, str]
    casualties_in: str
    seed: str
    standing_fast: tuple[str, ...]
    games: int
    orders: int
    wins: dict[str, int]
    draws: int
    win_rates: dict[str, Share]
    levels: dict[str, dict[str, int]]
    score: dict[str, Spread]
    casualties: dict[str, Spread]
    mean_turns: float
    games_with_battles: int
    turns_with_battles: float
    turns_with_ground_changed: float
    score_by_turn: dict[str, list[float]]
    casualties_by_turn: dict[str, list[float]]
    ground_by_turn: dict[str, list[float]]

    def rows(self) -> list[tuple[str, ...]]:
        """The figures as a table: a label, then a column for each side."""
        levels = dict.fromkeys(level for counts in self.levels.values() for level in counts)
        shares = self.win_rates.values()
        return [
            ("Wins", *(f"{wins:,}" for wins in self.wins.values())),
            (
                "Win rate (95% interval)",
                *(f"{s.rate:.0%} ({s.low:.0%}-{s.high:.0%})" for s in shares),
            ),
            *(
                (f"Level: {level}", *(str(won.get(level, 0)) for won in self.levels.values()))
                for level in levels
            ),
            ("Mean score (middle 80%)", *map(_spread, self.score.values())),
            (
                f"Mean {self.casualties_in} lost (middle 80%)",
                *map(_spread, self.casualties.values()),
            ),
        ]

    def summary(self) -> str:
        idle = "".join(f" {self.sides[side]} only stood fast." for side in self.standing_fast)
        return (
            f"Games: {self.games:,}, of {self.mean_turns:g} turns on average, with seed "
            f"{self.seed}. Draws: {self.draws:,}. There was fighting in "
            f"{self.games_with_battles:,} of them, and on {self.turns_with_battles:.0%} of all "
            f"turns. The share of ground changed on {self.turns_with_ground_changed:.0%}.{idle}"
        )


def _spread(spread: Spread) -> str:
    return f"{spread.mean:,.0f} ({spread.low:,.0f}-{spread.high:,.0f})"

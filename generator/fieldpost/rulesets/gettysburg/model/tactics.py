"""The six tactics of the attacker (G21) and the six of the defender (G23), in their numbering."""

from dataclasses import dataclass
from functools import cached_property

from fieldpost.core.problems import listed
from fieldpost.core.words import Names, Words

LINEAR = "linear"
NEED_ARTILLERY = ("supported", "preceded")


@dataclass(frozen=True)
class Repertoire:
    titles: dict[str, str]
    synonyms: dict[str, tuple[str, ...]]

    @cached_property
    def names(self) -> Names[str]:
        return Names(
            (tactic, (title, str(number), *self.synonyms.get(tactic, ())), tactic)
            for number, (tactic, title) in enumerate(self.titles.items(), 1)
        )

    def written(self, tactic: str) -> str:
        return self.titles[tactic].lower()

    def suggestion(self, words: Words) -> str:
        """The fix for words that name none of these tactics."""
        if close := self.names.nearest(words.rest):
            return f"did you mean {self.written(close)}?"
        return f"use {listed([self.written(tactic) for tactic in self.titles], 'or')}"


ATTACKS = Repertoire(
    {
        "cautious": "Cautious Advance",
        "linear": "Linear Attack",
        "all_out": "All Out Attack",
        "rapid": "Rapid Deployment Attack",
        "supported": "Attack Supported by Artillery",
        "preceded": "Attack Preceded by Artillery",
    },
    {
        "cautious": ("cautiously", "cautious attack"),
        "all_out": ("allout", "allout attack"),
        "rapid": ("rapid deployment",),
        "supported": ("supported by artillery",),
        "preceded": ("preceded by artillery",),
    },
)
DEFENCES = Repertoire(
    {
        "linear": "Linear Defence",
        "delay": "Delay",
        "withdrawal": "Withdrawal",
        "aggressive": "Aggressive Defence",
        "counterattack": "Counterattack",
        "central": "Central Position",
    },
    {
        "linear": ("linear defense",),
        "aggressive": ("aggressive defense", "aggressively", "hold at all costs"),
        "delay": ("delaying action",),
        "counterattack": ("counter attack",),
    },
)


def first_tactic(words: Words) -> int | None:
    """Where a tactic of either side is first named on a line. Its number is not enough."""
    for place, word in enumerate(words.all):
        rest = words.all[place : place + 5]
        if not word.isdecimal() and any(
            each.names.leading(rest)[0] for each in (ATTACKS, DEFENCES)
        ):
            return place
    return None

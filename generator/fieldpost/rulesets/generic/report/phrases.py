"""One audience's knowledge of a turn, and the words that the reports share."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from fieldpost.core.problems import counted, listed
from fieldpost.core.turn import Outcome
from fieldpost.core.view import UMPIRE
from fieldpost.gamekit.events import Witness
from fieldpost.rulesets.generic.model.scenario import Scenario
from fieldpost.rulesets.generic.model.state import Sighting, State, Unit

_MOST_LISTED = 5


class Narrator:
    def __init__(self, scenario: Scenario, outcome: Outcome[State], audience: str) -> None:
        self.scenario, self.state, self.audience = scenario, outcome.state, audience
        self.witness = Witness(outcome.events, audience)
        self.circle = scenario.circle(self.state, audience)
        self.position = self.state.sides.get(audience)
        self.side, self.place = scenario.campaign.side_name, scenario.country.label

    @cached_property
    def units(self) -> dict[str, Unit]:
        """Only for the names of units that the audience's own events give."""
        return self.scenario.all_units(self.state)

    def unit(self, unit: str) -> str:
        return self.units[unit].name

    def is_own(self, side: str) -> bool:
        return self.audience in (side, UMPIRE)

    def sides(self, sides: Iterable[str]) -> str:
        return listed([self.side(side) for side in sides])

    def places(self, places: Iterable[str]) -> str:
        return some([self.place(place) for place in places], "other place")

    def troops(self, seen: Sighting) -> str:
        """`Southmark foot, 2,000 to 4,999 strong`."""
        what = f"{self.side(seen.side)} {seen.type or 'troops'}"
        return (f"{seen.name} ({what})" if seen.name else what) + (
            f", {size(seen)} strong" if seen.size else ""
        )


def some(names: list[str], other: str) -> str:
    """A few names, and how many more there are."""
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], counted(len(names) - _MOST_LISTED + 1, other)]
    return listed(names)


def size(seen: Sighting) -> str:
    if not seen.size:
        return ""
    least, most = seen.size
    if not most:
        return f"{least:,} or more"
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"


def short(strength: int) -> str:
    """As a counter has room for."""
    if strength < 100_000:
        return str(strength)
    return f"{strength // 1000}k" if strength < 10**7 else f"{strength // 10**6}M"


def short_size(seen: Sighting) -> str:
    """`200-500`, `2-5k`."""
    if not seen.size or seen.size[0] == seen.size[1]:
        return short(seen.size[0]) if seen.size else ""
    least, most = seen.size
    if not most:
        return f"{least / 1000:g}k+" if least >= 1000 else f"{least}+"
    if most + 1 < 1000:
        return f"{least}-{most + 1}"
    return f"{least / 1000:g}-{(most + 1) / 1000:g}k"


def counts_in_words(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} {name}" for name, count in counts.items() if count)


def ago(turns: int) -> str:
    return f"{counted(turns, 'turn')} ago" if turns else "now"

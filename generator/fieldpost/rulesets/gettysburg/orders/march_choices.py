"""The composer's choices for the units that are still to come (G8, GR25)."""

from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick
from fieldpost.rulesets.gettysburg.model.column import Due, column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.orders.kinds import MarchBy

_PLACES_IN_COLUMN = ("First", "Second", "Third", "Fourth")
_COLUMN_OFFERED = 40
_GROUP = "Reinforcements"


def march_choices(known: Known) -> Choices:
    coming = list(column(known.army, known.position))[:_COLUMN_OFFERED]
    limits = (
        Limit(f"Name {known.name(due.unit)} once, for a place or a road.", "GR25", (tag,), most=1)
        for due in coming
        for tag in [f"column:{due.unit}"]
    )
    return Choices(tuple(_order_of_march(known, coming)), tuple(limits))


def _order_of_march(known: Known, coming: list[Due]) -> Iterator[Decision]:
    if len(coming) > 1:
        units = tuple(
            Option(
                f"{known.name(due.unit)} (due turn {due.turn})", due.unit, (f"column:{due.unit}",)
            )
            for due in coming
        )
        change = Option("Let these units share out their turns of arrival", "march", ("deal",))
        picks = [Pick("Order of march", (Option("Keep it", ""), change))]
        for place, label in enumerate(_PLACES_IN_COLUMN[: len(coming)]):
            if place < 2:
                picks.append(Pick(label, units, place, "deal"))
            else:
                picks.append(Pick(label, (Option("Nobody else", ""), *units), when="deal"))
        yield Decision("", "", "Order of march", tuple(picks), _GROUP)
    for due in coming:
        if others := [road for road in due.roads if road != due.road and road in known.field.roads]:
            roads = [Option(due.road, "")]
            tags = (f"column:{due.unit}",)
            roads += (Option(road, str(MarchBy(due.unit, road)), tags) for road in others)
            label = f"{known.name(due.unit)}, due in turn {max(due.turn, known.turn + 1)}"
            yield Decision("", "", label, (Pick("Arrives by", tuple(roads)),), _GROUP)

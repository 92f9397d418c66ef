"""A side's legal orders as data for the composer.

Tags tie one unit's choice to another's: `in:H6` is a combat unit that ends in H6, `Gun@H6` a gun
that does, `hq:H6` the headquarters, and `barrage:H6` an attack on H6 that needs artillery.

Linear is written out like any other tactic. Left unsaid, it would yield to a weaker unit's (GH7).
"""

from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick
from fieldpost.rulesets.gettysburg.model.column import Due, column
from fieldpost.rulesets.gettysburg.model.known import Known
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, LINEAR, NEED_ARTILLERY
from fieldpost.rulesets.gettysburg.orders.kinds import Defend, Fire, MarchBy, Move, Remove, Ride
from fieldpost.rulesets.gettysburg.orders.ways import ways_open

_PLACES_IN_COLUMN = ("First", "Second", "Third", "Fourth")
_COLUMN_OFFERED = 40
_ADVANCE = Pick(
    "After a victory",
    (Option("Advance into the square", ""), Option("Stay back", "no advance")),
    when="moves",
)


def choices(known: Known) -> Choices:
    menu = _Menu(known)
    decisions = [each for unit in known.army.units if unit in known.at for each in menu.of(unit)]
    coming = list(column(known.army, known.position))[:_COLUMN_OFFERED]
    decisions += _order_of_march(known, coming)
    limits = [
        Limit(f"Name {known.name(due.unit)} once, for a place or a road.", "GR25", (tag,), most=1)
        for due in coming
        for tag in [f"column:{due.unit}"]
    ]
    return Choices(tuple(decisions), (*menu.limits(), *limits), nothing="pass")


class _Menu:
    def __init__(self, known: Known) -> None:
        self.known, self.field = known, known.field
        self.headquarters = known.army.headquarters
        self.ways = {unit: ways_open(known, unit) for unit in known.at}
        self.ends = {
            unit: {known.at[unit], *(path[-1] for move, path in ways if not move.exit)}
            for unit, ways in self.ways.items()
        }
        escorted = set[str]().union(*(self.ends[u] for u in self.ends if u != self.headquarters))
        self.posts = self.ends.get(self.headquarters, set()) & escorted
        """Where the headquarters could find an escort."""
        self.gun_tags: dict[str, list[str]] = {}
        """For each square that the enemy may hold, the guns' choices that end in or beside it."""
        suspected = self._suspected()
        for gun in known.army.guns:
            for square in self.field.in_order(self.ends.get(gun, ())):
                for target in self.field.in_order(self.field.within_one[square] & suspected):
                    self.gun_tags.setdefault(target, []).append(f"{gun}@{square}")

    def of(self, unit: str) -> Iterator[Decision]:
        known, name = self.known, self.known.name(unit)
        moves = Pick("Move", tuple(self._moves(unit)))
        if unit == self.headquarters:
            yield Decision(unit, unit, name, (moves,))
            return
        yield Decision(unit, unit, name, (moves, *self._tactics(moves), _ADVANCE))
        if targets := self._targets(unit):
            options = [Option("Support any combat next to it", "")]
            for square in targets:
                text, tags = str(Fire(unit, square)), (f"{unit}>{square}",)
                options.append(Option(f"Fire at {known.field.label(square)}", text, tags))
            yield Decision(unit, unit, f"{name}: fire", (Pick("Target", tuple(options)),))
        defences = tuple(
            Option(title, str(Defend(unit, tactic))) for tactic, title in DEFENCES.titles.items()
        )
        yield Decision(unit, unit, f"{name}: defence", (Pick("If attacked", defences),))

    def limits(self) -> Iterator[Limit]:
        known, field = self.known, self.field
        for square in field.in_order(self.posts):
            name = known.name(self.headquarters)
            message = f"{name} cannot be alone in {square}: send him with an escort, or one to him."
            yield Limit(message, "G27", (f"in:{square}",), least=1, when=(f"hq:{square}",))
        for escort in known.escorts() if known.position.owed else ():
            message = f"{known.name(escort)} cannot be both an escort and sent to Washington."
            yield Limit(message, "GH6", (f"needed:{escort}",), most=1)
        for square, tags in self.gun_tags.items():
            message = f"That tactic needs guns in or beside {square}."
            yield Limit(message, "G22", tuple(tags), least=1, when=(f"barrage:{square}",))
        for gun in known.army.guns:
            for square in self._targets(gun):
                beside = [near for near in field.grid.around[square] if near in self.ends[gun]]
                message = f"{known.name(gun)} must end next to {square} to fire at it."
                tagged = tuple(f"{gun}@{near}" for near in beside)
                yield Limit(message, "G15", tagged, least=1, when=(f"{gun}>{square}",))

    def _suspected(self) -> set[str]:
        """Where the enemy is or lately was, and the objectives that he may have reached unseen."""
        known, position = self.known, self.known.position
        oldest = known.turn - 1 - known.tables.rules.sightings_fade_after
        lately = {seen.at for seen in position.sightings().values() if seen.turn >= oldest}
        return lately.union(position.glimpses, self.field.objectives).difference(known.stacks)

    def _targets(self, gun: str) -> list[str]:
        """The enemy's squares, and those of its own side that it could help to defend."""
        known, field = self.known, self.field
        if gun not in known.army.guns or gun not in known.at:
            return []
        in_range = {near for square in self.ends[gun] for near in field.grid.around[square]}
        return field.in_order(at for at in in_range if at in self.gun_tags or at in known.stacks)

    def _ending_in(self, unit: str, square: str) -> tuple[str, ...]:
        if unit == self.headquarters:
            return (f"hq:{square}",)
        escort = (f"in:{square}",) * (square in self.posts)
        return escort + (f"{unit}@{square}",) * (unit in self.known.army.guns)

    def _moves(self, unit: str) -> Iterator[Option]:
        known, here = self.known, self.known.at[unit]
        yield Option(f"Hold {self.field.label(here)}", "", self._ending_in(unit, here))
        if unit == self.headquarters:
            for escort in known.escorts():
                text, tags = str(Ride(unit, escort)), (f"needed:{escort}",)
                yield Option(f"Go with {known.name(escort)}", text, tags)
        for move, path in self.ways[unit]:
            if unit != self.headquarters or (path[-1] in self.posts and not move.exit):
                yield self._move(move, path)
        if known.position.owed and unit != self.headquarters:
            yield Option("Leave to defend Washington", str(Remove(unit)), (f"needed:{unit}",))

    def _move(self, move: Move, path: tuple[str, ...]) -> Option:
        known, end = self.known, path[-1]
        if move.exit:
            worth = "" if known.scores_by(move.exit) else ", for no points"
            return Option(f"Leave the map by the {move.exit}{worth}", str(move), (), path)
        label = self.field.label(end)
        label = f"Attack {label} from {path[-2]}" if end in known.in_sight else f"Move to {label}"
        tags = self._ending_in(move.unit, end)
        if move.unit != self.headquarters:
            tags += ("moves", f"to:{end}" if end in self.gun_tags else "unsupported")
        return Option(label, str(move), tags, path)

    def _tactics(self, moves: Pick) -> Iterator[Pick]:
        """One pick for each square where guns could help, and one for all the others."""
        for when in dict.fromkeys(each.tags[-1] for each in moves.options if "moves" in each.tags):
            square = when.partition(":")[2]
            options = tuple(
                Option(
                    title,
                    ATTACKS.written(tactic),
                    (f"barrage:{square}",) * (tactic in NEED_ARTILLERY),
                )
                for tactic, title in ATTACKS.titles.items()
                if square or tactic not in NEED_ARTILLERY
            )
            yield Pick("If it meets the enemy", options, list(ATTACKS.titles).index(LINEAR), when)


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
        yield Decision("", "", "Order of march", tuple(picks))
    for due in coming:
        if others := [road for road in due.roads if road != due.road and road in known.field.roads]:
            roads = [Option(due.road, "")]
            tags = (f"column:{due.unit}",)
            roads += (Option(road, str(MarchBy(due.unit, road)), tags) for road in others)
            label = f"{known.name(due.unit)}, due in turn {max(due.turn, known.turn + 1)}"
            yield Decision("", "", label, (Pick("Arrives by", tuple(roads)),))

"""A side's legal orders as data for the composer.

Tags tie one unit's choice to another's: `in:H6` is a combat unit that ends in H6, `to:H6` one that
moves there, `Gun@H6` a gun that ends there, `Gun>H6` one that fires at it and `Gun>` at anything,
`hq:H6` the headquarters, `barrage:H6` an attack on H6 that needs artillery, and `removed:Heth` a
unit that is sent to Washington.

Linear is written out like any other tactic. Left unsaid, it would yield to a weaker unit's (GH7).
"""

from collections import Counter
from collections.abc import Iterator

from fieldpost.core.choices import Choices, Decision, Limit, Option, Pick, Precedence, warning_of
from fieldpost.core.view import Note
from fieldpost.rulesets.gettysburg.model.army import STACKING_LIMIT
from fieldpost.rulesets.gettysburg.model.known import Known, strongest_first
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, DEFENCES, LINEAR, NEED_ARTILLERY
from fieldpost.rulesets.gettysburg.orders.checks import check
from fieldpost.rulesets.gettysburg.orders.kinds import Defend, Fire, Hold, Move, Remove, Ride
from fieldpost.rulesets.gettysburg.orders.limits import artillery_limits, washington_limits
from fieldpost.rulesets.gettysburg.orders.march_choices import march_choices
from fieldpost.rulesets.gettysburg.orders.tactic_hints import attack_hint, defence_hint
from fieldpost.rulesets.gettysburg.orders.ways import ways_open

_ATTACK, _DEFENCE = "If it meets the enemy", "If attacked"
_ADVANCE = Pick(
    "After a victory",
    (Option("Advance into the square", ""), Option("Stay back", "no advance")),
    when="moves",
)


def choices(known: Known) -> Choices:
    menu, march = _Menu(known), march_choices(known)
    decisions = [each for unit in known.army.units if unit in known.at for each in menu.of(unit)]
    barrages, inferences = artillery_limits(known, menu.emplacements)
    return Choices(
        (*decisions, *march.decisions),
        (*menu.limits(), *barrages, *washington_limits(known), *march.limits),
        "pass",
        tuple(menu.precedences()),
        inferences=tuple(inferences),
    )


class _Menu:
    def __init__(self, known: Known) -> None:
        self.known, self.field = known, known.field
        self.headquarters = known.army.headquarters
        self.ways = {unit: ways_open(known, unit) for unit in known.at}
        self.ends = {
            unit: {known.at[unit], *(path[-1] for move, path in ways if not move.exit)}
            for unit, ways in self.ways.items()
        }
        self.fighters = [unit for unit in known.at if unit != self.headquarters]
        self.comers = Counter(square for unit in self.fighters for square in self.ends[unit])
        """How many combat units could end in each square."""
        self.posts = self.ends.get(self.headquarters, set()).intersection(self.comers)
        """Where the headquarters could find an escort."""
        self.enemy = self._enemy_on_the_map()
        self.emplacements: dict[str, dict[str, list[str]]] = {}
        """For each square that the enemy may hold, where each gun could end in or beside it."""
        suspected = self.enemy.union(self.field.objectives).difference(known.stacks)
        for gun in known.army.guns:
            for square in self.field.in_order(self.ends.get(gun, ())):
                for target in self.field.in_order(self.field.within_one[square] & suspected):
                    self.emplacements.setdefault(target, {}).setdefault(gun, []).append(square)
        self.attacks = {square: self._attacks(square) for square in ("", *self.emplacements)}

    def of(self, unit: str) -> Iterator[Decision]:
        known, name = self.known, self.known.name(unit)
        moves = Pick("Move", tuple(self._moves(unit)))
        if unit == self.headquarters:
            yield Decision(unit, unit, name, (moves,))
            return
        tags = {tag for option in moves.options for tag in option.tags}
        attacks = (pick for pick in self.attacks.values() if pick.when in tags)
        yield Decision(unit, unit, name, (moves, *attacks, _ADVANCE))
        if targets := self._targets(unit):
            fires = (self._fire(unit, square) for square in targets)
            target = Pick("Target", (Option("Support any combat next to it", ""), *fires))
            yield Decision(unit, unit, f"{name}: fire", (target,))
        defences = tuple(
            Option(title, str(Defend(unit, tactic)), hint=_hint(defence_hint(known.tables, tactic)))
            for tactic, title in DEFENCES.titles.items()
        )
        yield Decision(unit, unit, f"{name}: defence", (Pick(_DEFENCE, defences),))

    def limits(self) -> Iterator[Limit]:
        known, field = self.known, self.field
        for square in field.in_order(self.posts):
            name = known.name(self.headquarters)
            message = f"{name} cannot be alone in {square}: send him with an escort, or one to him."
            yield Limit(message, "G27", (f"in:{square}",), least=1, when=(f"hq:{square}",))
        for square in field.in_order(at for at, n in self.comers.items() if n > STACKING_LIMIT):
            message = f"{{count}} units would end in {square}, so the last will stop short."
            tags, when = (f"in:{square}",), (f"to:{square}",)
            yield Limit(message, "G6", tags, most=STACKING_LIMIT, when=when, warns=True)
        for gun in known.army.guns:
            for square in self._targets(gun):
                message = f"{known.name(gun)} must end next to {square} to fire at it."
                beside = tuple(f"{gun}@{near}" for near in self._beside(gun, square))
                yield Limit(message, "G15", beside, least=1, when=(f"{gun}>{square}",))

    def precedences(self) -> Iterator[Precedence]:
        """GH7."""
        units = tuple(strongest_first(self.fighters, self.known.strength))
        why = Note("is the strongest there", "GH7")
        shared = self.field.in_order(square for square, n in self.comers.items() if n > 1)
        held = (square for square in shared if square not in self.known.in_sight)
        yield Precedence(_ATTACK, units, tuple(f"to:{square}" for square in shared), why)
        yield Precedence(_DEFENCE, units, tuple(f"in:{square}" for square in held), why)

    def _enemy_on_the_map(self) -> set[str]:
        """Where he is, or lately was."""
        known, position = self.known, self.known.position
        oldest = known.turn - 1 - known.tables.rules.sightings_fade_after
        lately = {seen.at for seen in position.sightings().values() if seen.turn >= oldest}
        return lately.union(position.glimpses).difference(known.stacks)

    def _targets(self, gun: str) -> list[str]:
        """The enemy's squares, and those of its own side that it could help to defend."""
        known, field = self.known, self.field
        if gun not in known.army.guns or gun not in known.at:
            return []
        in_range = {near for square in self.ends[gun] for near in field.grid.around[square]}
        return field.in_order(
            at for at in in_range if at in self.emplacements or at in known.stacks
        )

    def _beside(self, gun: str, square: str) -> list[str]:
        return [near for near in self.field.grid.around[square] if near in self.ends[gun]]

    def _fire(self, gun: str, square: str) -> Option:
        """A tap on the enemy brings the gun to the nearest square from which it can fire."""
        known = self.known
        tags = f"{gun}>{square}", f"{gun}>"
        fire = f"Fire at {self.field.label(square)}", str(Fire(gun, square)), tags
        clear = [near for near in self._beside(gun, square) if near not in known.in_sight]
        if square not in self.enemy or not clear:
            return Option(*fire)
        cost = self.field.nearby(known.at[gun]).cost
        clear.sort(key=lambda near: (near in self.enemy, cost.get(near, 0)))
        return Option(*fire, targets=(square,), needs=tuple(f"{gun}@{near}" for near in clear))

    def _ending_in(self, unit: str, square: str) -> tuple[str, ...]:
        if unit == self.headquarters:
            return (f"hq:{square}",)
        return (f"in:{square}",) + (f"{unit}@{square}",) * (unit in self.known.army.guns)

    def _moves(self, unit: str) -> Iterator[Option]:
        known, here = self.known, self.known.at[unit]
        tags = self._ending_in(unit, here)
        yield Option(f"Hold {self.field.label(here)}", "", tags, means=str(Hold(unit)))
        if unit == self.headquarters:
            for escort in known.escorts():
                text, tags = str(Ride(unit, escort)), (f"needed:{escort}",)
                yield Option(f"Go with {known.name(escort)}", text, tags)
        elif known.position.owed:
            tags = (f"needed:{unit}", f"removed:{unit}")
            yield Option("Leave to defend Washington", str(Remove(unit)), tags)
        for move, path in self.ways[unit]:
            if unit != self.headquarters or (path[-1] in self.posts and not move.exit):
                yield self._move(move, path)

    def _move(self, move: Move, path: tuple[str, ...]) -> Option:
        known, end = self.known, path[-1]
        if move.exit:
            worth = "" if known.scores_by(move.exit) else ", for no points"
            label = f"Leave the map by the {move.exit}{worth}"
            found = check(known, [move], frozenset({move.unit}))
            warnings = tuple(warning_of(problem) for problem in found if problem.rule == "G35")
            return Option(label, str(move), (), path, warnings=warnings)
        label = self.field.label(end)
        label = f"Attack {label} from {path[-2]}" if end in known.in_sight else f"Move to {label}"
        tags = self._ending_in(move.unit, end)
        if move.unit != self.headquarters:
            tags += ("moves", f"to:{end}", f"meets:{end if end in self.emplacements else ''}")
        return Option(label, str(move), tags, path)

    def _attacks(self, square: str) -> Pick:
        """The tactics against a square where guns could help or, without one, against any other."""
        options = (
            Option(
                title,
                ATTACKS.written(tactic),
                (f"barrage:{square}",) * (tactic in NEED_ARTILLERY),
                hint=_hint(attack_hint(self.known.tables, tactic)),
            )
            for tactic, title in ATTACKS.titles.items()
        )
        return Pick(_ATTACK, tuple(options), list(ATTACKS.titles).index(LINEAR), f"meets:{square}")


def _hint(words: str) -> Note | None:
    return Note(words, "GH4") if words else None

"""The GM's changes to the position (M23), and who is told of each."""

from dataclasses import replace

from fieldpost.core.documents import Document
from fieldpost.core.problems import listed
from fieldpost.core.rulings import Change
from fieldpost.core.view import PUBLIC
from fieldpost.gamekit.rulings import NotApplied, Referee, Told
from fieldpost.rulesets.generic.model.army import Army
from fieldpost.rulesets.generic.model.country import Link, Pair, pair
from fieldpost.rulesets.generic.model.files import Published
from fieldpost.rulesets.generic.model.state import Force, Sighting
from fieldpost.rulesets.generic.model.tables import apportioned
from fieldpost.rulesets.generic.phases.ruling_checks import NO_TEAM, added_units
from fieldpost.rulesets.generic.phases.sighting import forget
from fieldpost.rulesets.generic.phases.turn import Turn


class GenericReferee(Referee[Turn]):
    """Only the umpire reads why a change was not applied, since that may betray a unit."""

    def move(self, change: Change) -> Told:
        (army, unit), place = self._on_the_map(change.move), self._place(change.to)
        if unit not in army.forces:
            self.turn.place(army, unit, Force(army.forces[str(army.force_of(unit))].at))
        force = army.forces[unit]
        self.turn.step(army, unit, place)
        force.came_from, force.route = "", ()
        self.turn.clear_away()
        return self._own(army, f"{army.name(unit)} is moved to {self._label(place)}.")

    def damage(self, change: Change) -> Told:
        """A loss to several units is shared out by their strength."""
        army, unit = self._find(change.damage)
        had = {each: army.strength(each) for each in sorted(self._whole(army, unit))}
        lost = _shared_out(change.loses or 0, had)
        counts = {
            name: _shared_out(count, {each: army.counts(each).get(name, 0) for each in had})
            for name, count in (change.counts or {}).items()
        }
        for each in had:
            army.lose(each, lost[each], {name: shares[each] for name, shares in counts.items()})
        self.turn.clear_away()
        return self._own(army, f"{army.name(unit)} loses {_amounts(lost, counts)}.")

    def restore(self, change: Change) -> Told:
        """Losses are made good first, and the rest is shared by the strength of each as raised."""
        army, unit = self._find(change.restore)
        units = [each for each in sorted(self._whole(army, unit)) if army.units[each].type]
        if not units:
            raise NotApplied(f"{unit} has no troops")
        raised = {each: army.units[each].strength for each in units}
        lost = {each: army.position.losses.get(each, 0) for each in units}
        gained, counts = _made_good(change.gains or 0, lost, raised), {}
        for name, count in (change.counts or {}).items():
            full = {each: army.units[each].counts.get(name, 0) for each in units}
            lost = {each: max(full[each] - army.counts(each).get(name, 0), 0) for each in units}
            counts[name] = _made_good(count, lost, full if any(full.values()) else raised)
        headquarters = army.headquarters
        for each in units:
            army.lose(each, -gained[each], {name: -got[each] for name, got in counts.items()})
        if army.profile(unit).strength and not (army.force_of(unit) or unit in army.due):
            at = army.forces[headquarters].at if headquarters else army.units[units[0]].start
            self.turn.place(army, unit, Force(at))
        return self._own(army, f"{army.name(unit)} gets back {_amounts(gained, counts)}.")

    def add(self, change: Change) -> Told:
        """It comes on with the reinforcements."""
        turn, army = self.turn, self.turn.armies[str(change.side)]
        written = Document("rulings.yaml", change.add)
        units = added_units(turn.scenario, turn.scenario.all_units(turn.state), army.side, written)
        if units[0].parent:
            self._find(units[0].parent)
        for unit in units:
            army.enlist(replace(unit, arrives=max(unit.arrives, turn.state.turn + 1)))
        return self._own(army, f"{units[0].name} is added to the army.")

    def remove(self, change: Change) -> Told:
        army, unit = self._find(change.remove)
        name = army.name(unit)
        for each in reversed(self._whole(army, unit)):
            self._strike_off(army, each)
        self.turn.clear_away()
        return self._own(army, f"{name} is taken out of the campaign.")

    def split(self, change: Change) -> Told:
        army, unit = self._on_the_map(change.split)
        strength, counts, has = change.strength or 0, change.counts or {}, army.counts(unit)
        if strength >= army.strength(unit) or any(n > has.get(k, 0) for k, n in counts.items()):
            raise NotApplied(f"{unit} has too little left to split")
        new = replace(
            army.units[unit],
            id=str(change.into),
            name=change.name or str(change.into),
            parent=unit if unit in army.forces else army.parent(unit),
            strength=strength,
            counts={name: counts.get(name, 0) for name in has},
        )
        army.enlist(new)
        army.bring_on([new.id])
        left = {name: count - new.counts[name] for name, count in has.items()}
        army.set_strength(unit, army.strength(unit) - strength, left)
        text = f"{new.name}, of strength {strength:,}, is split from {army.name(unit)}."
        return self._own(army, text)

    def merge(self, change: Change) -> Told:
        (army, unit), (_, other) = self._on_the_map(change.merge), self._on_the_map(change.into)
        if len({army.forces[str(army.force_of(each))].at for each in (unit, other)}) > 1:
            raise NotApplied(f"{unit} and {other} are not in one place")
        text = f"{army.name(unit)} is merged into {army.name(other)}."
        ours, theirs = army.counts(unit), army.counts(other)
        counts = {name: ours.get(name, 0) + theirs.get(name, 0) for name in theirs | ours}
        army.set_strength(other, army.strength(other) + army.strength(unit), counts)
        army.set_strength(unit, 0, ours)
        if army.members(unit) == [unit]:
            self._strike_off(army, unit)
        self.turn.clear_away()
        return self._own(army, text)

    def control(self, change: Change) -> Told:
        turn, place, side = self.turn, self._place(change.control), str(change.side)
        if turn.occupation.has_enemy(side, place):
            raise NotApplied(f"an enemy of {side} is at {place}")
        turn.state.control[place] = side
        for each in turn.scenario.circle(turn.state, side):
            turn.state.sides[each].control[place] = side
        text = f"{self._label(place)} passes to {self._name(side)}."
        return self._own(turn.armies[side], text, unless="control")

    def score(self, change: Change) -> Told:
        army = self.turn.armies[str(change.score)]
        army.position.awarded += change.points or 0
        return self._own(army, change.award(self._name(army.side)), unless="score")

    def reveal(self, change: Change) -> Told:
        turn, (army, unit) = self.turn, self._on_the_map(change.reveal)
        at, troops = army.forces[str(army.force_of(unit))].at, army.profile(unit)
        now, kind, name = turn.state.turn, troops.types[0], army.name(unit)
        whole = Sighting(army.side, now, kind, (troops.strength, troops.strength), unit, name)
        seen, what = {
            "position": (Sighting(army.side, now), "troops"),
            "type": (Sighting(army.side, now, kind), kind),
            "name": (replace(whole, size=None), name),
            "full": (whole, f"{name}, of strength {troops.strength:,}"),
        }[change.detail or "full"]
        circle = turn.scenario.circle(turn.state, str(change.to))
        if army.side not in circle:
            turn.watch.revealed += ((side, at, seen) for side in circle)
        return f"Reported at {self._label(at)}: {what} ({self._name(army.side)}).", *circle

    def team(self, change: Change) -> Told:
        """MR16: those who part know where their allies stood."""
        turn, side, named = self.turn, str(change.team), str(change.to)
        state, scenario = turn.state, turn.scenario
        turn.reconnoitre()
        before = {each: scenario.circle(state, each) for each in turn.armies}
        if named in state.sides and named not in state.teams.values():
            named = state.teams.setdefault(named, named)
        state.teams.pop(side, None)
        if named != NO_TEAM:
            state.teams[side] = named
        turn.occupation.teams = {each: state.team(each) for each in turn.armies}
        for each, position in state.sides.items():
            circle = scenario.circle(state, each)
            forget(position, lambda seen: seen.side in circle)  # noqa: B023 - called at once
            for ally in set(before[each]) - set(circle):
                for place in {force.at for force in turn.armies[ally].forces.values()}:
                    others = (found for found in turn.occupation.forces(place))
                    others = (found for found in others if found[0] not in circle)
                    position.sightings[place] = turn.watch.sightings(each, others)
        turn.watch.post()
        allies = [self._name(ally) for ally in state.team(side) if ally != side]
        stands = f"is now allied with {listed(allies)}" if allies else "now stands alone"
        return f"{self._name(side)} {stands}.", PUBLIC

    def open(self, change: Change) -> Told:
        """With no kind, a link that was cut is mended."""
        state, ends = self.turn.state, self._ends(change.open)
        if ends in state.cut and not (change.kind or change.length):
            state.cut = tuple(each for each in state.cut if each != ends)
        else:
            kind = change.kind or next(iter(self.turn.tables.links))
            state.opened += (Link(ends, kind, change.length or 1),)
        return self._redrawn(ends, "open")

    def cut(self, change: Change) -> Told:
        state, ends = self.turn.state, self._ends(change.cut)
        state.opened = tuple(link for link in state.opened if link.ends != ends)
        if any(link.ends == ends for link in self.turn.scenario.country.links):
            state.cut = tuple(sorted({*state.cut, ends}))
        return self._redrawn(ends, "cut")

    def _redrawn(self, ends: Pair, how: str) -> Told:
        for army, unit in self.turn.forces():
            army.forces[unit].route = ()
        self.turn.reconnoitre()
        self.turn.watch.post()
        return f"The link between {listed(list(map(self._label, ends)))} is {how}.", PUBLIC

    def _find(self, written: str | None) -> tuple[Army, str]:
        for army in self.turn.armies.values():
            if written and written in army.units:
                return army, written
        raise NotApplied(f"there is no unit {written} now")

    def _on_the_map(self, written: str | None) -> tuple[Army, str]:
        army, unit = self._find(written)
        if not (army.force_of(unit) and army.profile(unit).strength):
            raise NotApplied(f"{unit} is not on the map")
        return army, unit

    def _whole(self, army: Army, unit: str) -> list[str]:
        """MR17: a unit and those that are with it or, if it is in no force, all beneath it."""
        return army.members(unit) if army.force_of(unit) else list(army.tree(unit))

    def _strike_off(self, army: Army, unit: str) -> None:
        if unit in army.forces:
            self.turn.lift(army, unit)
        army.strike_off(unit)

    def _place(self, written: object) -> str:
        return str(self.turn.scenario.country.find(str(written)))

    def _ends(self, written: tuple[str, str] | None) -> Pair:
        return pair(*map(self._place, written or ()))

    def _label(self, place: str) -> str:
        return self.turn.scenario.country.label(place)

    def _name(self, side: str) -> str:
        return self.turn.scenario.campaign.side_name(side)

    def _own(self, army: Army, text: str, unless: Published | None = None) -> Told:
        """For a side and those who share its sight, unless such things are public."""
        scenario = self.turn.scenario
        if unless in scenario.campaign.public:
            return text, PUBLIC
        return text, *scenario.circle(self.turn.state, army.side)


def _shared_out(amount: int, limits: dict[str, int]) -> dict[str, int]:
    """In proportion to the limits, and past none of them."""
    return apportioned(min(amount, sum(limits.values())), limits)


def _made_good(amount: int, lost: dict[str, int], full: dict[str, int]) -> dict[str, int]:
    back = _shared_out(amount, lost)
    more = apportioned(amount - sum(back.values()), full)
    return {unit: back[unit] + more[unit] for unit in lost}


def _amounts(strength: dict[str, int], counts: dict[str, dict[str, int]]) -> str:
    others = [f"{sum(shares.values()):,} {name}" for name, shares in counts.items()]
    return listed([f"{sum(strength.values()):,} in strength", *others])

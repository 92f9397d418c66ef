"""What each side, and the public, finds out in a turn (OR19, OH12, OH13)."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from fieldpost.core.board import Point
from fieldpost.core.view import PUBLIC
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.orbat.model.events import Shot
from fieldpost.rulesets.orbat.model.platoon import Platoon
from fieldpost.rulesets.orbat.model.ruler import distance, middle, roughly
from fieldpost.rulesets.orbat.model.state import Sighting, Stand
from fieldpost.rulesets.orbat.phases.turn import Turn

_TOGETHER = 5
"""How far apart, in centimetres, things can be and still be taken for one contact."""
_MANY_EYES = 40
"""With more, it is quicker to sift them all at once than to ask each."""


def reconnoitre(turn: Turn) -> None:
    """The public knows only the shooting. A side adds what it sees as the turn ends."""
    _learn(turn, PUBLIC, _after_the_shooting(turn, PUBLIC))
    for side, platoon in turn.platoons.items():
        lookouts = Lookouts(turn, platoon)
        seen = list(lookouts.sightings(turn.enemy_of(platoon)))
        seen = _with_revelations(seen, turn.revealed[side])
        named = {sighting.stand for sighting in seen if sighting.stand}
        taken = Places(sighting.at for sighting in seen)
        remembered = [
            old
            for old in _after_the_shooting(turn, side)
            if old.stand not in named
            and not (old.stand is None and taken.near(old.at, _TOGETHER))
            and not lookouts.see(old.at)
        ]
        _learn(turn, side, seen + remembered)


class Places:
    """Points that can be searched by nearness without looking at them all."""

    _CELL = 10

    def __init__(self, points: Iterable[Point]) -> None:
        side, spots = self._CELL, dict.fromkeys(points)
        self._cells = grouped(((int(x // side), int(y // side)), (x, y)) for x, y in spots)

    def around(self, at: Point, radius: float) -> Iterator[Point]:
        across, down = (
            range(int((c - radius - 1) // self._CELL), int((c + radius + 1) // self._CELL) + 1)
            for c in at
        )
        close = (point for x in across for y in down for point in self._cells.get((x, y), ()))
        return (point for point in close if distance(point, at) <= radius)

    def near(self, at: Point, radius: float) -> bool:
        return any(self.around(at, radius))


class Lookouts:
    """A side's eyes: every stand that it has on the table."""

    def __init__(self, turn: Turn, platoon: Platoon) -> None:
        self._table, self._close = turn.table, turn.tables.distances.no_hiding
        stands = platoon.on_table()
        self._eyes = list(dict.fromkeys(stand.at for stand in stands))
        self._scouts = list(
            dict.fromkeys(s.at for s in stands if platoon.finds_the_hidden(platoon.unit_of[s.id]))
        )
        self._places = Places(self._eyes)

    def see(self, at: Point) -> bool:
        return self._in_sight(self._eyes, at)

    def sightings(self, enemy: Platoon) -> Iterator[Sighting]:
        for unit in enemy.in_play():
            unknown = []
            for stand in enemy.living(unit):
                if not self.see(stand.at):
                    continue
                if self._identify(stand):
                    yield Sighting(enemy.side, stand.at, stand.id, tokens=stand.tokens)
                else:
                    unknown.append(stand.at)
            yield from (Sighting(enemy.side, at) for at in contacts(unknown))

    def _identify(self, stand: Stand) -> bool:
        """Of a stand that is seen. O19: nobody is hidden at close quarters."""
        at = stand.at
        close = (eye for eye in self._places.around(at, self._close))
        return (
            stand.visible
            or self._in_sight(self._scouts, at)
            or any(distance(e, at) < self._close and self._table.in_sight(e, at) for e in close)
        )

    def _in_sight(self, eyes: list[Point], at: Point) -> bool:
        """Whoever saw the last thing is asked first, since he is likely to see the next."""
        sift = len(eyes) > _MANY_EYES and not self._table.in_sight(eyes[0], at)
        for eye in self._table.may_see(eyes, at) if sift else eyes:
            if self._table.in_sight(eye, at):
                eyes.insert(0, eyes.pop(eyes.index(eye)))
                return True
        return False


def contacts(stands: list[Point]) -> Iterator[Point]:
    """One unit's stands as contacts. Their number and millimetres would betray a Team."""
    while stands:
        group = [at for at in stands if distance(at, stands[0]) <= _TOGETHER]
        stands = [at for at in stands if at not in group]
        yield roughly(middle(group))


def _after_the_shooting(turn: Turn, audience: str) -> list[Sighting]:
    """Earlier sightings a turn older, brought up to date by this turn's shots."""
    earlier = turn.state.intelligence[audience].sightings
    kept = [replace(old, age=old.age + 1) for old in earlier]
    kept = [old for old in kept if old.age <= turn.tables.turns_remembered]
    named = {old.stand: old for old in kept if old.stand}
    for shot in turn.events:
        if isinstance(shot, Shot):
            firing = _owner(turn, shot.firer)
            earlier_tokens = named[shot.firer].tokens if shot.firer in named else ()
            tokens = ("V", *(token for token in earlier_tokens if token.startswith("A")))
            named[shot.firer] = Sighting(firing.side, shot.line[0], shot.firer, tokens=tokens)
            side = turn.enemy_of(firing).side
            named[shot.target] = Sighting(side, shot.line[1], shot.target, tokens=shot.tokens)
            if shot.fatal:
                del named[shot.target]
    everything = (*named.values(), *(old for old in kept if not old.stand))
    return [sighting for sighting in everything if sighting.side != audience]


def _with_revelations(seen: list[Sighting], revealed: list[Sighting]) -> list[Sighting]:
    """The GM's word takes the place of a bare contact, and adds nothing to a full sighting."""
    for told in revealed:
        if told.stand and any(told.stand == sighting.stand for sighting in seen):
            continue
        there = [sighting for sighting in seen if distance(sighting.at, told.at) <= _TOGETHER / 2]
        if told.stand or told.kind:
            bare = next((one for one in there if not one.stand and not one.kind), None)
            seen = [sighting for sighting in seen if sighting is not bare]
        if told.stand or not any(sighting in seen for sighting in there):
            seen = [*seen, told]
    return seen


def _owner(turn: Turn, stand: str) -> Platoon:
    return next(platoon for platoon in turn.platoons.values() if stand in platoon.stands)


def _learn(turn: Turn, audience: str, sightings: list[Sighting]) -> None:
    """Sightings are kept in order of place, which tells nothing of what the contacts are."""
    known = turn.state.intelligence[audience]
    shots = [event for event in turn.events if isinstance(event, Shot)]
    stands = [seen.stand for seen in sightings if seen.stand]
    stands += [stand for shot in shots for stand in (shot.firer, shot.target)]
    owners = ((_owner(turn, stand), stand) for stand in stands)
    met = {owner.unit_of[stand].id for owner, stand in owners if owner.side != audience}
    sightings.sort(key=lambda seen: (seen.at[::-1], seen.age, seen.stand or "", seen.kind or ""))
    turn.state.intelligence[audience] = replace(
        known, sightings=tuple(sightings), met=tuple(sorted({*known.met, *met}))
    )

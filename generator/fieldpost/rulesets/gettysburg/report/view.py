"""One audience's view of a turn, built up from what it has observed."""

from collections.abc import Iterable, Iterator, Mapping

from fieldpost.core.problems import counted, listed
from fieldpost.core.turn import Outcome
from fieldpost.core.view import PUBLIC, UMPIRE, Note, Table, Unit, View
from fieldpost.gamekit.events import Witness
from fieldpost.gamekit.standings import total
from fieldpost.rulesets.gettysburg.model.events import Bombardment, Combat, March, Taken
from fieldpost.rulesets.gettysburg.model.known import watched
from fieldpost.rulesets.gettysburg.model.scenario import Scenario
from fieldpost.rulesets.gettysburg.model.state import State
from fieldpost.rulesets.gettysburg.phases.scoring import score_parts
from fieldpost.rulesets.gettysburg.report import battles
from fieldpost.rulesets.gettysburg.report.fates import fates, march_arrows
from fieldpost.rulesets.gettysburg.report.headlines import great_events, staff_notes, verdict
from fieldpost.rulesets.gettysburg.report.phrases import Narrator
from fieldpost.rulesets.gettysburg.report.units import own_units, sighted_units, unknown_units


def view(scenario: Scenario, outcome: Outcome[State], audience: str) -> View:
    state, field = outcome.state, scenario.field
    narrator, witness = Narrator(scenario, state), Witness(outcome.events, audience)
    control, is_true = _control(scenario, state, audience), _knows_the_ground(state, audience)
    combats, shellings = witness.of(Combat), witness.of(Bombardment)
    parts, in_sight = score_parts(scenario, state, control), None
    if own := state.sides.get(audience):
        # A waiting turn has had no reconnaissance yet.
        army = narrator.armies[audience]
        in_sight = set(own.at.values()) if outcome.questions else watched(field, army, own)
    units = list(_units(narrator, state, audience, in_sight))
    shown = View(
        audience,
        state.turn,
        scenario.title(state.turn),
        units,
        control,
        casualties={
            side: sum(each.losses.values()) if audience in (side, UMPIRE) else each.casualties
            for side, each in state.sides.items()
        },
        score=total(parts),
        result=state.result,
        battles=[battles.battle(narrator, combat) for combat in combats],
        fates=list(fates(narrator, witness.events, combats)),
        rulings=witness.rulings,
        score_parts=parts,
        is_estimate=not is_true,
        arrows=list(march_arrows(narrator, witness.of(March))),
        gained=field.in_order({taken.at for taken in witness.of(Taken)}) if state.turn else [],
        watched=None if in_sight is None else field.in_order(in_sight),
        extra={"bombardments": [_bombardment(shelling) for shelling in shellings]},
    )
    fights: list[Combat | Bombardment] = [*combats, *shellings]
    for fight in fights:
        shown.arrows += battles.arrows(narrator, fight)
    if state.result:
        shown.headlines += verdict(narrator, witness, state.result, shown.score)
    shown.headlines += great_events(narrator, witness)
    if audience != UMPIRE:
        sighted = [unit for unit in units if unit.side != audience and unit.at]
        shown.headlines += _contact(narrator, sighted, audience)
        shown.tables += _sightings(narrator, sighted, audience)
    shown.headlines += staff_notes(narrator, witness)
    if shellings:
        shown.tables.append(battles.bombardment_table(narrator, shellings))
    shown.tables += _objectives(scenario, control, is_true)
    return shown


def _knows_the_ground(state: State, audience: str) -> bool:
    """GR29: until the end, an audience knows only of the ground that it has seen held."""
    return bool(state.result) or audience == UMPIRE


def _control(scenario: Scenario, state: State, audience: str) -> dict[str, str]:
    if _knows_the_ground(state, audience):
        known = state.control
    else:
        known = state.public_control if audience == PUBLIC else state.sides[audience].control
    return {square: known[square] for square in scenario.field.objectives if square in known}


def _units(
    narrator: Narrator, state: State, audience: str, in_sight: set[str] | None
) -> Iterator[Unit]:
    scenario, now = narrator.scenario, state.turn
    fade = scenario.tables.rules.sightings_fade_after
    for side, army in narrator.armies.items():
        position, watcher = state.sides[side], state.sides[scenario.enemy[side]]
        if audience in (side, UMPIRE):
            yield from own_units(army, position, now + 1)
        elif in_sight is not None:
            yield from sighted_units(army, position, watcher.sightings(), now, fade, in_sight)
            yield from unknown_units(watcher, side, now)
        else:
            fronts = {seen.at for seen in position.seen.values() if seen.turn == now}
            near = set[str]().union(*(scenario.field.within_one[square] for square in fronts))
            yield from sighted_units(army, position, watcher.seen, now, fade, near)


def _bombardment(shelling: Bombardment) -> dict[str, object]:
    return {
        "at": shelling.at,
        "attacker": shelling.attack.side,
        "defender": shelling.defence.side,
        "firepower": shelling.attack.strength,
        "die": shelling.die,
        "losses": shelling.defence.losses,
    }


def _contact(narrator: Narrator, sighted: Iterable[Unit], audience: str) -> Iterator[Note]:
    squares = narrator.scenario.field.in_order({str(unit.at) for unit in sighted if not unit.age})
    if not squares:
        return
    places = listed([narrator.label(square) for square in squares] if len(squares) < 4 else squares)
    if len(squares) > 8:
        places = counted(len(squares), "square")
    if audience == PUBLIC:
        yield Note(f"Both sides can see the troops in {places}.", "GR28")
    else:
        yield Note(f"The enemy is in sight in {places}.", "G25")


def _sightings(narrator: Narrator, sighted: Iterable[Unit], audience: str) -> Iterator[Table]:
    """G25: the square first, and then what is in it. The newest come first."""
    order, found = narrator.scenario.field.order, dict[tuple[int, str, str], list[str]]()
    for unit in sighted:
        if unit.counter:
            kind = f"{unit.symbol.replace('-', ' ')} {unit.strength}".strip()
            contents = f"{unit.name} ({kind})" if unit.id else unit.name
            found.setdefault((unit.age, str(unit.at), unit.side), []).append(contents)
    rows = tuple(
        (
            narrator.label(square),
            f"{narrator.side(side)}: " * (audience == PUBLIC) + ", ".join(found[age, square, side]),
            f"{counted(age, 'turn')} ago" if age else "now",
        )
        for age, square, side in sorted(found, key=lambda key: (key[0], order[key[1]]))
    )
    if rows:
        yield Table("Sightings", ("Square", "Contents", "Seen"), rows)


def _objectives(scenario: Scenario, control: Mapping[str, str], certain: bool) -> Iterator[Table]:
    field = scenario.field
    rows = tuple(
        (
            field.label(at),
            points,
            scenario.campaign.side_name(control[at]) if at in control else "nobody",
        )
        for at, points in sorted(field.objectives.items(), key=lambda item: -item[1])
    )
    if rows:
        note = None if certain else Note("Ground may have changed hands unseen.", "GR29")
        yield Table("Objectives", ("Square", "Points", "Last held by"), rows, note)

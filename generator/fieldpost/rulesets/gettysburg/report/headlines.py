"""What changed in a turn, weightiest first."""

from collections.abc import Iterable, Iterator

from fieldpost.core.problems import counted, listed
from fieldpost.core.view import Note, Result
from fieldpost.gamekit.events import Witness
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.gettysburg.model import events
from fieldpost.rulesets.gettysburg.model.tactics import ATTACKS, LINEAR
from fieldpost.rulesets.gettysburg.report.battles import bombardment_headline, headline
from fieldpost.rulesets.gettysburg.report.phrases import Narrator

_FIRST_BECAUSE = {
    "receipt": "having handed in its orders first",
    "die": "on a roll of the die",
    "ruling": "by a ruling",
}


def verdict(
    narrator: Narrator, witness: Witness, result: Result, score: dict[str, int]
) -> Iterator[Note]:
    high, low = sorted(score.values(), reverse=True)
    if result.winner:
        winner = narrator.side(result.winner)
        yield Note(f"The battle ends in a {result.level} {winner} victory, {high} to {low}.", "G36")
    else:
        yield Note(f"The battle ends in a draw, at {counted(high, 'point')} each.", "GR20")
    for ended in witness.of(events.Ended):
        for side in score:
            if squares := [narrator.label(at) for at, to in ended.awarded.items() if to == side]:
                line = f"behind the {narrator.side(side)} line"
                yield Note(f"Never occupied, and counted as {line}: {listed(squares)}.", "G30")


def great_events(narrator: Narrator, witness: Witness) -> Iterator[Note]:
    """Captures, exits, the fighting and the ground that it won."""
    name, side, enemy = narrator.name, narrator.side, narrator.scenario.enemy
    for loss in sorted(
        witness.of(events.Destroyed), key=lambda loss: (loss.how != "captured", -loss.points)
    ):
        fate, rule = {
            "captured": ("was captured", "G32"),
            "trapped": ("had no way of retreat and was destroyed", "GR14"),
            "losses": ("was destroyed", "G31"),
        }[loss.how]
        prize = f"{counted(loss.points, 'point')} to the {side(enemy[loss.side])} side"
        yield Note(f"{name(loss.unit)} {fate} at {narrator.label(loss.at)}: {prize}.", rule)
    for left in sorted(witness.of(events.Exit), key=lambda left: (-left.points, left.unit)):
        text = f"{name(left.unit)} left the map by the {left.road}"
        if left.points:
            debt = f"the {side(enemy[left.side])} side must remove {left.value} in combat value"
            yield Note(f"{text} and scored {left.points}; {debt}.", "G33")
        else:
            yield Note(f"{text}, for no points.", "G35")
    for late in witness.of(events.Paralysis):
        yield Note(f"The {side(late.side)} orders were late or missing, so nobody moved.", "G10")
    objectives = narrator.scenario.field.objectives
    combats = witness.of(events.Combat)
    for combat in sorted(combats, key=lambda c: (-objectives.get(c.at, 0), -c.attack.strength)):
        yield headline(narrator, combat)
    fought = {(combat.at, combat.winner) for combat in combats}
    holders = {taken.at: taken.side for taken in witness.of(events.Taken)}
    for holder in enemy:
        gains = [at for at, to in holders.items() if to == holder and (at, to) not in fought]
        if gains := sorted(gains, key=lambda at: (-objectives[at], at)):
            worth = counted(sum(objectives[at] for at in gains), "point")
            places = listed([narrator.label(at) for at in gains])
            yield Note(f"{side(holder)} troops hold {places}, worth {worth}.", "G30")
    for shelling in witness.of(events.Bombardment):
        yield bombardment_headline(narrator, shelling)


def staff_notes(narrator: Narrator, witness: Witness) -> Iterator[Note]:
    """What concerns a side's own units."""
    names = narrator.names
    if removed := [removal.unit for removal in witness.of(events.Removal)]:
        yield Note(f"{names(removed)} left to defend Washington.", "G34")
    paralysed = {late.side for late in witness.of(events.Paralysis)}
    for default in witness.of(events.Default):
        if default.side not in paralysed:
            yield Note(f"{names(default.units)} held by default: {default.why}.", default.rule)
    for attack in witness.of(events.Unsupported):
        change = f"{ATTACKS.titles[attack.tactic]} became {ATTACKS.titles[LINEAR]}"
        yield Note(f"No guns were at hand at {narrator.label(attack.at)}, so {change}.", "GR9")
    marches = witness.of(events.March)
    for halt, what, rule in (
        ("pinned", "came under attack before moving", "GR7"),
        ("crowded", "stopped short of a full square", "GR10"),
        ("spent", "ran out of movement points on the way", "GR5"),
    ):
        if units := [march.unit for march in marches if march.halt == halt]:
            yield Note(f"{names(units)} {what}.", rule)
    yield from arrivals(narrator, witness.of(events.Arrival))
    if done := [march.unit for march in marches if march.halt in ("arrived", "escorted")]:
        who = names(done) if len(done) < 5 else counted(len(done), "unit")
        yield Note(f"{who} marched as ordered.")
    for first in witness.of(events.Initiative):
        side = narrator.side(first.first)
        yield Note(f"The {side} side moved first, {_FIRST_BECAUSE[first.by]}.", "G11")


def arrivals(narrator: Narrator, due: Iterable[events.Arrival]) -> Iterator[Note]:
    groups = grouped(((each.road, each.at, each.waits), each.unit) for each in due)
    for (road, square, waits), units in groups.items():
        who = narrator.names(units)
        if not waits:
            yield Note(f"{who} came up the {road} to {square}.", "G3")
        elif waits == "escort":
            yield Note(f"{who} must wait for an escort on the {road}.", "GR3")
        else:
            why = f"the enemy holds {square}" if waits == "enemy" else f"{square} is full"
            yield Note(f"{who} must wait on the {road}: {why}.", "GR22")

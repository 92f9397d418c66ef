"""A side's orders as the composer offers them. No list of options grows with the map."""

from collections.abc import Iterator

from fieldpost.core.choices import (
    AnyPick,
    Choices,
    Decision,
    Destination,
    FreeText,
    Inference,
    Limit,
    Option,
    Pick,
)
from fieldpost.core.view import UMPIRE, Note
from fieldpost.rulesets.generic.model.known import Known
from fieldpost.rulesets.generic.model.state import Force
from fieldpost.rulesets.generic.orders.form import STANCES, about
from fieldpost.rulesets.generic.orders.notation import LONGEST_LETTER, MOST_STOPS

_MOST_TO_JOIN = 6
_ANY_COMMANDER = Note("It goes in the name of your whole side.", "M8")
_STANCES = tuple(
    Option(stance.capitalize(), stance * (stance != "attack"), hint=Note(f"It {does}.", "M8"))
    for stance, does in STANCES.items()
)


def choices(known: Known) -> Choices:
    decisions = [each for unit in known.forces for each in _for_a_force(known, unit)]
    return Choices(
        (*decisions, *_letters(known)),
        tuple(_somebody_marches(known, unit) for unit in known.forces),
        "pass",
        standing=True,
        inferences=tuple(each for unit in known.forces for each in _leavers(known, unit)),
    )


def _somebody_marches(known: Known, unit: str) -> Limit:
    leave = tuple(f"{each} leaves" for each in known.army.troops(unit))
    message = f"All of {known.army.name(unit)} is detached, so nobody marches."
    return Limit(
        message,
        "MR5",
        leave,
        most=len(leave) - 1,
        distinct=True,
        when=(f"{unit} goes",),
        warns=True,
    )


def _leavers(known: Known, unit: str) -> Iterator[Inference]:
    """A unit leaves its force if it is detached, or one above it is."""
    parts = set(known.army.members(unit)[1:])
    for each in known.army.troops(unit):
        if above := tuple(f"{top} acts" for top in known.army.line(each) if top in parts):
            yield Inference(f"{each} leaves", above)


def _for_a_force(known: Known, unit: str) -> Iterator[Decision]:
    army, force = known.army, known.army.forces[unit]
    formation = army.formation(unit)
    picks = _march(known, unit, force, Option("Hold", f"{unit} hold", (f"{unit} acts",)))
    yield Decision(unit, formation, army.name(unit), picks, note=Note(about(known, unit)))
    if others := _within_reach(known, unit):
        joins = (Option(f"Join {army.name(each)}", f"{unit} join {each}") for each in others)
        default = others.index(force.joins) + 1 if force.joins in others else 0
        hint = Note("They become one force when they are in one place.", "M8")
        pick = Pick("Join", (Option("Stay apart", ""), *joins), default, hint=hint)
        yield Decision(unit, formation, "Join another force", (pick,))
    for part in army.members(unit)[1:]:
        if strength := army.profile(part).strength:
            stays = Option(f"Stay with {army.name(unit)}", "")
            holds = Option("Detach, and hold", f"detach {part} hold", (f"{part} acts",))
            picks = _march(known, part, Force(force.at), stays, holds)
            note = Note(f"Strength {strength:,}")
            yield Decision(unit, formation, army.name(part), picks, "Detachments", note)


def _march(known: Known, unit: str, force: Force, *options: Option) -> tuple[AnyPick, ...]:
    acts, goes, is_force = f"{unit} acts", f"{unit} goes", unit in known.army.forces
    stance = Pick("On meeting an enemy", _STANCES, list(STANCES).index(force.stance), acts)
    if not known.army.profile(unit).speed:
        return Pick("Order", options), stance
    label, text = (
        ("March", f"{unit} to") if is_force else ("Detach, and march", f"detach {unit} to")
    )
    going = known.going(unit)
    barred, pace = going.out_of_reach(force.at), known.army.profile(unit).speed * going.parts
    return (
        Pick("Order", (*options, Option(label, text, (acts, goes))), int(bool(force.goals))),
        Destination(
            "To", force.at, force.goals, goes, MOST_STOPS, barred, None, going.roads, float(pace)
        ),
        stance,
    )


def _within_reach(known: Known, unit: str) -> list[str]:
    """Whichever force it is to join already, and then its own nearest, in links."""
    force, beside = known.army.forces[unit], known.ways.beside
    wanted = min(_MOST_TO_JOIN + 1, len(known.forces))
    found = dict.fromkeys(filter(None, (unit, force.joins)))
    passed = rim = {force.at}
    while rim and len(found) < wanted:
        found |= dict.fromkeys(each for at in sorted(rim) for each in known.stacks.get(at, ()))
        passed, rim = passed | rim, {near for at in rim for near in beside[at]} - passed - rim
    return list(found)[1:wanted]


def _letters(known: Known) -> Iterator[Decision]:
    by_courier = Note("It goes by courier, and an enemy on its way may capture it.", "M18")
    readers = {side: name for side, name in known.sides.items() if side != known.side}
    for reader, name in {**readers, UMPIRE: "the umpire"}.items():
        opening = f"{UMPIRE}:" if reader == UMPIRE else f"tell {reader}:"
        hint = by_courier if known.ways.tables.couriers and reader != UMPIRE else None
        options = Option("No letter", ""), Option("Write", opening, (f"to {reader}",))
        picks = Pick("Letter", options), FreeText("Text", LONGEST_LETTER, f"to {reader}", hint)
        yield Decision("", "", f"To {name}", picks, "Letters", shared=_ANY_COMMANDER)

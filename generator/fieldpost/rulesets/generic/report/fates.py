"""What became of each order, in words and as arrows."""

from collections.abc import Iterator

from fieldpost.core.problems import listed
from fieldpost.core.view import UMPIRE, Arrow, Fate, Note
from fieldpost.rulesets.generic.model.events import (
    Default,
    Detached,
    Ending,
    Joined,
    Lapsed,
    Marched,
    Wrote,
)
from fieldpost.rulesets.generic.orders.kinds import Detach, Join, Letter
from fieldpost.rulesets.generic.report.phrases import Narrator

_ENDINGS: dict[Ending, tuple[str, str]] = {
    "held": ("It holds at {}.", "M8"),
    "arrived": ("It reached {}.", "M9"),
    "marching": ("It is at {}, and marches on.", "M9"),
    "contact": ("It met an enemy at {}, and stopped.", "M10"),
    "cautious": ("It halted at {}, with an enemy in sight ahead.", "M8"),
    "evaded": ("It slipped away from an enemy, to {}.", "M11"),
    "no way": ("It has no way on from {}, and its order lapses.", "MR3"),
}


def fates(narrator: Narrator) -> Iterator[Fate]:
    for event in narrator.witness.events:
        match event:
            case Default(side, formations, why, rule):
                text = f"Standing orders carried on, since {why}."
                yield Fate("", listed(list(formations)) or narrator.side(side), Note(text, rule))
            case Detached(_, unit, force):
                yield Fate(unit, str(Detach(unit)), Note(f"It left {narrator.unit(force)}.", "M8"))
            case Joined(_, unit, force, at):
                text = f"It joined {narrator.unit(force)} at {narrator.place(at)}."
                yield Fate(unit, str(Join(unit, force)), Note(text, "M8"))
            case Lapsed(_, unit, order):
                yield Fate(unit, order, Note("It can no longer be done, and lapses.", "MR5"))
            case Marched(_, force, order, path, ending):
                text, rule = _ENDINGS[ending]
                yield Fate(force, order, Note(text.format(narrator.place(path[-1])), rule))
            case Wrote(_, reader, text):
                yield Fate("", str(Letter(reader, text)), _posted(narrator, reader))


def _posted(narrator: Narrator, reader: str) -> Note:
    if reader == UMPIRE:
        return Note("The umpire has it.", "MR2")
    if narrator.scenario.tables.couriers:
        return Note("It goes by courier. You will not hear whether it arrives.", "M18")
    return Note("It arrives as the turn ends.", "M18")


def arrows(narrator: Narrator) -> Iterator[Arrow]:
    for march in narrator.witness.of(Marched):
        if len(march.path) > 1:
            stopped = march.ending in ("contact", "cautious", "evaded")
            name = narrator.unit(march.force)
            yield Arrow("stopped" if stopped else "moved", march.side, march.path, name)
    if position := narrator.position:
        for unit, force in sorted(position.forces.items()):
            if force.route:
                path = force.at, *force.route
                yield Arrow("ordered", narrator.audience, path, narrator.unit(unit))

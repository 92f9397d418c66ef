"""What changed in a turn, weightiest first."""

from collections.abc import Iterator, Mapping

from fieldpost.core.view import UMPIRE, Note, View
from fieldpost.gamekit.records import grouped
from fieldpost.rulesets.generic.model.events import Arrived, Evaded, Glimpsed, Read, Starved, Wrote
from fieldpost.rulesets.generic.report.battles import headline
from fieldpost.rulesets.generic.report.phrases import Narrator, some


def headlines(narrator: Narrator, view: View) -> Iterator[Note]:
    if result := view.result:
        points = view.score[result.winner] if result.winner else max(view.score.values())
        end = f"{narrator.sides(result.winners)} won" if result.winner else "It is a draw"
        yield Note(f"The campaign is over. {end}, with {points:,} in points.", "M22")
    yield from (headline(narrator, battle) for battle in view.battles)
    yield from _ground(narrator, view.gained, view.control)
    yield from _letters(narrator)
    for starved in narrator.witness.of(Starved):
        who = f"{narrator.unit(starved.force)} is out of supply at {narrator.place(starved.at)}"
        yield Note(f"{who}, and lost {starved.lost:,}.", "M21")
    yield from _contacts(narrator, view)
    for at, units in grouped((a.at, a.unit) for a in narrator.witness.of(Arrived)).items():
        names = some(list(map(narrator.unit, units)), "other unit")
        yield Note(f"{names} arrived at {narrator.place(at)}.", "M6")


def _ground(narrator: Narrator, gained: list[str], control: Mapping[str, str]) -> Iterator[Note]:
    objectives = narrator.scenario.country.objectives
    for side, places in grouped((control[at], at) for at in gained if at in objectives).items():
        yield Note(f"{narrator.side(side)} now holds {narrator.places(places)}.", "M20")


def _letters(narrator: Narrator) -> Iterator[Note]:
    for letter in narrator.witness.of(Read):
        writer, reader = narrator.side(letter.writer), narrator.side(letter.reader)
        if letter.taken_at:
            taken = f"{narrator.side(letter.side)} captured a letter from {writer} to {reader}"
            yield Note(f"{taken} at {narrator.place(letter.taken_at)}: {letter.text}", "M18")
        else:
            when = f" on turn {letter.turn}" * (letter.turn != narrator.state.turn)
            yield Note(f"{writer} wrote to {reader}{when}: {letter.text}", "M18")
    for request in narrator.witness.of(Wrote) if narrator.audience == UMPIRE else ():
        if request.reader == UMPIRE:
            yield Note(f"{narrator.side(request.side)} asks the umpire: {request.text}", "MR2")


def _contacts(narrator: Narrator, view: View) -> Iterator[Note]:
    for evaded in narrator.witness.of(Evaded):
        saw = "; ".join(map(narrator.troops, evaded.saw))
        met = f"{narrator.unit(evaded.force)} met an enemy at {narrator.place(evaded.at)}"
        yield Note(f"{met} and fell back to {narrator.place(evaded.to)}. It saw {saw}.", "M11")
    fresh = {(u.side, str(u.at)) for u in view.units if u.side not in narrator.circle and not u.age}
    for side, places in grouped(sorted(fresh)).items():
        yield Note(
            f"Troops of {narrator.side(side)} were seen at {narrator.places(places)}.", "M16"
        )
    glimpses = {(narrator.troops(each.seen), each.at) for each in narrator.witness.of(Glimpsed)}
    for troops, places in grouped(sorted(glimpses)).items():
        yield Note(f"Seen on the march at {narrator.places(places)}: {troops}.", "MR11")

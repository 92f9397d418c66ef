"""A view as text for a terminal."""

from collections.abc import Iterator, Mapping

from fieldpost.cli.program import say
from fieldpost.core.problems import listed
from fieldpost.core.view import Facts, Note, Unit, View
from fieldpost.umpire.publishing.show import Shown


def say_view(shown: Shown) -> None:
    view, published = shown.view, shown.published
    say(f"{view.title}, as seen by {view.audience}", *_facts(view.conditions))
    sections = {
        "Result": [f"{listed(view.result.winners) or 'Nobody'} won: {view.result.level}"]
        if view.result
        else [],
        "Awaited": published.awaited,
        "Report": [_note(note) for note in view.headlines],
        "Battles": [
            line
            for battle in view.battles
            for line in (battle.title, *(f"  {_note(note)}" for note in battle.summary))
        ],
        "Rulings": [each.text + f" Reason: {each.why}" * bool(each.why) for each in view.rulings],
        "Messages": [message.text.strip() for message in published.messages[view.audience]],
        "Orders": [f"{fate.order}: {_note(fate.outcome)}" for fate in view.fates],
        "Units": list(_units(view)),
        "Totals": [
            f"{label}: {_sides(totals)}"
            for label, totals in (("Casualties", view.casualties), ("Score", view.score))
            if totals
        ],
    }
    if ahead := shown.briefing:
        sections[f"Next: {ahead.outlook.title}"] = [
            *_facts(ahead.outlook.conditions),
            *map(_note, ahead.outlook.decisions),
            *(message.text.strip() for message in ahead.messages),
        ]
    for title, lines in sections.items():
        if lines:
            say("", title, *(f"  {line}" for line in lines))
    say("", f"Fingerprint {published.fingerprint}")


def _note(note: Note) -> str:
    return f"{note.text} ({note.rule})" if note.rule else note.text


def _facts(facts: Facts) -> list[str]:
    return [f"{label}: {value}" for label, value in facts]


def _sides(totals: Mapping[str, int]) -> str:
    return ", ".join(f"{side} {total:,}" for side, total in totals.items())


def _units(view: View) -> Iterator[str]:
    for unit in view.units:
        if unit.counter or not unit.parent:
            details = filter(None, (unit.strength, unit.status))
            yield ", ".join((f"{_place(unit):9} {unit.side}: {unit.name}", *details))


def _place(unit: Unit) -> str:
    if isinstance(unit.at, str | None):
        return unit.at or "-"
    return f"{unit.at[0]:.0f},{unit.at[1]:.0f}"
